import type { Die } from '../dice/die';
import { isRefused, refuse, type Refused } from '../refusal';
import { agendaFaults, blessingFaults, underdogGap } from './agendas';
import { cardOf } from './books';
import { newCard, type Card } from './card';
import { markFaults } from './marks';
import { findMission } from './missions';
import { armyOf, musterFaults, unknownSize, warlordOf, type MusteringForce } from './muster';
import { findEntry } from './names';
import { checkSetback, failsOutOfAction } from './out-of-action';
import type { CrusadePack } from './pack/pack';
import type { FiledSide, FiledUnit, SideReport, UnitReport } from './report';
import { crusadePoints, gainsExperience, total, whyNoExperience } from './standing';
import { victorChoiceFaults } from './victor-bonus';

export interface BattleFacts {
  readonly size: string;
  readonly mission?: string;
  readonly skirmish?: boolean;
  /** From the enemy's muster or report, where there is one. It overrides what the report states. */
  readonly opponentCrusadePoints?: number;
  /** Units in the enemy army, summoned ones included. */
  readonly enemyUnits?: number;
}

export interface FilingTerms {
  /** For an organiser's amendment: the cards have moved on since the battle, so a broken rule is only a warning. */
  readonly lenient?: boolean;
  /** The side as first filed. Its units keep the points, honours and scars that were frozen then. */
  readonly previous?: FiledSide;
}

/** Every die that a report holds, so that those marked as the platform's can be matched with its rolls. */
export function diceOf(report: SideReport): Die[] {
  const tests = report.units.flatMap((unit) => [unit.outOfAction, ...(unit.scarDice ?? [])]);
  const agendas = (report.agendas ?? []).flatMap(({ achievements }) => achievements.flatMap(({ dice = [] }) => dice));
  return [...tests, ...agendas, report.victorBonus?.die, report.victorBonus?.reroll].filter((die) => die !== undefined);
}

/** The cards, with the points, honours and scars that were frozen into a side. */
export function asFielded(cards: readonly Card[], previous: FiledSide | undefined): Card[] {
  const frozen = (previous?.units ?? []).map(({ unitId, name, datasheet, points, honours, scars }): Card => {
    const keywords = { keywords: [], factionKeywords: [], selectableKeywords: [], grantedKeywords: [] };
    const card =
      cardOf({ cards }, unitId) ??
      newCard(unitId, { name, datasheet, points, models: 1, ...keywords, weapons: [], wargear: [] });
    return { ...card, name, datasheet, points, honours, scars };
  });
  return [...frozen, ...cards.filter(({ unitId }) => !cardOf({ cards: frozen }, unitId))];
}

/** Freezes a unit, and adds to `faults` and `warnings` what is wrong or odd in its part of the report. */
function fileUnit(pack: CrusadePack, card: Card, report: UnitReport, faults: Refused[], warnings: string[]): FiledUnit {
  const { name, datasheet, points, honours, scars } = card;
  const { kills = 0, rangedKills = 0, meleeKills = 0, behemothKills = 0, titanicBehemothKills = 0 } = report;
  const destroyed = report.destroyed ?? report.outOfAction !== undefined;
  const unit = {
    ...report,
    name,
    datasheet,
    points,
    crusadePoints: crusadePoints(pack, card),
    honours,
    scars,
    kills,
    destroyed,
  };
  const sorted = Math.max(rangedKills + meleeKills, behemothKills + titanicBehemothKills);
  if (sorted > kills) faults.push(refuse('bad-count', `${name} has ${kills} kills, but ${sorted} are described`));
  if (!destroyed && report.outOfAction) {
    faults.push(refuse('test-not-needed', `${name} survived, so it takes no Out of Action test`));
  } else if (destroyed && !report.outOfAction && gainsExperience(pack, card)) {
    faults.push(refuse('test-needed', `${name} was destroyed, so it needs an Out of Action roll`));
  } else if (failsOutOfAction(pack, card, report)) {
    const setback = checkSetback(pack, card, report);
    if (!isRefused(setback)) return { ...unit, ...setback };
    faults.push(setback);
  } else if (report.scar ?? report.scarDice ?? report.loseHonour) {
    warnings.push(`${name} did not fail an Out of Action test, so it gains no scar and loses no honour`);
  }
  return unit;
}

