import { includesName, nameKey, repeatedName } from '../../crusade/names';
import { refuse } from '../../refusal';
import type { Fact } from '../pack/fact';
import { measure } from '../scoring/measure';
import { scoreGame } from '../scoring/score';
import { unitIs, WARLORD } from './army';
import type { Board, Stated } from './board';
import { checkMarkersExist, wrongAnswer, type Verdict } from './check-standard-facts';
import { optionsFor, unitsFor } from './choices';
import { BATTLE_END, begunIn, turnOf } from './clock';
import { zoneOf } from './game';
import { isIn } from './geometry';
import { amountOf, namesIn, other } from './statement';

type Check = (board: Board, fact: Fact, stated: Stated) => Verdict;

const total = (answers: readonly Stated[]): number => answers.reduce((sum, { value }) => sum + amountOf(value), 0);

const type: Check = (board, { type, max = 1000 }, stated) => {
  const { value } = stated;
  if (type === 'flag') return typeof value === 'boolean' ? undefined : wrongAnswer('yes or no');
  if (type === 'count' || type === 'cards') {
    return typeof value === 'number' && value <= max ? undefined : wrongAnswer(`a whole number from 0 to ${max}`);
  }
  if (type === 'choice') return typeof value === 'string' ? undefined : wrongAnswer('one of the options');
  if (!Array.isArray(value)) return wrongAnswer(`a list of ${type}`);
  if (value.length > max) return wrongAnswer(`a list of at most ${max}`);
  const twice = repeatedName(value);
  if (twice) return refuse('named-twice', `${twice} is named twice.`);
  return type === 'markers' ? checkMarkersExist(board, stated) : undefined;
};

const options: Check = (board, fact, { side, tick, value }) => {
  const offered = optionsFor(board, side, fact, tick);
  const ids = offered?.map(({ id }) => id);
  const names = namesIn(value);
  const stray = names.find((name) => ids && !(fact.type === 'units' ? includesName(ids, name) : ids.includes(name)));
  if (stray !== undefined) {
    const choices = offered?.length ? `The choices are ${offered.map(({ name }) => name).join(', ')}.` : 'Nothing can.';
    return refuse(
      'not-an-option',
      `${fact.type === 'markers' ? 'Marker ' : ''}${stray} cannot be named here. ${choices}`,
    );
  }
  // With no list, the army may have fewer units than are asked for; an enemy may also have fewer roles.
  const least = fact.type === 'choices' ? 1 : Math.min(fact.max ?? 1, ids?.length ?? 1);
  return fact.required && Array.isArray(value) && value.length < least ? wrongAnswer(`a list of ${least}`) : undefined;
};

const units: Check = (board, fact, { side, value }) => {
  const offered = fact.type === 'units' ? (unitsFor(board, side, fact) ?? []) : [];
  const { warlord, costliest, prefer = [] } = fact.units ?? {};
  const isOwed = (unit: (typeof offered)[number]): boolean => warlord === true && unitIs(unit, WARLORD);
  const least = Math.min(...offered.filter((unit) => !isOwed(unit)).map(({ points }) => points));
  const owed = offered.filter((unit) => isOwed(unit) || (costliest && !unitIs(unit, ...prefer) && unit.points > least));
  const missing = owed.find(({ name }) => !includesName(namesIn(value), name));
  return missing && refuse('unit-left-out', `${missing.name} must be one of the units named.`);
};

const lastResort: Check = (board, { lastResort }, { side, tick, value }) => {
  const named = (id: string): boolean => namesIn(value).includes(id);
  const markers = board.markers(tick);
  const early = markers.find(
    (each) => lastResort && named(each.id) && isIn(each, zoneOf(board.game, side), lastResort),
  );
  if (!early || markers.every(({ id, zone }) => zone !== undefined || named(id))) return undefined;
  return refuse('not-an-option', `Marker ${early.id} can be named only along with every marker in no man's land.`);
};

const repeats: Check = (board, fact, { side, value }) => {
  const peers = (board.pack.facts ?? []).filter(({ id, group }) => group && group === fact.group && id !== fact.id);
  const taken = [
    ...(fact.once ? board.standing(side, fact.id, BATTLE_END).repeats : []),
    ...peers.flatMap(({ id }) => board.all(side, id).flatMap((each) => namesIn(each.value))),
  ];
  const again = namesIn(value).find((name) => taken.includes(name));
  if (again === undefined) return undefined;
  return refuse(
    'already-named',
    `${fact.type === 'markers' ? 'Marker ' : ''}${again} is already named for this, and counts once.`,
  );
};

const limits: Check = (board, fact, { side, tick, value }) => {
  const answers = board.all(side, fact.id);
  if (amountOf(value) === 0) return undefined;
  const most = fact.type === 'flag' || fact.type === 'choice' ? 1 : (fact.max ?? Infinity);
  const begun = begunIn(board.game, side, tick);
  if (fact.action && total(answers.filter((each) => begunIn(board.game, side, each.tick) === begun)) > most) {
    return refuse(
      'too-many',
      `Only ${most} can start this action in a turn, and round ${Math.ceil(begun / 2)}'s is stated.`,
    );
  }
  if (fact.mostCards && new Set(answers.map(({ subject = '' }) => nameKey(subject))).size > fact.mostCards) {
    return refuse('too-many', `Only ${fact.mostCards} different cards can score this way. Check the card's name.`);
  }
  for (const later of fact.limit === undefined ? [] : answers.filter((each) => each.tick >= tick)) {
    const limit = measure({ board, side, tick: later.tick, span: 'battle', facts: new Set() }, fact.limit ?? 0);
    const sum = total(board.all(side, fact.id, later.tick));
    if (sum > limit) return refuse('too-many', `That makes ${sum} in the battle, and only ${limit} can be by then.`);
  }
  return undefined;
};

const notAhead: Check = ({ pack, game }, fact, { key, side, tick, value }) => {
  if (!fact.notAhead || amountOf(value) === 0) return undefined;
  const facts = Object.fromEntries(Object.entries(game.facts).filter(([each]) => each !== key));
  const { sides } = scoreGame(pack, { ...game, facts, turns: Math.min(game.turns, turnOf(tick)), ending: undefined });
  const [own, theirs] = [sides[side].primary, sides[other(side)].primary];
  return own > theirs
    ? refuse('ahead-on-primary', `This is not for a player ahead on primary VP, ${own} to ${theirs}.`)
    : undefined;
};

/** Checks an answer to one of the pack's facts, on a board that already holds it. */
export function checkAnswer(board: Board, fact: Fact, stated: Stated): Verdict {
  for (const check of [type, options, units, lastResort, repeats, limits, notAhead]) {
    const refusal = check(board, fact, stated);
    if (refusal) return refusal;
  }
  return undefined;
}
