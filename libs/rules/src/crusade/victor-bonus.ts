import { d3 } from '../dice/proof';
import { refuse, type Refused } from '../refusal';
import { cardOf, type Books } from './books';
import type { Card } from './card';
import type { BookChange } from './changes';
import { countersOf, Draft } from './draft';
import { keywordFault } from './keywords';
import { markFaults } from './marks';
import { findEntry, repeatedName } from './names';
import type { VictorReward } from './pack/entries';
import type { CrusadePack } from './pack/pack';
import type { FiledSide } from './report';
import { gainsExperience } from './standing';

export interface Victory {
  readonly vp: number;
  readonly loserVp: number;
}

/** The rewards that this side would gain by winning. */
export function victorRewards(pack: CrusadePack, side: Pick<FiledSide, 'mission' | 'role'>): VictorReward[] {
  const rewards = findEntry(pack.missions, side.mission ?? '')?.victorBonus ?? [];
  return rewards.filter(({ role }) => role === undefined || role === side.role);
}

export function picksUnits({ kind }: VictorReward): boolean {
  return kind === 'xp' || kind === 'mark' || kind === 'honour';
}

export function* victorChoiceFaults(pack: CrusadePack, cards: readonly Card[], side: FiledSide): Generator<Refused> {
  if (!side.victorBonus) return;
  const mission = findEntry(pack.missions, side.mission ?? '');
  const bad = (detail: string): Refused =>
    refuse('bad-victor-bonus', `The victor bonus of ${mission?.name ?? 'a battle with no mission'} ${detail}`);
  const { unitIds = [], die } = side.victorBonus;
  const rewards = victorRewards(pack, side);
  if (!side.role && mission?.victorBonus.some(({ role }) => role))
    yield bad('depends on whether the side attacked or defended');
  if (unitIds.length > 0 && !rewards.some(picksUnits)) yield bad('picks no units');
  if (repeatedName(unitIds)) yield bad('picks each unit once');
  if (!die && rewards.some(({ plusD3 }) => plusD3)) yield bad('needs a die for its D3');
  for (const reward of rewards.filter(picksUnits)) {
    if (reward.maxUnits && unitIds.length > reward.maxUnits)
      yield bad(`picks at most ${reward.maxUnits}, not ${unitIds.length} units`);
    if (reward.kind === 'mark') yield* markFaults(pack, side, [...(side.marked ?? []), ...unitIds]);
    for (const unitId of unitIds) {
      const card = cardOf({ cards }, unitId);
      const fault = card && keywordFault(reward.units, card);
      if (!card) yield bad(`names the unit ${unitId}, which was not fielded`);
      else if (fault) yield bad(`${fault}, so ${card.name} cannot have it`);
      else if (reward.survivorsOnly && side.units.some((unit) => unit.unitId === unitId && unit.destroyed)) {
        yield bad(`cannot go to ${card.name}, which was destroyed`);
      }
    }
  }
}

export function isHalfValue(pack: CrusadePack, battle: { skirmish?: boolean }): boolean {
  return pack.policies.halfValueSkirmishes && battle.skirmish === true;
}

function amountOf(reward: VictorReward, side: FiledSide, { vp, loserVp }: Victory): number {
  const { die, reroll } = side.victorBonus ?? {};
  const mayReroll = reward.rerollAboveVpRatio !== undefined && vp > reward.rerollAboveVpRatio * loserVp;
  // A victor who rolled no die gets the least that it could have shown.
  const roll = (mayReroll ? reroll : undefined) ?? die ?? { value: 1 };
  return (reward.amount ?? 0) + (reward.plusD3 ? d3(roll.value) : 0);
}

function give(draft: Draft, reward: VictorReward, side: FiledSide, amount: number, rule: string): void {
  const { pack, books } = draft;
  const { boons } = books;
  const picked = (side.victorBonus?.unitIds ?? []).slice(0, reward.maxUnits).flatMap((id) => draft.card(id) ?? []);
  switch (reward.kind) {
    case 'supply':
      draft.changeSupplyLimit(amount, rule);
      return;
    case 'rp':
      draft.changeRp(amount, rule);
      return;
    case 'recruit-xp':
      draft.add('BoonsChanged', { boons: { ...boons, recruitXp: [...boons.recruitXp, amount] }, rule });
      return;
    case 'free-requisition': {
      const id = findEntry(pack.requisitions, reward.requisition ?? '')?.id;
      const uses = id === undefined ? [] : Array<string>(Math.min(amount, 100)).fill(id);
      draft.add('BoonsChanged', { boons: { ...boons, freeRequisitions: uses }, rule });
      return;
    }
    case 'honour':
      for (const { unitId } of picked.filter((card) => gainsExperience(pack, card))) {
        draft.add('BonusHonourWon', {
          unitId,
          bonus: { source: rule, ...(reward.category && { category: reward.category }) },
        });
      }
      return;
    default: {
      const xp = reward.kind === 'mark' ? pack.experience.markedForGreatness : amount;
      for (const { unitId } of picked) draft.changeXp(unitId, isHalfValue(pack, side) ? Math.ceil(xp / 2) : xp, rule);
    }
  }
}

/** What a confirmed win brings: the victory, and the mission's bonus if the side has filed. It never refuses. */
export function victoryGains(
  pack: CrusadePack,
  books: Books,
  side: FiledSide | undefined,
  victory: Victory,
): BookChange[] {
  const draft = new Draft(pack, books);
  draft.add('VictoryTallied', {});
  for (const counter of countersOf(pack, books.faction, 'force')) {
    draft.changeCounter(counter, undefined, counter.perVictory ?? 0, 'Victory');
  }
  return [...draft.changes, ...(side ? victorBonus(pack, draft.books, side, victory) : [])];
}

/** The part of a win that needs the side's report. */
export function victorBonus(pack: CrusadePack, books: Books, side: FiledSide, victory: Victory): BookChange[] {
  const draft = new Draft(pack, books);
  for (const counter of countersOf(pack, books.faction, 'unit')) {
    for (const { unitId } of side.units) draft.changeCounter(counter, unitId, counter.perVictory ?? 0, 'Victory');
  }
  const rule = `Victor bonus: ${findEntry(pack.missions, side.mission ?? '')?.name ?? ''}`.slice(0, 200);
  for (const reward of victorRewards(pack, side)) {
    if (!reward.conditional || side.victorBonus?.conditionMet)
      give(draft, reward, side, amountOf(reward, side, victory), rule);
  }
  return draft.changes;
}
