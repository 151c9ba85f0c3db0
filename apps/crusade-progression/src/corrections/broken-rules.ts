import { isDeepStrictEqual } from 'node:util';
import { cardOf, examineSide, isRefused } from '@warledger/rules';
import type { Books, CrusadePack, FiledSide, Rulebooks } from '@warledger/rules';
import type { InputData } from '../force/inputs';
import { replay } from './replay';
import type { Script } from './script';

const MAX_BROKEN_RULES = 100;

function faultsOf(pack: CrusadePack, books: Books, side: FiledSide): string[] {
  const { size, mission, skirmish, crusadePoints, underdogGap } = side;
  const battle = { size, mission, skirmish, opponentCrusadePoints: crusadePoints + underdogGap };
  const units = side.units.filter(({ unitId }) => cardOf(books, unitId));
  // The organiser who rules vouches for the dice.
  const rules = { ...pack, policies: { ...pack.policies, witnessedRolls: false } };
  const examined = examineSide(rules, battle, books, { ...side, units });
  return [
    ...side.units
      .filter((unit) => !units.includes(unit))
      .map(({ name }) => `${name} was not on the Order of Battle of ${books.name} at the time`),
    ...(isRefused(examined) ? [examined] : examined.faults).map(({ refused }) => refused.detail),
  ];
}

/**
 * The rules that an amended side breaks, by the cards as they are now held to have been at that battle. What the side
 * as first filed would break too is left out: that comes from other rulings, after which a battle stands as fought.
 */
export function brokenRules(
  rulebooks: Rulebooks,
  script: Script,
  { battleId, side, rules }: InputData<'ApplyRuling'>,
): string[] {
  const first = script.firstFiled.get(battleId);
  if (!side || isDeepStrictEqual(side, first)) return [];
  const place = script.steps.findIndex(
    ({ type, data }) => type === 'RecordBattle' && data.battleId === battleId && data.side,
  );
  const { books } = replay(rulebooks, { ...script, steps: script.steps.slice(0, place) }).state;
  const pack = rulebooks(rules);
  const inherited = new Set(first && faultsOf(pack, books, first));
  return [...new Set(faultsOf(pack, books, side))].filter((fault) => !inherited.has(fault)).slice(0, MAX_BROKEN_RULES);
}
