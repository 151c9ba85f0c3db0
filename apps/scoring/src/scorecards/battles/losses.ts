import type { EventData } from '@warledger/contracts';
import { sameName } from '@warledger/rules';
import { CASUALTY, keyOf, otherSide, SIDES, turnAt } from '@warledger/rules/matched-play';
import type { Casualty, Game, Side, Statement } from '@warledger/rules/matched-play';
import { sideOf, type Scorecard } from '../card/state';

export type LoggedCasualty = Omit<EventData<'CasualtyLogged'>, 'battleId'>;

export interface ReportedLosses {
  readonly forceId: string;
  readonly units: readonly { readonly name: string; readonly kills: number; readonly destroyed: boolean }[];
}

/** What a battle's log and filed reports say was lost. */
export interface BattleLosses {
  readonly logged: readonly LoggedCasualty[];
  readonly reports: readonly ReportedLosses[];
}

type Lost = Statement & { readonly value: Casualty };
type Sides = Pick<Scorecard, 'sides'>;

/** No army has more units than this. */
const MOST_KILLS = 200;

const isFinal = ({ value }: Lost): boolean => !value.survives && !value.returned;

function fromLog(card: Sides, logged: LoggedCasualty): Lost {
  const { casualtyId, round, turn, forceId, name, unitId, by, ...details } = logged;
  return {
    fact: CASUALTY,
    side: sideOf(card, forceId),
    at: { step: 'end', round, turn: sideOf(card, turn) },
    subject: casualtyId,
    value: { unit: name, ...details, ...(by && { by: { unit: by.name, keywords: by.keywords } }) },
  };
}

function hasBegun(game: Game, { at }: Statement): boolean {
  const { round = 1, turn } = at;
  return round * 2 - Number(turnAt(game, 1).side === turn) <= game.turns;
}

/** The players entered this loss themselves: the same unit, in the same turn or destroyed for good in both. */
function repeats(stated: Lost, logged: Lost): boolean {
  if (keyOf(stated) === keyOf(logged)) return true;
  if (stated.side !== logged.side || !sameName(stated.value.unit, logged.value.unit)) return false;
  const sameTurn = stated.at.round === logged.at.round && stated.at.turn === logged.at.turn;
  return (isFinal(stated) && isFinal(logged)) || (sameTurn && stated.value.cause === logged.value.cause);
}

/** A side's own report names its losses. Until it is filed, the enemy's kills say how many there were. */
function fromReports(card: Sides, side: Side, reports: BattleLosses['reports'], known: readonly Lost[]): Lost[] {
  const unitsOf = (owner: Side): ReportedLosses['units'] =>
    reports.flatMap(({ forceId, units }) => (sideOf(card, forceId) === owner ? units : []));
  const gone = known.filter((lost) => lost.side === side && !lost.value.survives);
  const own = unitsOf(side);
  const kills = unitsOf(otherSide(side)).reduce((sum, unit) => sum + unit.kills, 0);
  const names =
    own.length > 0
      ? own.flatMap(({ name, destroyed }) => (destroyed ? name : []))
      : Array.from({ length: Math.min(kills, MOST_KILLS) - gone.length }, (_, index) => `Reported kill ${index + 1}`);
  return names
    .filter((name) => !gone.some(({ value }) => sameName(value.unit, name)))
    .map((unit, index) => ({
      fact: CASUALTY,
      side,
      at: { step: 'battle-end' },
      subject: `report ${index + 1}`,
      value: { unit, cause: 'other' },
    }));
}

export function withFacts(game: Game, added: readonly Statement[]): Game {
  return { ...game, facts: { ...Object.fromEntries(added.map((fact) => [keyOf(fact), fact])), ...game.facts } };
}

/** The game with the battle's casualties in it, each counted once. One from a turn that has not begun waits for it. */
export function withLosses(card: Pick<Scorecard, 'sides' | 'game'>, { logged, reports }: BattleLosses): Game {
  const { game } = card;
  const stated = Object.values(game.facts).filter((fact): fact is Lost => fact.fact === CASUALTY);
  const heard = logged
    .map((each) => fromLog(card, each))
    .filter((lost) => hasBegun(game, lost) && !stated.some((own) => repeats(own, lost)));
  const reported = game.ending ? SIDES.flatMap((side) => fromReports(card, side, reports, [...stated, ...heard])) : [];
  return withFacts(game, [...heard, ...reported]);
}
