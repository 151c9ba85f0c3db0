export { asFile, createClient, type Client, type ClientOptions } from './client';
export { ProblemError, Unreachable, type Problem } from './problem';
export type { components, operations, paths } from './schema.generated';
export type { Answer, Body, Schemas } from './types';
