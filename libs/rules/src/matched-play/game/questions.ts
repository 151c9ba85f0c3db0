import { BATTLE_READY, CASUALTY, HOLDS, MARKER_MOVED, type Fact, type Option } from '../pack/fact';
import type { CasualtyTest } from '../pack/measure';
import type { Marker } from '../pack/mission';
import type { MissionPack } from '../pack/pack';
import type { KeywordTest } from '../pack/parts';
import { armyHas } from './army';
import { Board } from './board';
import { markerName, optionsFor } from './choices';
import { BATTLE_END, endOf, momentAt, SETUP, startOf, tickOf, ticksOf, turnOf, type Tick } from './clock';
import type { Game } from './game';
import { Needs } from './needs';
import { other, SIDES, type Answer, type Moment, type Side, type Statement } from './statement';

/** What is worth asking about a casualty, beyond its unit and cause. */
export interface CasualtyForm {
  readonly keywords: string[];
  readonly killerKeywords: string[];
  readonly tags: { readonly id: string; readonly question: string; readonly group?: string }[];
  /** With `models`, losses from units that survive count too. */
  readonly details: ('models' | 'wounds' | 'points' | 'strength' | 'phase' | 'killer')[];
}

/** To answer, state its `fact`, `side` and `at` with a value. Cards, casualties and moves also take a `subject`. */
export interface Question extends Pick<Statement, 'fact' | 'side' | 'at'> {
  readonly question: string;
  readonly type: Exclude<Fact['type'], 'tag'> | 'casualties' | 'moves';
  readonly askedOf: Side;
  readonly max?: number;
  /** Absent for units of an army with no list, whose names are typed. */
  readonly options?: Option[];
  readonly required?: boolean;
  readonly secret?: boolean;
  /** What counts while it is unanswered. Otherwise that is no, or none. */
  readonly assumed?: Answer;
  readonly casualty?: CasualtyForm;
  readonly answers: { readonly key: string; readonly subject?: string; readonly value: Answer }[];
}

type Draft = Omit<Question, 'at' | 'answers' | 'side' | 'askedOf'> & { readonly ofOpponent?: boolean };

const asOption = (marker: Marker): Option => ({ id: marker.id, name: markerName(marker) });

function casualtyForm({ pack, game }: Board, side: Side, tests: readonly CasualtyTest[]): CasualtyForm {
  const words = (owner: Side, each: (KeywordTest | undefined)[]): string[] =>
    [...new Set(each.flatMap(({ all = [], any = [], none = [] } = {}) => [...all, ...any, ...none]))].filter(
      (word) => !pack.armies?.allies.includes(word) || armyHas(game.armies[owner], [word]),
    );
  const tags = tests.flatMap(({ tags = [], notTags = [] }) => [...tags, ...notTags]);
  const wanted: [CasualtyForm['details'][number], (test: CasualtyTest) => unknown][] = [
    ['models', ({ count = '' }) => ['models', 'wounds', 'records'].includes(count)],
    ['wounds', (test) => test.minWounds ?? test.maxWounds ?? test.count === 'wounds'],
    ['points', (test) => test.minPoints],
    ['strength', (test) => test.minStrength],
    ['phase', (test) => test.phase ?? test.count === 'phases'],
    ['killer', (test) => test.byNamed ?? test.count === 'killers'],
  ];
  return {
    keywords: words(
      side,
      tests.map(({ keywords }) => keywords),
    ),
    killerKeywords: words(
      other(side),
      tests.map(({ by }) => by),
    ),
    tags: (pack.facts ?? []).flatMap(({ id, question, group }) =>
      tags.includes(id) ? { id, question, ...(group && { group }) } : [],
    ),
    details: wanted.flatMap(([detail, isNeeded]) => (tests.some(isNeeded) ? detail : [])),
  };
}

function* standardDrafts(board: Board, needs: Needs, side: Side, tick: Tick): Generator<Draft> {
  const { pack, mission } = board;
  if (tick === SETUP && pack.battleReady) {
    yield { fact: BATTLE_READY, type: 'flag', question: 'Is every model in your army painted to Battle Ready?' };
  }
  if (tick === SETUP && mission?.moveWithin) {
    const options = board
      .markers(tick)
      .filter(({ label }) => label)
      .map(asOption);
    const question = `Move one marker of each letter by up to ${mission.moveWithin}". Where do they stand?`;
    yield { fact: MARKER_MOVED, type: 'moves', question, options, max: mission.moveWithin };
  }
  if (needs.asksControl(side, tick)) {
    const denied = board.denied(side, tick);
    const options = board
      .markers(tick)
      .filter(({ id }) => !denied.includes(id))
      .map(asOption);
    const assumed = [...board.control(tick)].flatMap(([id, hold]) => (hold.side === side && hold.attended ? id : []));
    yield { fact: HOLDS, type: 'markers', question: 'Which markers do your models control?', options, assumed };
  }
  const tests =
    tick !== SETUP && tick === endOf(turnOf(tick)) && tick !== BATTLE_END ? needs.testsOnLosses(side, tick) : [];
  if (tests.length > 0) {
    const casualty = casualtyForm(board, side, tests);
    yield {
      fact: CASUALTY,
      type: 'casualties',
      question: 'What did the enemy lose this turn?',
      casualty,
      ofOpponent: true,
    };
  }
}

