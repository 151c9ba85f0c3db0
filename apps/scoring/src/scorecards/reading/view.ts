import type { ScorecardSide, ScorecardView } from '@warledger/contracts';
import { commandPointsOf, markersOf, missionOf, objectivesOf } from '@warledger/rules/matched-play';
import { projectScore, questionsFor, scoreGame, SIDES, sizeOf, stageOf } from '@warledger/rules/matched-play';
import { turnAt, zoneOf, type Game, type Page, type Side } from '@warledger/rules/matched-play';
import { doubtsIn } from '../battles/losses';
import type { Opened } from '../card/inputs';
import { onlyGuests, plays } from '../card/permissions';
import { rollOffWinnerOf } from '../card/roll-offs';
import type { Scene } from '../card/scorecards';
import { questionOf } from '../card/wording';
import { summaryOf } from './summary';

export interface Reading {
  /** With the battle's casualties. */
  readonly game: Game;
  /** The casualties that the battle's log took back. */
  readonly withdrawn?: readonly string[];
  readonly page?: number;
  /** The reader's own sealed choices. */
  readonly secrets: readonly Opened[];
  readonly corrections: string[];
}

function labelOf({ battle, card }: Scene, side: Side): Pick<ScorecardSide, 'forceIds' | 'name' | 'faction'> {
  const forceIds = [...(card.sides[side] ?? [])];
  const fighters = forceIds.map((id) => ({
    name: 'A guest',
    faction: '',
    ...(battle.forces.find(({ forceId }) => forceId === id) ?? battle.guests.find(({ guestId }) => guestId === id)),
  }));
  const joined = (part: 'name' | 'faction'): string => fighters.map((each) => each[part]).join(' and ');
  return { forceIds, name: joined('name'), faction: joined('faction') };
}

/** Pages run from 0, before the battle, to one past the last turn, once it has ended. */
function pageOf({ turns, ending }: Game, wanted: number = Infinity): { number: number; page: Page } {
  const number = Math.min(wanted, turns + Number(ending !== undefined));
  return { number, page: number === 0 ? 'setup' : number > turns ? 'battle-end' : number };
}

export function viewOf(scene: Scene, { game, withdrawn, secrets, corrections, ...wanted }: Reading): ScorecardView {
  const { card, pack, by } = scene;
  const [stage, mission, size] = [stageOf(pack, game), missionOf(pack, game), sizeOf(pack, game)];
  const { sides, result } = scoreGame(pack, game);
  const projected = game.ending ? sides : projectScore(pack, game).sides;
  const { number, page } = pageOf(game, wanted.page);
  const turn = typeof page === 'number' ? turnAt(game, page) : undefined;
  const doubts = doubtsIn(pack, card, game, withdrawn);

  const sideView = (side: Side): ScorecardSide => {
    const objectives = objectivesOf(pack, game, side).map(({ objective }) => summaryOf(objective));
    const seals = card.seals.filter((seal) => seal.side === side);
    return {
      ...labelOf(scene, side),
      ...sides[side],
      objectives: sides[side].objectives.map((each, index) => ({ ...each, summary: objectives[index] })),
      projected: projected[side].total,
      yours: plays(card, by, side),
      guest: onlyGuests(card, side),
      army: game.armies[side],
      reserves: game.reserves[side],
      zone: game.defenderZone && zoneOf(game, side),
      sealed: seals.map(({ matter, digest }) => ({
        matter,
        step: secrets.find((opened) => opened.digest === digest)?.secret?.step,
      })),
      commandPoints: size?.startingCp === undefined ? undefined : commandPointsOf(pack, game, side),
      questions: ['first-turn', 'battle', 'ended'].includes(stage) ? questionsFor(pack, game, side, page) : [],
    };
  };
  return {
    battleId: card.battleId,
    status: card.status,
    pack: card.pack,
    rounds: pack.rounds,
    stage,
    size: size && { id: size.id, name: size.name },
    mission: mission && { id: mission.id, name: mission.name, notes: mission.notes ?? [], map: mission.map },
    attacker: game.attacker,
    first: game.first,
    turns: game.turns,
    page: number,
    ending: game.ending,
    winner: result && 'winner' in result ? result.winner : undefined,
    sides: SIDES.map(sideView),
    markers: markersOf(
      pack,
      game,
      page === 'setup' ? { step: page } : turn && { step: 'end', round: turn.round, turn: turn.side },
    ),
    facts: Object.entries(game.facts).map(([key, statement]) => {
      const fromBattle = !(key in card.game.facts);
      return { key, statement, question: questionOf(pack, statement.fact), fromBattle, doubt: doubts.get(key) };
    }),
    rolls: card.rolls.map((roll) => ({ ...roll, winner: rollOffWinnerOf(card, roll.for) })),
    proposed: card.closing?.scores,
    corrections,
  };
}
