import type { PublicEvent } from '@warledger/contracts';
import { Shapes, type Schema, type Shape } from './shapes';

/** Each part is the id of a shape. */
export interface Route {
  readonly access?: string;
  readonly query: string;
  /** By media type. */
  readonly takes?: Readonly<Record<string, string>>;
  readonly needsBody?: true;
  /** By status and media type, for success only. */
  readonly gives: Readonly<Record<string, string>>;
}

/** All that others build on. */
export interface Surface {
  readonly events: Readonly<Record<string, string>>;
  readonly routes: Readonly<Record<string, Route>>;
  readonly shapes: Readonly<Record<string, Shape>>;
}

type Content = Readonly<Record<string, { readonly schema?: Schema }>>;

interface Operation {
  readonly 'x-access'?: string;
  readonly parameters?: readonly { name: string; in: string; required?: boolean; schema?: Schema }[];
  readonly requestBody?: { readonly required?: boolean; readonly content: Content };
  readonly responses: Readonly<Record<string, { readonly content?: Content }>>;
}

export interface OpenApi {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

function routeOf({ parameters = [], requestBody, responses, ...operation }: Operation, shapes: Shapes): Route {
  const byMedia = (content: Content, prefix: string = ''): [string, string][] =>
    Object.entries(content).map(([media, { schema = {} }]) => [`${prefix}${media}`, shapes.idOf(schema)]);
  const named = parameters.filter((parameter) => parameter.in !== 'path');
  const successes = Object.entries(responses).filter(([status]) => /^[23]/.test(status));
  return {
    access: operation['x-access'],
    query: shapes.idOf({
      type: 'object',
      properties: Object.fromEntries(named.map(({ name, schema = {} }) => [name, schema])),
      required: named.filter(({ required }) => required).map(({ name }) => name),
    }),
    takes: requestBody && Object.fromEntries(byMedia(requestBody.content)),
    needsBody: requestBody?.required ? true : undefined,
    gives: Object.fromEntries(
      successes.flatMap(([status, { content }]) => byMedia(content ?? { empty: {} }, `${status} `)),
    ),
  };
}

export function surfaceOf({ paths, components }: OpenApi, events: readonly PublicEvent[]): Surface {
  const shapes = new Shapes(components.schemas);
  // What a path calls its parameters is no part of a request.
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(
      ([method, operation]) =>
        [`${method.toUpperCase()} ${path.replace(/\{\w+\}/g, '{}')}`, routeOf(operation, shapes)] as const,
    ),
  );
  return {
    events: Object.fromEntries(events.map(({ type, schema }) => [type, shapes.idOf(schema)])),
    routes: Object.fromEntries(routes),
    shapes: shapes.all,
  };
}

/** JSON with a line for each event, route and shape, in order, so that a release's diff is small. */
export function writeSurface(surface: Surface): string {
  const parts = (['events', 'routes', 'shapes'] as const).map((part) => {
    const lines = Object.entries(surface[part]).map(
      ([key, value]) => `${JSON.stringify(key)}:${JSON.stringify(value)}`,
    );
    return `"${part}":{\n${lines.sort().join(',\n')}\n}`;
  });
  return `{\n${parts.join(',\n')}\n}\n`;
}
