import type { INestApplication } from '@nestjs/common';
import { SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { abilityFor } from '../access/abilities';
import { dtoSchema } from '../http/dto';
import { ProblemBody } from '../http/problem';
import type { Access } from '../http/routes';

type Json = Record<string, unknown>;

interface Operation {
  readonly 'x-access': Access;
  'x-ability'?: string;
  readonly parameters: object[];
  readonly responses: Json;
}

const ACTING_FOR = {
  name: 'Warledger-Acting-For',
  in: 'header',
  required: false,
  description: 'For apps: the id of a member who has consented, or `discord:` and their Discord id.',
  schema: { type: 'string' },
};

const SHELL = {
  openapi: '3.1.0',
  info: {
    title: 'Warledger',
    version: '1',
    description:
      'Crusade campaigns as an auditable ledger. `x-access` says who may use each route, and `x-ability` what an app needs.',
  },
  security: [{ apiKey: [] }, { session: [] }, {}] as OpenAPIObject['security'],
};

const SECURITY = {
  apiKey: { type: 'http', scheme: 'bearer', description: "A key from `POST /api/v1/me/api-keys`, or an app's key." },
  session: { type: 'apiKey', in: 'cookie', name: 'warledger_session' },
} as const;

/** One service's share of the OpenAPI document. */
export function describeRoutes(app: INestApplication): OpenAPIObject {
  const document = SwaggerModule.createDocument(app, SHELL, {
    operationIdFactory: (controller, method) => `${controller.replace(/Controller$/, '')}_${method}`,
  });
  const problem = { description: 'A problem.', content: { 'application/problem+json': { schema: ProblemBody } } };
  for (const [path, operations] of Object.entries(document.paths)) {
    for (const [method, operation] of Object.entries(operations as Record<string, Operation>)) {
      operation.responses.default = problem;
      const ability = abilityFor(method, path, operation['x-access']);
      if (ability) operation['x-ability'] = ability;
      if (ability && operation['x-access'] === 'player') operation.parameters.push(ACTING_FOR);
    }
  }

  const schemas: Json = {};
  for (const name of Object.keys(document.components?.schemas ?? {})) schemas[name] = hoist(dtoSchema(name), schemas);
  const paths = hoist(document.paths, schemas);
  return { ...SHELL, paths, components: { schemas } } as OpenAPIObject;
}

/** Moves each schema that has a title to the components, which gives it a name in generated clients. */
function hoist(node: unknown, schemas: Json): unknown {
  if (Array.isArray(node)) return node.map((item) => hoist(item, schemas));
  if (typeof node !== 'object' || node === null) return node;
  const entries = Object.entries(node).filter(([key, value]) => !(key === 'expected' && typeof value === 'string'));
  const copy: Json = Object.fromEntries(entries.map(([key, value]) => [key, hoist(value, schemas)]));
  if (typeof copy.title !== 'string') return copy;
  addSchema(schemas, copy.title, copy);
  return { $ref: `#/components/schemas/${copy.title}` };
}

function addSchema(schemas: Json, name: string, schema: unknown): void {
  if (JSON.stringify(schemas[name] ?? schema) !== JSON.stringify(schema))
    throw new Error(`Two schemas are titled ${name}`);
  schemas[name] = schema;
}

export function mergeDocuments(documents: readonly OpenAPIObject[]): OpenAPIObject {
  const paths: OpenAPIObject['paths'] = {};
  const schemas: Json = {};
  for (const document of documents) {
    for (const [path, operations] of Object.entries(document.paths)) paths[path] = { ...paths[path], ...operations };
    for (const [name, schema] of Object.entries(document.components?.schemas ?? {})) addSchema(schemas, name, schema);
  }
  const sorted = <T>(items: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(items).sort(([a], [b]) => (a < b ? -1 : 1)));
  const components = { schemas: sorted(schemas), securitySchemes: SECURITY };
  return { ...SHELL, paths: sorted(paths), components } as OpenAPIObject;
}
