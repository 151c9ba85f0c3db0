import { Value } from '@sinclair/typebox/value';
import { repeatedName, sameName } from '../../crusade/names';
import { refuse, type Refused } from '../../refusal';
import { HOLDS, MARKER_MOVED } from '../pack/fact';
import { factIn } from '../pack/pack';
import { Point } from '../pack/parts';
import { unitNamed } from './army';
import type { Board, Stated } from './board';
import { endOf, inTurn, SETUP, startOf, turnOf } from './clock';
import { distance } from './geometry';
import { lossesOf } from './losses';
import { Casualty, namesIn, other, SIDES } from './statement';

export type Verdict = Refused | undefined;

export const wrongAnswer = (expected: string): Refused => refuse('wrong-answer', `The answer must be ${expected}.`);
export const wrongMoment = (detail: string): Refused => refuse('wrong-moment', detail);

export function checkMarkersExist(board: Board, { value, tick }: Stated): Verdict {
  if (!Array.isArray(value)) return wrongAnswer('a list of markers');
  const twice = repeatedName(value);
  if (twice) return refuse('named-twice', `Marker ${twice} is named twice.`);
  const present = board.markers(tick).map(({ id }) => id);
  const absent = value.find((id) => !present.includes(id));
  if (absent === undefined) return undefined;
  return board.mission?.map?.markers.some(({ id }) => id === absent)
    ? refuse('marker-removed', `Marker ${absent} has been removed from the battlefield by then.`)
    : refuse('unknown-marker', `${board.mission?.name ?? 'The mission'} has no marker ${absent}.`);
}

export function checkHolds(board: Board, stated: Stated): Verdict {
  const { side, tick, value } = stated;
  if (!inTurn(tick) || (tick === startOf(turnOf(tick)) && tick > 1)) {
    return wrongMoment(
      'Markers are stated at the end of a Command phase or a turn, which also serves for what follows.',
    );
  }
  const claimed = namesIn(board.at(other(side), HOLDS, tick)?.value);
  const both = namesIn(value).find((id) => claimed.includes(id));
  if (both)
    return refuse('marker-held-by-both', `Marker ${both} cannot be held by both sides: the opponent has claimed it.`);
  const denied = namesIn(value).find((id) => board.denied(side, tick).includes(id));
  if (denied) return refuse('marker-denied', `The opponent has put marker ${denied} beyond your control for good.`);
  return checkMarkersExist(board, stated);
}

export function checkMove(board: Board, { key, side, subject, tick, value }: Stated): Verdict {
  const { map, moveWithin, name = 'The mission' } = board.mission ?? {};
  const marker = map?.markers.find(({ id }) => id === subject);
  if (!map || !moveWithin || !marker?.label) return refuse('marker-fixed', `${name} does not let that marker move.`);
  if (tick !== SETUP) return wrongMoment('Markers are moved before the battle.');
  if (!Value.Check(Point, value) || value.x > map.width || value.y > map.height)
    return wrongAnswer('a point on the table');
  if (distance(marker, value) > moveWithin) {
    return refuse('marker-too-far', `Marker ${marker.id} must stay within ${moveWithin}" of where it began.`);
  }
  const moves = SIDES.flatMap((each) => board.all(each, MARKER_MOVED)).filter((move) => move.key !== key);
  if (moves.some((move) => move.subject === subject))
    return refuse('marker-moved', `Marker ${marker.id} has moved already.`);
  const labels = moves.flatMap((move) =>
    move.side === side ? map.markers.filter(({ id }) => id === move.subject) : [],
  );
  if (!labels.some(({ label }) => label === marker.label)) return undefined;
  return refuse('marker-moved', `Each player moves only one marker labelled ${marker.label}.`);
}

export function checkCasualty(board: Board, { key, side, tick, value }: Stated): Verdict {
  if (!Value.Check(Casualty, value)) return wrongAnswer('a casualty, with its unit and cause');
  if (inTurn(tick) && tick !== endOf(turnOf(tick))) return wrongMoment('A casualty is stated for the end of its turn.');
  if (value.by && ['morale', 'reserves'].includes(value.cause)) {
    return refuse('casualty-impossible', 'No unit gets the credit for models that fled or never arrived.');
  }
  const tags = (value.tags ?? []).map((id) => ({ id, tag: factIn(board.pack, id) }));
  const unknown = tags.find(({ tag }) => tag?.type !== 'tag');
  if (unknown) return refuse('unknown-tag', `${board.pack.name} has no tag called ${unknown.id}.`);
  const group = repeatedName(tags.flatMap(({ tag }) => tag?.group ?? []));
  if (group) {
    const rivals = tags.flatMap(({ id, tag }) => (tag?.group === group ? id : []));
    return refuse('casualty-impossible', `A casualty can have only one of ${rivals.join(' and ')}.`);
  }

  const ofUnit = lossesOf(board, side).filter((loss) => sameName(loss.unit, value.unit) && !loss.returned);
  if (!value.survives && !value.returned && ofUnit.some((loss) => !loss.survives && loss.key !== key)) {
    const advice =
      'If it came back, say so on the earlier casualty; if this is another unit, give it a name of its own.';
    return refuse('already-destroyed', `${value.unit} is already recorded as destroyed. ${advice}`);
  }
  const listed = unitNamed(board.game.armies[side], value.unit);
  const lost = ofUnit.reduce((sum, { models }) => sum + models, 0);
  if (!listed || lost <= listed.models) return undefined;
  return refuse('casualty-impossible', `${listed.name} has ${listed.models} models, and cannot lose ${lost} for good.`);
}
