import { isRefused, type Refused } from '../../refusal';
import { applyChanges, cardOf, crusade10e, emptyBooks, fileSide, newCard } from '..';
import type { BattleFacts, BookChange, Books, Card, CrusadePack, CrusadePolicies, Honour, SideReport } from '..';

export const pack = crusade10e;

export function withPolicies(policies: Partial<CrusadePolicies>): CrusadePack {
  return { ...pack, policies: { ...pack.policies, ...policies } };
}

/** A card whose id and datasheet are its name. */
export function card(name: string, keywords: string[], more: Partial<Card> = {}): Card {
  const lists = { factionKeywords: ['NECRONS'], selectableKeywords: [], grantedKeywords: [], wargear: [] };
  const unit = { name, datasheet: name, points: 100, models: 5, keywords, weapons: ['Gun', 'Blade'], ...lists };
  return { ...newCard(name, unit), ...more };
}

export const lord = (more: Partial<Card> = {}) => card('Lord', ['CHARACTER', 'INFANTRY'], more);
export const squad = (more: Partial<Card> = {}) => card('Squad', ['INFANTRY'], more);
export const traits = (...names: string[]): Honour[] => names.map((name) => ({ category: 'trait', name }));
export const someHonours = (count: number) => traits(...Array.from({ length: count }, (_, index) => `Trait ${index}`));
export const d6 = (value: number) => ({ value, source: 'table' as const });

export function host(cards: Card[], more: Partial<Books> = {}): Books {
  return { ...emptyBooks('Ashen Host', 'NECRONS'), rp: 5, supplyLimit: 1000, battles: 1, cards, ...more };
}

export function accepted<T>(outcome: T | Refused): T {
  if (isRefused(outcome)) throw new Error(outcome.refused.detail);
  return outcome;
}

export function codeOf(outcome: unknown): string | undefined {
  return isRefused(outcome) ? outcome.refused.code : undefined;
}

export function after(books: Books, outcome: BookChange[] | { changes: BookChange[] } | Refused) {
  const result = accepted(outcome);
  const next = applyChanges(books, Array.isArray(result) ? result : result.changes);
  return { ...next, card: (unitId: string) => cardOf(next, unitId)! };
}

/** Fields the whole force. The report need list only the units that did something. */
export function file(books: Books, report: Partial<SideReport> = {}, battle: Partial<BattleFacts> = {}, rules = pack) {
  const units = books.cards.map(({ unitId }) => report.units?.find((unit) => unit.unitId === unitId) ?? { unitId });
  return fileSide(rules, { size: 'onslaught', ...battle }, books, { ...report, units });
}
