export * from './checkpoint';
export * from './lines';
export { BadArchive, decodeText, MAX_LINE_LENGTH } from './read-lines';
export type { Contents, Expectations } from './verifier';
export * from './verify-archive';