function* sideFaults(pack: CrusadePack, army: readonly Card[], side: FiledSide): Generator<Refused> {
  const { marked = [] } = side;
  const { marksPerBattle } = pack.experience;
  if (marked.length > marksPerBattle) {
    yield refuse(
      'too-many-marks',
      `A side has ${marksPerBattle} Mark for Greatness, not ${marked.length}; a victor's further one belongs to its victor bonus`,
    );
  }
  yield* markFaults(pack, side, marked);
  yield* blessingFaults(pack, army, side);
  yield* agendaFaults(pack, army, side);
  yield* victorChoiceFaults(pack, army, side);
  if (pack.policies.witnessedRolls && !side.witnessedBy && diceOf(side).some((die) => die.source === 'table')) {
    yield refuse(
      'witness-needed',
      'In this league dice rolled at the table need a witness; name the opponent who saw them',
    );
  }
}

/** A side with its cards frozen into it, and every rule that it breaks. It refuses only what cannot be judged. */
export function examineSide(
  pack: CrusadePack,
  battle: BattleFacts,
  force: MusteringForce,
  report: SideReport,
  previous?: FiledSide,
): { side: FiledSide; faults: Refused[] } | Refused {
  const size = findEntry(pack.battleSizes, battle.size);
  if (!size) return unknownSize(pack, battle.size);
  const mission = battle.mission ? findMission(pack, battle.mission) : undefined;
  if (isRefused(mission)) return mission;
  const fielded = { ...force, cards: asFielded(force.cards, previous) };
  const army = armyOf(fielded, report);
  if (isRefused(army)) return army;

  const faults = [...musterFaults(pack, size.id, fielded, report)];
  const warnings: string[] = [];
  const units = army.flatMap((card, index) => {
    const unit = report.units[index];
    return unit ? fileUnit(pack, card, unit, faults, warnings) : [];
  });
  const own = total(units, (unit) => unit.crusadePoints);
  const enemy = battle.opponentCrusadePoints ?? report.opponentCrusadePoints;
  const warlord = warlordOf(army, report)?.unitId;
  const side: FiledSide = {
    ...report,
    units,
    faction: report.faction ?? force.faction,
    ...(warlord && { warlord }),
    size: size.id,
    ...(mission && { mission: mission.id }),
    ...(battle.skirmish && { skirmish: true }),
    points: total(units, (unit) => unit.points),
    crusadePoints: own,
    underdogGap: enemy === undefined ? (previous?.underdogGap ?? 0) : underdogGap(own, enemy),
    warnings,
  };
  faults.push(...sideFaults(pack, army, side));

  const kills = total(units, (unit) => unit.kills);
  if (kills > (battle.enemyUnits ?? Infinity)) {
    warnings.push(`${force.name} reports ${kills} kills against an army of ${battle.enemyUnits ?? 0} units`);
  }
  if (mission?.sizes?.length && !mission.sizes.includes(size.id))
    warnings.push(`${mission.name} is not meant for ${size.name} battles`);
  const wasted = army
    .filter((card) => report.marked?.includes(card.unitId))
    .flatMap((card) => whyNoExperience(pack, card) ?? []);
  return { side: { ...side, warnings: [...warnings, ...wasted] }, faults };
}

/** Checks one side's report against its cards and freezes them into it. */
export function fileSide(
  pack: CrusadePack,
  battle: BattleFacts,
  force: MusteringForce,
  report: SideReport,
  { lenient = false, previous }: FilingTerms = {},
): FiledSide | Refused {
  const examined = examineSide(pack, battle, force, report, previous);
  if (isRefused(examined)) return examined;
  const { side, faults } = examined;
  if (faults[0] && !lenient) return faults[0];
  const warnings = new Set([...side.warnings, ...faults.map(({ refused }) => refused.detail)]);
  return { ...side, warnings: [...warnings].slice(0, 100) };
}
