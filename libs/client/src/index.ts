export { asFile, createClient, type Client, type ClientOptions } from './client';
export type { EventsByName } from './events';
export { follow, type FollowOptions, type LeagueEvent } from './follow';
export { ProblemError, Unreachable, type Problem } from './problem';
export type { components, operations, paths } from './schema.generated';
export type { Answer, Body, Schemas } from './types';
