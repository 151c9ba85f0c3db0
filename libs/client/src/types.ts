import type { components, paths } from './schema.generated';

export type Schemas = components['schemas'];
export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

interface Json<T> {
  content: { 'application/json': T };
}

/** What a route answers with when it succeeds. */
export type Answer<M extends Method, Path extends keyof paths> = paths[Path][M] extends {
  responses: { 200: Json<infer T> } | { 201: Json<infer T> };
}
  ? T
  : unknown;

/** The JSON that a route takes. */
export type Body<M extends Method, Path extends keyof paths> = paths[Path][M] extends { requestBody?: Json<infer T> }
  ? T
  : never;
