import { applyChange, cardOf, type Books } from './books';
import type { Card, Counter, Honour } from './card';
import type { BookChange, BookChangeData, BookChangeType } from './changes';
import { includesName, sameName } from './names';
import type { CounterRule, RequisitionRule } from './pack/entries';
import type { CrusadePack } from './pack/pack';
import { gainsExperience, rankIndex, xpCap } from './standing';

export function countersOf(pack: CrusadePack, faction: string, scope?: CounterRule['scope']): CounterRule[] {
  return pack.counters.filter(
    (rule) => (!scope || rule.scope === scope) && (!rule.factions?.length || includesName(rule.factions, faction)),
  );
}

export function counterValue(rule: CounterRule, holder: { counters: readonly Counter[] }): number {
  return holder.counters.find(({ id }) => id === rule.id)?.value ?? rule.start ?? 0;
}

/** Collects changes so that each sees the books as the last left them. It keeps every cap, whatever the cause. */
export class Draft {
  readonly changes: BookChange[] = [];

  constructor(
    readonly pack: CrusadePack,
    public books: Books,
  ) {}

  add<T extends BookChangeType>(type: T, data: BookChangeData<T>): void {
    const change = { type, data } as BookChange;
    this.changes.push(change);
    this.books = applyChange(this.books, change);
  }

  card(unitId: string | undefined): Card | undefined {
    return cardOf(this.books, unitId);
  }

  changeRp(wanted: number, rule: string): void {
    if (wanted === 0) return;
    const amount = Math.min(wanted, Math.max(0, this.pack.force.maxRp - this.books.rp));
    this.add('RpChanged', { amount, ...(amount < wanted && { lostToCap: wanted - amount }), rule });
  }

  /** Uses up a boon that made the requisition free. */
  payFor({ id, name }: RequisitionRule, price: number): void {
    this.changeRp(-price, name);
    const { boons } = this.books;
    const free = boons.freeRequisitions.indexOf(id);
    if (free < 0) return;
    const freeRequisitions = boons.freeRequisitions.filter((_, index) => index !== free);
    this.add('BoonsChanged', { boons: { ...boons, freeRequisitions }, rule: name });
  }

  changeSupplyLimit(wanted: number, reason: string): void {
    const change = Math.max(wanted, -this.books.supplyLimit);
    if (change !== 0) this.add('SupplyLimitAdjusted', { change, reason });
  }

  /** For a limit that the Order of Battle has already set, and so must not be asked to move. */
  noteSupplyLimit(supplyLimit: number, reason: string): void {
    const change = supplyLimit - this.books.supplyLimit;
    if (change !== 0) this.add('SupplyLimitNoted', { change, reason });
  }

  changeXp(unitId: string, wanted: number, rule: string): void {
    const card = this.card(unitId);
    if (!card || wanted === 0 || !gainsExperience(this.pack, card)) return;
    const room = Math.max(0, (xpCap(this.pack, card) ?? Infinity) - card.xp);
    const amount = Math.max(Math.min(wanted, room), 0 - card.xp);
    this.add('ExperienceChanged', { unitId, amount, ...(amount < wanted && { lostToCap: wanted - amount }), rule });
    for (const { name } of this.pack.ranks.slice(card.promotions + 1, rankIndex(this.pack, card.xp + amount) + 1)) {
      this.add('RankGained', { unitId, rank: name, honoursDue: this.pack.honours.perRank });
    }
  }

  /** An honour takes with it any that it brought. */
  loseHonour(unitId: string, honour: Honour, rule: string): void {
    const brought = this.card(unitId)?.honours.filter(({ grantedBy }) => grantedBy && sameName(grantedBy, honour.name));
    for (const each of [honour, ...(brought ?? [])]) this.add('HonourLost', { unitId, honour: each, rule });
  }

  changeCounter(counter: CounterRule, unitId: string | undefined, wanted: number, rule: string): void {
    const holder = counter.scope === 'unit' ? this.card(unitId) : this.books;
    if (!holder || wanted === 0) return;
    const before = counterValue(counter, holder);
    const value = Math.min(Math.max(before + wanted, counter.min ?? 0), counter.max ?? Infinity);
    if (value === before) return;
    const owner = counter.scope === 'unit' && { unitId };
    this.add('CounterChanged', { ...owner, counter: counter.id, amount: value - before, value, rule });
  }
}
