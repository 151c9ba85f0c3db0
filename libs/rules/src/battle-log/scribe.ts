import { isRefused, refuse, type Refused } from '../refusal';
import { applyChange, type Change } from './changes';
import type { BattleRules, CorePack } from './packs';
import type { Clock, Deed, Fighter, Phase, Roll, Table } from './table';
import { bodyOf, isAlive, keysOf, nameOf, type Body } from './units';

/** Unwinds an action that the rules refuse. */
export class Foul extends Error {
  constructor(readonly refusal: Refused) {
    super(refusal.refused.detail);
  }
}

export function foul(code: string, detail: string): never {
  throw new Foul(refuse(code, detail));
}

export function accepted<Value>(value: Value | Refused): Value {
  if (isRefused(value)) throw new Foul(value);
  return value;
}

export const phaseName = (phase: Phase): string => `${phase.charAt(0).toUpperCase()}${phase.slice(1)}`;
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export interface Turn {
  /** The side that acts. */
  readonly forceId: string;
  /** The number of the entry being written, from which its ids are made. */
  readonly entry: number;
  readonly names: Readonly<Record<string, string>>;
  /** The platform's dice, if they were asked for. */
  readonly dice?: Iterator<number, unknown>;
}

/** Writes one entry. Each change takes effect at once, so later rules see it. */
export class Scribe {
  readonly changes: Change[] = [];
  readonly says: string[] = [];
  readonly rules: BattleRules;
  readonly forceId: string;

  constructor(
    readonly pack: CorePack,
    public table: Table,
    readonly turn: Turn,
  ) {
    this.rules = pack.battle;
    this.forceId = turn.forceId;
  }

  write(change: Change): void {
    this.changes.push(change);
    this.table = applyChange(this.table, change);
  }

  say(sentence: string): void {
    this.says.push(sentence);
  }

  newId(): string {
    return `${this.turn.entry}.${this.changes.length + 1}`;
  }

  name(forceId: string = this.forceId): string {
    return this.turn.names[forceId] ?? 'A force';
  }

  did(body: Body, deed: Deed): void {
    this.write({ type: 'did', units: keysOf(body), deed });
  }

  call(roll: Omit<Roll, 'rollId' | 'throws'>): void {
    this.write({ type: 'roll-called', roll: { ...roll, rollId: this.newId(), throws: [] } });
  }

  /** A roll of plain dice, made by a unit. */
  test(body: Body, what: string, roll: Omit<Roll, 'rollId' | 'throws' | 'title' | 'forceId'>): void {
    this.call({ ...roll, title: `${nameOf(body)}: ${what}`, forceId: body[0].forceId, unit: body[0].key });
  }

  get clock(): Clock {
    return this.table.clock ?? foul('wrong-phase', 'The first turn has not begun.');
  }

  mustBeIn(what: string, turn: 'own' | 'enemy' | 'either', phases: readonly Phase[] = this.rules.phases): void {
    const { clock } = this;
    if (phases.includes(clock.phase) && (turn === 'either' || (turn === 'own') === (clock.turn === this.forceId)))
      return;
    const whose = { own: 'your', enemy: "your opponent's", either: 'the' }[turn];
    const now = `this is the ${phaseName(clock.phase)} phase of ${this.name(clock.turn)}`;
    foul('wrong-phase', `${what} is for ${whose} ${phases.map(phaseName).join(' or ')} phase, and ${now}.`);
  }

  unit(key: string | undefined): Fighter {
    if (key === undefined) return foul('unit-needed', 'Name the unit that this concerns.');
    return this.table.units.find((each) => each.key === key) ?? foul('unknown-unit', `The log has no unit "${key}".`);
  }

  living(key: string | undefined): Body {
    const unit = this.unit(key);
    return isAlive(unit) ? bodyOf(this.table, unit) : foul('unit-destroyed', `${unit.name} has been destroyed.`);
  }

  own(key: string | undefined): Body {
    const body = this.living(key);
    return body[0].forceId === this.forceId ? body : foul('not-your-unit', `${nameOf(body)} is your opponent's.`);
  }

  enemy(key: string | undefined): Body {
    const body = present(this.living(key));
    return body[0].forceId === this.forceId ? foul('not-an-enemy', `${nameOf(body)} is your own unit.`) : body;
  }
}

export function present(body: Body): Body {
  if (body[0].place === 'battlefield') return body;
  return foul('not-on-battlefield', `${nameOf(body)} is ${body[0].place === 'reserves' ? 'in Reserves' : 'embarked'}.`);
}
