import type { Static, TObject, TProperties } from '@sinclair/typebox';
import { bookChanges, type Honour } from '@warledger/rules';
import type { EventContract, Names } from '../event';
import { forceEvent, type InContext } from './force-event';

export function changeEvent<Fields extends TProperties>(
  { description = '', properties }: TObject<Fields>,
  tell: (data: Static<InContext<Fields>>, names: Names) => string,
): EventContract<InContext<Fields>> {
  return forceEvent(description, properties, tell);
}

function moved(amount: number, what: string, lostToCap = 0): string {
  const capped = lostToCap > 0 ? `, with ${lostToCap} more lost to the cap` : '';
  return `${amount < 0 ? 'lost' : 'gained'} ${Math.abs(amount)} ${what}${capped}`;
}

function tellHonour({ name, modifications, weapon }: Honour): string {
  const detail = modifications?.join(', ') ?? weapon;
  return detail ? `${name} (${detail})` : name;
}

const is = bookChanges;

/** The changes to a force's books. Fold them with `isBookChange` and `applyChange` to keep a copy of its cards. */
export const cardEvents = {
  CardOpened: changeEvent(is.CardOpened, ({ unit }) => `${unit.name} got its Crusade card.`),
  CardUpdated: changeEvent(is.CardUpdated, ({ unit }) => `The card of ${unit.name} was brought up to date.`),
  CardClosed: changeEvent(is.CardClosed, ({ unitId }, names) => `The card of ${names.unit(unitId)} was put away.`),
  CardReopened: changeEvent(
    is.CardReopened,
    ({ unitId, rule }, names) => `${rule}: ${names.unit(unitId)} has its card back.`,
  ),
  CardRestated: changeEvent(
    is.CardRestated,
    ({ card, rule }) => `${rule}: the tallies and honours due of ${card.name} were set.`,
  ),
  RecordRestated: changeEvent(
    is.RecordRestated,
    ({ forceId, record, rule }, names) =>
      `${rule}: ${names.force(forceId)} has won ${record.victories} of ${record.battles}.`,
  ),
  RpChanged: changeEvent(
    is.RpChanged,
    ({ forceId, amount, lostToCap, rule }, names) =>
      `${rule}: ${names.force(forceId)} ${moved(amount, 'RP', lostToCap)}.`,
  ),
  SupplyLimitNoted: changeEvent(
    is.SupplyLimitNoted,
    ({ forceId, change, reason }, names) => `${reason}: ${names.force(forceId)} ${moved(change, 'Supply Limit')}.`,
  ),
  BattleTallied: changeEvent(
    is.BattleTallied,
    ({ forceId }, names) => `${names.force(forceId)} added a battle to its tally.`,
  ),
  VictoryTallied: changeEvent(
    is.VictoryTallied,
    ({ forceId }, names) => `${names.force(forceId)} added a victory to its tally.`,
  ),
  TalliesMarked: changeEvent(
    is.TalliesMarked,
    ({ unitId, tallies: { kills, survived } }, names) =>
      `${names.unit(unitId)} destroyed ${kills} ${kills === 1 ? 'unit' : 'units'} and ${survived ? 'survived' : 'fell'}.`,
  ),
  ExperienceChanged: changeEvent(
    is.ExperienceChanged,
    ({ unitId, amount, lostToCap, rule }, names) => `${rule}: ${names.unit(unitId)} ${moved(amount, 'XP', lostToCap)}.`,
  ),
  RankGained: changeEvent(is.RankGained, ({ unitId, rank }, names) => `${names.unit(unitId)} is now ${rank}.`),
  BonusHonourWon: changeEvent(
    is.BonusHonourWon,
    ({ unitId, bonus }, names) => `${bonus.source}: ${names.unit(unitId)} has an honour to choose.`,
  ),
  HonourGained: changeEvent(
    is.HonourGained,
    ({ unitId, honour, rule }, names) => `${rule}: ${names.unit(unitId)} gained ${tellHonour(honour)}.`,
  ),
  HonourForgone: changeEvent(
    is.HonourForgone,
    ({ unitId, rule }, names) => `${rule}: ${names.unit(unitId)} gave up an honour that was due.`,
  ),
  HonourLost: changeEvent(
    is.HonourLost,
    ({ unitId, honour, rule }, names) => `${rule}: ${names.unit(unitId)} lost ${tellHonour(honour)}.`,
  ),
  OutOfActionTested: changeEvent(
    is.OutOfActionTested,
    ({ unitId, die, passed }, names) =>
      `${names.unit(unitId)} ${passed ? 'passed' : 'failed'} its Out of Action test${die ? ` on a ${die.value}` : ''}.`,
  ),
  SetbacksDueChanged: changeEvent(
    is.SetbacksDueChanged,
    ({ unitId, amount }, names) =>
      `${names.unit(unitId)} ${amount > 0 ? 'has to settle' : 'settled'} a failed Out of Action test.`,
  ),
  ScarGained: changeEvent(
    is.ScarGained,
    ({ unitId, scar, rule }, names) => `${rule}: ${names.unit(unitId)} gained the scar ${scar}.`,
  ),
  ScarRemoved: changeEvent(
    is.ScarRemoved,
    ({ unitId, scar, rule }, names) => `${rule}: ${names.unit(unitId)} is rid of ${scar}.`,
  ),
  UpgradeGained: changeEvent(
    is.UpgradeGained,
    ({ unitId, upgrade }, names) => `${names.unit(unitId)} gained ${upgrade}.`,
  ),
  BadgeGained: changeEvent(
    is.BadgeGained,
    ({ unitId, badge }, names) => `${names.unit(unitId)} gained the ${badge} badge.`,
  ),
  BadgeRemoved: changeEvent(
    is.BadgeRemoved,
    ({ unitId, badge }, names) => `${names.unit(unitId)} lost the ${badge} badge.`,
  ),
  CounterChanged: changeEvent(
    is.CounterChanged,
    ({ forceId, unitId, counter, value, rule }, names) =>
      `${rule}: the ${counter} counter of ${unitId ? names.unit(unitId) : names.force(forceId)} is now ${value}.`,
  ),
  BoonsChanged: changeEvent(
    is.BoonsChanged,
    ({ forceId, boons, rule }, names) =>
      `${rule}: victor's rewards left to ${names.force(forceId)}: ${boons.freeRequisitions.length + boons.recruitXp.length}.`,
  ),
};
