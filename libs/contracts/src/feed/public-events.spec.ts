import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { EVENT_CONTRACTS, publicData, publicEvents, schemaDocument } from '..';

const events = publicEvents();

/** Every field at any depth that holds text, with its path. */
function* textsIn(schema: any, path: string): Generator<[string, any]> {
  if (schema.type === 'string') yield [path, schema];
  for (const [name, field] of Object.entries(schema.properties ?? {})) yield* textsIn(field, `${path}.${name}`);
  const parts = [schema.items, schema.anyOf, schema.allOf, Object.values(schema.patternProperties ?? {})];
  for (const part of parts.flat().filter(Boolean)) yield* textsIn(part, path);
}

const texts = events.flatMap(({ name, schema }) => [...textsIn(schema, name)]);

it('gives every event a schema that a strict validator takes', () => {
  const ajv = addFormats(new Ajv({ strict: true, code: { optimize: false } }));
  expect(events.map(({ name }) => name).sort()).toEqual([...EVENT_CONTRACTS.keys()].sort());
  for (const event of events) ajv.compile(schemaDocument(event));

  const renamed = { forceId: 'force_0123456789abcdef0123', name: 'Ashen Host' };
  const isValid = ajv.getSchema('urn:warledger:schema:ForceRenamed.v1')!;
  expect([renamed, { ...renamed, addedLater: 1 }, { name: 'Ashen Host' }].map((data) => isValid(data))).toEqual([
    true,
    true,
    false,
  ]);
});

it('publishes a time with its seconds, and leaves text that looks like one alone', () => {
  const [typed, whole] = ['2026-03-14T19:30+01:00', '2026-03-14T19:30:15.000Z'];
  const phases = (...ends: string[]) => ({ phases: ends.map((endsAt) => ({ name: typed, endsAt })) });
  expect(publicData('PhasesScheduled', phases(typed, whole))).toEqual(phases('2026-03-14T19:30:00+01:00', whole));
});

describe('what every partner can read', () => {
  it('has no field for a way to reach a person, a secret or free text, only for its digest', () => {
    const personal =
      /(e-?mail|password|token|secret|url|address|phone|discord\w*|story|statement|notes|(member|player|account|guest)Name)$/i;
    expect(texts.length).toBeGreaterThan(500);
    expect(texts.filter(([path]) => personal.test(path)).map(([path]) => path)).toEqual([]);
    expect(texts.filter(([, { maxLength = 0 }]) => maxLength > 500).map(([path]) => path)).toEqual([]);
  });

  it('names no member', () => {
    expect(texts.filter(([path]) => /^Member\w*\..*name$/i.test(path)).map(([path]) => path)).toEqual([]);
  });

  it('has a digest in place of each sealed pick, and never its salt', () => {
    const sealed = events.filter(({ name }) => /Sealed$|^ListSubmitted$/.test(name));
    expect(sealed.length).toBeGreaterThan(1);
    for (const { schema } of sealed) {
      const fields = Object.keys(schema.properties as object).join(' ');
      expect(fields).toMatch(/digest/i);
      expect(fields).not.toMatch(/\b(salt|agendas|list)\b/);
    }
  });
});
