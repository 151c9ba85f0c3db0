import type { StatedReport } from '@warledger/contracts';
import { fileSide, findEntry, isRefused, refuse, sameName, total } from '@warledger/rules';
import type { CrusadePack, FiledSide, Refused } from '@warledger/rules';
import type { Filing } from '../battle/inputs';
import { fieldedBy, sideOf, type Battle, type Side } from '../battle/state';
import { enemiesOf, pointsAgainst } from '../battle/teams';
import { checkPlatformDice } from '../dice/purposes';

export interface Frozen {
  readonly filing: Filing;
  readonly side: FiledSide;
}

/** Adds the picks that a report leaves out, and refuses any that were not made. */
function withPicks<Pick extends { id: string }>(
  what: string,
  known: readonly { id: string; name: string }[],
  picked: readonly string[],
  stated: readonly Pick[],
  blank: (id: string) => Pick,
): Pick[] | Refused {
  const ids = stated.map(({ id }) => findEntry(known, id)?.id ?? id);
  const extra = ids.find((id) => !picked.includes(id));
  if (extra) return refuse('not-picked', `The ${what} ${extra} is not one that this side picked before the game.`);
  return [...stated, ...picked.filter((id) => !ids.includes(id)).map(blank)];
}

/** What was settled before the game binds the report, which need not repeat it. */
function asPrepared(pack: CrusadePack, { army, picks }: Side, report: StatedReport): StatedReport | Refused {
  if (!army) return report;
  const absent = army.units.find(({ unitId }) => !report.units.some((unit) => unit.unitId === unitId));
  if (absent) return refuse('not-as-mustered', `${absent.name} was mustered, so the report must list it.`);
  if (report.units.length !== army.units.length) {
    return refuse(
      'not-as-mustered',
      `The army was mustered with ${army.units.length} units, not ${report.units.length}.`,
    );
  }
  const prepared = { ...report };
  for (const field of ['faction', 'detachment', 'warlord'] as const) {
    const mustered = army[field];
    if (mustered === undefined) continue;
    if (!sameName(mustered, report[field] ?? mustered)) {
      return refuse('not-as-mustered', `The army was mustered with another ${field}.`);
    }
    prepared[field] = mustered;
  }
  if (!picks) return prepared;
  const unachieved = (id: string): { id: string; achievements: [] } => ({ id, achievements: [] });
  const agendas = withPicks('Agenda', pack.agendas, picks.agendas ?? [], report.agendas ?? [], unachieved);
  if (isRefused(agendas)) return agendas;
  const blessings = withPicks('Blessing', pack.blessings, picks.blessings, report.blessings ?? [], (id) => ({ id }));
  return isRefused(blessings) ? blessings : { ...prepared, agendas, blessings };
}

/**
 * Checks reports against the cards, the dice and each other, and freezes the cards into them. One fault refuses them
 * all. An amendment is `lenient`: the rules that it breaks become warnings.
 */
export function freeze(
  pack: CrusadePack,
  battle: Battle,
  filings: readonly Filing[],
  lenient: boolean = false,
): Frozen[] | Refused {
  // The witness is asked for after the report, so the rule that wants one named is left out here.
  const rules = { ...pack, policies: { ...pack.policies, witnessedRolls: false } };
  const { size, mission, skirmish } = battle;
  const earlier = (side: Side): FiledSide | undefined => (lenient ? fieldedBy(side) : side.army);
  const fielding = (side: Side): FiledSide | undefined => {
    const filing = filings.find(({ forceId }) => forceId === side.forceId);
    if (!filing) return fieldedBy(side);
    const army = fileSide(rules, { size }, filing.force, filing.report, { lenient: true, previous: earlier(side) });
    return isRefused(army) ? undefined : army;
  };
  const armies = new Map(battle.sides.map((side) => [side.forceId, fielding(side)]));
  const armyOf = ({ forceId }: Side): FiledSide | undefined => armies.get(forceId);

  const frozen: Frozen[] = [];
  for (const filing of filings) {
    const own = sideOf(battle, filing.forceId);
    const report = lenient ? filing.report : asPrepared(pack, own, filing.report);
    if (isRefused(report)) return report;
    const enemies = enemiesOf(battle, filing.forceId).map(armyOf);
    const counted = !battle.guests && !enemies.includes(undefined);
    const against = {
      opponentCrusadePoints: pointsAgainst(battle, own, armyOf),
      ...(counted && {
        enemyUnits: total(enemies, (army) => (army?.units.length ?? 0) + (army?.summoned?.length ?? 0)),
      }),
    };
    const terms = { lenient, previous: earlier(own) };
    const side = fileSide(rules, { size, mission, skirmish, ...against }, filing.force, report, terms);
    if (isRefused(side)) return side;
    const fault = checkPlatformDice(pack, battle, own, side, lenient);
    if (fault) return fault;
    frozen.push({ filing, side });
  }
  return frozen;
}