function* packDrafts(board: Board, needs: Needs, side: Side, tick: Tick): Generator<Draft> {
  for (const fact of board.pack.facts ?? []) {
    if (fact.type === 'tag' || !needs.uses(side, fact) || !needs.asks(side, fact, tick)) continue;
    const { id, type, question, max, required, secret, byOpponent } = fact;
    const used = fact.once ? board.standing(side, id, tick).names : undefined;
    const options = optionsFor(board, side, fact, tick)?.filter(
      (option) => (used?.get(option.id)?.tick ?? tick) === tick,
    );
    if (options?.length === 0) continue;
    const extras = Object.entries({ max, options, required, secret }).filter(([, value]) => value !== undefined);
    yield { fact: id, type, question, ofOpponent: byOpponent === true, ...Object.fromEntries(extras) };
  }
}

/** The first choice that is due and has not been made. */
export function missingChoice(board: Board): Fact | undefined {
  const needs = new Needs(board);
  const isOpen = (fact: Fact, side: Side, tick: Tick): boolean =>
    tick !== BATTLE_END &&
    needs.asks(side, fact, tick) &&
    !board.at(side, fact.id, tick) &&
    optionsFor(board, side, fact, tick)?.length !== 0;
  return board.pack.facts?.find(
    (fact) =>
      fact.required &&
      SIDES.some((side) => needs.uses(side, fact) && board.ticks.some((tick) => isOpen(fact, side, tick))),
  );
}

function questionsAt(board: Board, ticks: readonly Tick[]): Question[] {
  const needs = new Needs(board);
  return ticks.flatMap((tick) =>
    SIDES.flatMap((side) =>
      [...standardDrafts(board, needs, side, tick), ...packDrafts(board, needs, side, tick)].map(
        ({ ofOpponent, ...draft }) => ({
          ...draft,
          side,
          at: momentAt(board.game, tick),
          askedOf: ofOpponent ? other(side) : side,
          answers: board
            .all(side, draft.fact)
            .filter((each) => each.tick === tick)
            .map(({ key, subject, value }) => ({ key, value, ...(subject !== undefined && { subject }) })),
        }),
      ),
    ),
  );
}

/** Before the battle, a turn by its number from 1, or after the battle. */
export type Page = 'setup' | number | 'battle-end';

export function currentPage(game: Game): Page {
  return game.ending ? 'battle-end' : game.turns || 'setup';
}

/** What to ask one player, in order of play, for the objectives in this game and nothing more. */
export function questionsFor(pack: MissionPack, game: Game, side: Side, page: Page = currentPage(game)): Question[] {
  const board = new Board(pack, game);
  const ask = (ticks: Tick[]): Question[] => questionsAt(board, ticks).filter(({ askedOf }) => askedOf === side);
  if (page === 'setup') return ask([SETUP]);
  if (page === 'battle-end') {
    // An early end can make the last turn's markers matter.
    const control = ask([endOf(game.turns)]).filter(({ fact }) => fact === HOLDS);
    return [...control, ...ask([BATTLE_END])];
  }
  const ofRound = (question: Question): boolean =>
    pack.facts?.some(({ id, asked }) => id === question.fact && asked?.includes('round')) === true;
  return [...(page % 2 === 0 ? ask([startOf(page - 1)]).filter(ofRound) : []), ...ask(ticksOf(page))];
}

export interface MarkerState extends Marker {
  readonly heldBy?: Side;
  /** It is held only by a mission rule. */
  readonly staysHeld?: boolean;
}

/** The markers to draw: where they stand and who holds them, now or at an earlier moment. */
export function markersOf(pack: MissionPack, game: Game, at?: Moment): MarkerState[] {
  const board = new Board(pack, game);
  const tick = at ? tickOf(game, at) : BATTLE_END;
  return board.markers(tick).map((marker) => {
    const hold = board.control(tick).get(marker.id);
    return hold ? { ...marker, heldBy: hold.side, staysHeld: !hold.attended } : marker;
  });
}
