import { Type, type Static } from '@sinclair/typebox';
import { isRefused, refuse, type Refused } from '../refusal';
import { requireCard, type Books } from './books';
import type { Card } from './card';
import type { BookChange } from './changes';
import { counterValue, countersOf, Draft } from './draft';
import { checkHonourFits, HonourChoice, makeRoom, takeHonour } from './honours';
import { findEntry, findNamed, includesName, sameName } from './names';
import { checkNewScar } from './out-of-action';
import type { CrusadePack } from './pack/pack';
import { exact, flag, label, signed } from './schema';
import { whyNoExperience } from './standing';

export const Grant = exact(
  {
    rp: Type.Optional(signed('RP to give or, if negative, to take.')),
    supplyLimit: Type.Optional(signed('Added to the Supply Limit.')),
    unitId: Type.Optional(label('The unit that the rest is for.')),
    xp: Type.Optional(signed('XP to give or take.')),
    honourDue: flag('An honour for the player to choose.'),
    honour: Type.Optional(HonourChoice),
    otherHonour: Type.Optional(label('An honour from a book that the pack does not hold.')),
    removeHonour: Type.Optional(label('An honour to take away.')),
    scar: Type.Optional(label('A scar to give.')),
    removeScar: Type.Optional(label('A scar to take away.')),
  },
  "An organiser's grant or penalty. Caps and limits still hold.",
);
export type Grant = Static<typeof Grant>;

const GRANT = "Organiser's grant";
const PENALTY = "Organiser's penalty";
const ruleFor = (amount: number): string => (amount < 0 ? PENALTY : GRANT);

function takeAway(draft: Draft, card: Card, { xp = 0, removeHonour, removeScar }: Grant): Refused | undefined {
  const { unitId, name } = card;
  if (card.xp + xp < 0) return refuse('xp-too-low', `${-xp} XP cannot be taken from ${name}, which has ${card.xp}`);
  if (removeHonour) {
    const honour = findNamed(card.honours, removeHonour);
    if (!honour) return refuse('no-such-honour', `${name} does not hold ${removeHonour}`);
    draft.loseHonour(unitId, honour, PENALTY);
  }
  if (removeScar) {
    const scar = card.scars.find((each) => sameName(each, removeScar));
    if (!scar) return refuse('no-such-scar', `${name} does not have ${removeScar}`);
    draft.add('ScarRemoved', { unitId, scar, rule: GRANT });
  }
  return undefined;
}

function grantToUnit(draft: Draft, card: Card, grant: Grant): Refused | undefined {
  const { pack } = draft;
  const { unitId } = card;
  const now = (): Card => draft.card(unitId) ?? card;
  const barred = whyNoExperience(pack, card);
  const fault = barred ? refuse('never-gains-experience', barred) : takeAway(draft, card, grant);
  if (fault) return fault;
  draft.changeXp(unitId, grant.xp ?? 0, ruleFor(grant.xp ?? 0));
  if (grant.honourDue) draft.add('BonusHonourWon', { unitId, bonus: { source: GRANT } });
  if (grant.honour) {
    const changes = takeHonour(pack, draft.books, unitId, grant.honour, { granted: true });
    if (isRefused(changes)) return changes;
    for (const { type, data } of changes) draft.add(type, data);
  }
  if (grant.otherHonour) {
    const honour = { category: 'other', name: grant.otherHonour } as const;
    const misfit = checkHonourFits(pack, draft.books, now(), honour) ?? makeRoom(draft, now(), undefined);
    if (misfit) return misfit;
    draft.add('HonourGained', { unitId, honour, rule: GRANT });
  }
  if (!grant.scar) return undefined;
  const misfit = checkNewScar(pack, now(), grant.scar);
  draft.add('ScarGained', { unitId, scar: findNamed(pack.scars, grant.scar)?.name ?? grant.scar, rule: PENALTY });
  return misfit;
}

export function applyGrant(pack: CrusadePack, books: Books, grant: Grant): BookChange[] | Refused {
  const { rp = 0, supplyLimit = 0, unitId, ...forUnit } = grant;
  const draft = new Draft(pack, books);
  if (rp < 0 && books.rp + rp < 0)
    return refuse('not-enough-rp', `${-rp} RP cannot be taken from ${books.name}, which has ${books.rp}`);
  if (books.supplyLimit + supplyLimit < 0) {
    return refuse('supply-too-low', `${-supplyLimit} cannot be taken from a Supply Limit of ${books.supplyLimit}`);
  }
  draft.changeRp(rp, ruleFor(rp));
  draft.changeSupplyLimit(supplyLimit, ruleFor(supplyLimit));
  if (Object.values(forUnit).some(Boolean)) {
    if (unitId === undefined) return refuse('unit-needed', 'XP, honours and scars go to one unit; name it');
    const card = requireCard(books, unitId);
    const fault = isRefused(card) ? card : grantToUnit(draft, card, grant);
    if (fault) return fault;
  }
  return draft.changes.length > 0 ? draft.changes : refuse('empty-grant', 'The grant gives and takes nothing');
}

export const CounterMove = exact(
  {
    counter: label("The counter's id."),
    unitId: Type.Optional(label('The unit that keeps it.')),
    amount: signed('Added to it.'),
  },
  'A change that a player makes to a faction counter.',
);
export type CounterMove = Static<typeof CounterMove>;

export function moveCounter(
  pack: CrusadePack,
  books: Books,
  { counter: id, unitId, amount }: CounterMove,
): BookChange[] | Refused {
  const counter = findEntry(countersOf(pack, books.faction), id);
  if (!counter) return refuse('unknown-counter', `${books.name} keeps no counter ${id}`);
  if ((counter.scope === 'unit') !== (unitId !== undefined)) {
    return refuse(
      'wrong-counter-scope',
      `${counter.name} is kept by ${counter.scope === 'unit' ? 'each unit; name one' : 'the force, not by a unit'}`,
    );
  }
  const holder = unitId === undefined ? books : requireCard(books, unitId);
  if (isRefused(holder)) return holder;
  const value = counterValue(counter, holder) + amount;
  const { min = 0, max = 1_000_000 } = counter;
  if (value < min || value > max)
    return refuse('counter-out-of-range', `${counter.name} runs from ${min} to ${max}, and would be ${value}`);
  const draft = new Draft(pack, books);
  draft.changeCounter(counter, unitId, amount, counter.name);
  return draft.changes;
}

export const MAX_BADGES = 50;

export function setBadge(books: Books, unitId: string, badge: string, held: boolean): BookChange[] | Refused {
  const card = requireCard(books, unitId);
  if (isRefused(card)) return card;
  if (includesName(card.badges, badge) === held) {
    return refuse('badge-unchanged', `${card.name} ${held ? 'already has' : 'does not have'} the badge ${badge}`);
  }
  if (held && card.badges.length >= MAX_BADGES) return refuse('too-many-badges', `A card holds ${MAX_BADGES} badges`);
  return [{ type: held ? 'BadgeGained' : 'BadgeRemoved', data: { unitId, badge } }];
}
