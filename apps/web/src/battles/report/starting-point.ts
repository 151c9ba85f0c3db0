import { asFielded, cardOf, type Achievement, type Die } from '@warledger/rules';
import type { RollProof, SideReport, UnitReport } from '@warledger/rules';
import { purposeOf } from '../dice';
import type { BattleSide, Roster } from '../reads';
import { keepUnits, reportOf, withUnit } from './side';

/** The army that the force fielded last, with none of what it did then. A first army is the whole force. */
export function rememberedArmy({ cards, last, faction }: Roster): SideReport {
  const whole = { units: cards.map(({ unitId }) => ({ unitId })) };
  if (!last) return whole;
  const army = keepUnits(
    {
      units: last.units.map(({ unitId, attachedTo, painted }) => ({ unitId, attachedTo, painted })),
      faction: last.faction === faction ? undefined : last.faction,
      detachment: last.detachment,
      warlord: last.warlord,
    },
    (unitId) => cardOf({ cards }, unitId) !== undefined,
  );
  return army.units.length > 0 ? army : whole;
}

/** The army of the battle's log, with its kills and casualties, or else the remembered one. */
function startingArmy(roster: Roster, logged: readonly UnitReport[]): SideReport {
  const remembered = rememberedArmy(roster);
  if (logged.length === 0) return remembered;
  const painted = (unitId: string): boolean | undefined =>
    remembered.units.find((unit) => unit.unitId === unitId)?.painted;
  const units = logged.map((unit) => ({ ...unit, painted: painted(unit.unitId) }));
  return keepUnits({ ...remembered, units }, (unitId) => logged.some((unit) => unit.unitId === unitId));
}

function withDice(done: readonly Achievement[], unitId: string, time: number, die: Die): Achievement[] {
  const own = done.find((each) => each.unitId === unitId) ?? { unitId };
  const rolled = { ...own, times: Math.max(own.times ?? 1, time), dice: (own.dice ?? []).toSpliced(time - 1, 1, die) };
  return done.includes(own) ? done.map((each) => (each === own ? rolled : each)) : [...done, rolled];
}

/** A report must hold all that the platform rolled, so those dice come from the battle and not from the draft. */
function withRoll(stated: SideReport, proof: RollProof): SideReport {
  const { for: kind, unitId = '', agenda: id = '', time = 1 } = purposeOf(proof);
  const dice = proof.dice.map((value): Die => ({ value, source: 'platform' }));
  const [die] = dice;
  if (!die || kind === 'mission') return stated;
  if (kind === 'victor-bonus') return { ...stated, victorBonus: { ...stated.victorBonus, die } };
  if (kind === 'victor-reroll') return { ...stated, victorBonus: { ...stated.victorBonus, reroll: die } };
  const fielded = stated.units.some((unit) => unit.unitId === unitId);
  const report = fielded ? stated : { ...stated, units: [...stated.units, { unitId }] };
  if (kind === 'out-of-action') return withUnit(report, unitId, { destroyed: true, outOfAction: die });
  if (kind === 'scar') return withUnit(report, unitId, { scarDice: dice, loseHonour: undefined });
  const { agendas = [] } = report;
  const picked = agendas.some((each) => each.id === id) ? agendas : [...agendas, { id, achievements: [] }];
  return {
    ...report,
    agendas: picked.map((each) =>
      each.id === id ? { id, achievements: withDice(each.achievements, unitId, time, die) } : each,
    ),
  };
}

/** What was settled before the game binds the report, even one that was drafted earlier. */
function asPrepared(report: SideReport, { army, picks }: BattleSide): SideReport {
  if (!army) return report;
  const { faction, detachment, warlord } = army;
  const units = army.units.map(({ unitId }) => report.units.find((unit) => unit.unitId === unitId) ?? { unitId });
  const mustered = { ...report, units, faction, detachment, warlord };
  if (!picks) return mustered;
  return {
    ...mustered,
    agendas: picks.agendas?.map((id) => report.agendas?.find((each) => each.id === id) ?? { id, achievements: [] }),
    blessings: picks.blessings.map((id) => report.blessings?.find((each) => each.id === id) ?? { id }),
  };
}

/** The report on screen: the draft or a starting point, with all that the battle has on record for this side. */
export function currentReport(
  roster: Roster,
  drafted: SideReport | undefined,
  side: BattleSide | undefined,
  logged: readonly UnitReport[] = [],
): SideReport {
  const stated = drafted ?? (side?.unwitnessed ? reportOf(side.unwitnessed.side) : startingArmy(roster, logged));
  const report = side ? side.rolls.reduce(withRoll, asPrepared(stated, side)) : stated;
  const cards = asFielded(roster.cards, side?.army);
  return keepUnits(report, (unitId) => cardOf({ cards }, unitId) !== undefined);
}
