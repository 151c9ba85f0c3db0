import { CEILINGS, FLOORS, type Shape } from './shapes';
import type { Surface } from './surface';

/** `sent`: all that was valid must still be. `read`: all that a reader could count on must still hold. */
export type Use = 'sent' | 'read';

const covers = (wide?: string, narrow?: string): boolean =>
  wide === undefined || wide === narrow || (wide === 'number' && narrow === 'integer');

function fieldsOf({ fields = {} }: Shape): Map<string, { id: string; isOptional: boolean }> {
  return new Map(
    Object.entries(fields).map(([name, id]) => [name.replace(/\?$/, ''), { id, isOptional: name.endsWith('?') }]),
  );
}

function isTighter(keyword: string, was: unknown, now: unknown): boolean {
  if (was === undefined) return true;
  if (FLOORS.includes(keyword)) return Number(now) > Number(was);
  return CEILINGS.includes(keyword) ? Number(now) < Number(was) : now !== was;
}

function* narrowings(was: Shape, now: Shape): Generator<string> {
  if (now.values && !was.values) yield 'takes only some values now';
  for (const value of was.values ?? []) {
    if (now.values && !now.values.includes(value)) yield `no longer takes ${JSON.stringify(value)}`;
  }
  for (const [keyword, limit] of Object.entries(now.limits ?? {})) {
    if (isTighter(keyword, was.limits?.[keyword], limit)) yield `has a stricter ${keyword}`;
  }
}

/** Compares a released shape with today's. Readers must expect new fields, values and kinds of object. */
export class ShapeComparison {
  constructor(
    private readonly released: Surface['shapes'],
    private readonly current: Surface['shapes'],
  ) {}

  breaks(use: Use, at: string, wasId: string, nowId: string): string[] {
    if (wasId === nowId) return [];
    const [was, now] = [this.released[wasId] as Shape, this.current[nowId] as Shape];
    if (was.anyOf || now.anyOf) return this.amongChoices(use, at, was.anyOf ?? [wasId], now.anyOf ?? [nowId]);
    if (!(use === 'sent' ? covers(now.type, was.type) : covers(was.type, now.type))) {
      return [`${at} was ${was.type ?? 'anything'} and is now ${now.type ?? 'anything'}`];
    }
    const changedFormat = was.limits?.format !== undefined && was.limits.format !== now.limits?.format;
    const faults = use === 'sent' ? [...narrowings(was, now)] : changedFormat ? ['has another format'] : [];
    return [
      ...faults.map((fault) => `${at} ${fault}`),
      ...this.amongFields(use, at, was, now),
      ...(was.each && now.each ? this.breaks(use, `${at}[]`, was.each, now.each) : []),
    ];
  }

  private *amongFields(use: Use, at: string, was: Shape, now: Shape): Generator<string> {
    const [before, after] = [fieldsOf(was), fieldsOf(now)];
    for (const [name, old] of before) {
      const kept = after.get(name);
      if (!kept) yield `${at}.${name} is gone`;
      else if (use === 'read' && kept.isOptional && !old.isOptional) yield `${at}.${name} may now be missing`;
      else yield* this.breaks(use, `${at}.${name}`, old.id, kept.id);
    }
    for (const [name, { isOptional }] of use === 'sent' ? after : []) {
      if (!isOptional && before.get(name)?.isOptional !== false) yield `${at}.${name} is now required`;
    }
  }

  private amongChoices(use: Use, at: string, was: readonly string[], now: readonly string[]): string[] {
    const closest = (tries: string[][]): string[] => tries.sort((a, b) => a.length - b.length)[0] ?? [];
    const heirOf = (old: string): string[] => closest(now.map((id) => this.breaks(use, at, old, id)));
    if (use === 'sent') return was.flatMap(heirOf);
    const objects = was.filter((id) => this.released[id]?.fields);
    const isFurtherKind = (id: string): boolean => objects.length > 1 && this.current[id]?.fields !== undefined;
    return [
      ...objects.flatMap(heirOf),
      ...now.flatMap((id) => (isFurtherKind(id) ? [] : closest(was.map((old) => this.breaks(use, at, old, id))))),
    ];
  }
}
