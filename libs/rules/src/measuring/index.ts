export * from './distances';
export * from './measure';
export { MM_PER_INCH, scaleOf } from './pieces';
export * from './table';
