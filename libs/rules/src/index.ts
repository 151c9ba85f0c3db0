export * from './refusal';
export * from './crusade';
export * from './dice';
export * from './scoring';
export * from './house-rules';
export * from './catalogue';
