import type { EventData } from '@warledger/contracts';
import { nameKey, sameName } from '@warledger/rules';
import { CASUALTY, doubtfulFacts, keyOf, otherSide, SIDES, turnAt } from '@warledger/rules/matched-play';
import type { Casualty, Game, MissionPack, Side, Statement } from '@warledger/rules/matched-play';
import { sideOf, type Scorecard } from '../card/state';

export type LoggedCasualty = Omit<EventData<'CasualtyLogged'>, 'battleId'>;

export interface ReportedLosses {
  readonly forceId: string;
  readonly units: readonly { readonly name: string; readonly kills: number; readonly destroyed: boolean }[];
}

/** What a battle's log and filed reports say was lost. */
export interface BattleLosses {
  readonly logged: readonly LoggedCasualty[];
  /** The ids of the casualties that the log took back. */
  readonly withdrawn?: readonly string[];
  readonly reports: readonly ReportedLosses[];
}

type Lost = Omit<Statement, 'value'> & { readonly value: Casualty };
type Sides = Pick<Scorecard, 'sides'>;

/** No army has more units than this. */
const MOST_KILLS = 200;

const isFinal = ({ value }: Lost): boolean => !value.survives && !value.returned;

const series = (word: string, length: number): string[] => Array.from({ length }, (_, index) => `${word} ${index + 1}`);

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

/** A log's units can share a name, and a scorecard tells units apart by name alone. */
function numbered(losses: readonly Lost[]): Lost[] {
  const fallen = new Map<string, number>();
  return losses.map((lost) => {
    if (!isFinal(lost)) return lost;
    const unit = `${lost.side} ${nameKey(lost.value.unit)}`;
    const count = (fallen.get(unit) ?? 0) + 1;
    fallen.set(unit, count);
    return count === 1 ? lost : { ...lost, value: { ...lost.value, unit: `${lost.value.unit} (${count})` } };
  });
}

function hasBegun(game: Game, { at }: Statement): boolean {
  const { round = 1, turn } = at;
  return round * 2 - Number(turnAt(game, 1).side === turn) <= game.turns;
}

/** The players entered this loss themselves: the same unit, in the same turn or destroyed for good in both. */
function repeats(stated: Lost, logged: Lost): boolean {
  if (stated.side !== logged.side || !sameName(stated.value.unit, logged.value.unit)) return false;
  if (stated.value.survives && !logged.value.survives) return false;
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
  const isNew = (name: string): boolean => !gone.some(({ value }) => sameName(value.unit, name));
  const most = Math.min(kills, MOST_KILLS);
  const names =
    own.length > 0
      ? own.flatMap(({ name, destroyed }) => (destroyed && isNew(name) ? name : []))
      : series('Reported kill', most)
          .filter(isNew)
          .slice(0, Math.max(0, most - gone.length));
  // One that a player has given details is their own entry now, and keeps its subject.
  const taken = new Set(known.flatMap((lost) => (lost.side === side ? lost.subject : [])));
  const subjects = series('report', names.length + taken.size).filter((subject) => !taken.has(subject));
  return names.map((unit, index) => ({
    fact: CASUALTY,
    side,
    at: { step: 'battle-end' },
    subject: subjects[index],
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
  const inLog = numbered(logged.map((each) => fromLog(card, each)));
  // An entry that adds details to a logged casualty has its key, and stands for that one alone.
  const keys = new Set(inLog.map(keyOf));
  const apart = stated.filter((own) => !keys.has(keyOf(own)));
  const heard = inLog.filter(
    (lost) => hasBegun(game, lost) && !(keyOf(lost) in game.facts) && !apart.some((own) => repeats(own, lost)),
  );
  const reported = game.ending ? SIDES.flatMap((side) => fromReports(card, side, reports, [...stated, ...heard])) : [];
  return withFacts(game, [...heard, ...reported]);
}

/** Why each of the players' own entries that can no longer be true cannot, by its key. */
export function doubtsIn(
  pack: MissionPack,
  card: Pick<Scorecard, 'game'>,
  game: Game,
  withdrawn: readonly string[] = [],
): Map<string, string> {
  const ids = new Set(withdrawn);
  const undone = Object.entries(card.game.facts).flatMap(([key, { fact, subject = '' }]) =>
    fact === CASUALTY && ids.has(subject) ? { key, detail: "The battle's log has taken this casualty back." } : [],
  );
  const own = doubtfulFacts(pack, game).filter(({ key }) => key in card.game.facts);
  return new Map([...own, ...undone].map(({ key, detail }) => [key, detail]));
}
