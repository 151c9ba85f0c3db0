import type { ActionOf } from './actions';
import { foul, type Scribe } from './scribe';
import { LOG_LIMITS, type Boon, type Until } from './table';
import { keysOf, nameOf, type Body } from './units';

export const UNTIL_IN_WORDS: Readonly<Record<Until, string>> = {
  'end-of-phase': 'the end of the phase',
  'end-of-turn': 'the end of the turn',
  'end-of-round': 'the end of the round',
  'next-own-turn': "the start of its player's next turn",
  'end-of-battle': 'the end of the battle',
};

function endOf({ clock, rules }: Scribe, until: Until, forceId: string): number {
  const turn = rules.phases.length;
  const next = (length: number): number => (Math.floor(clock.tick / length) + 1) * length;
  return {
    'end-of-phase': clock.tick + 1,
    'end-of-turn': next(turn),
    'end-of-round': next(2 * turn),
    'next-own-turn': next(turn) + (clock.turn === forceId ? turn : 0),
    'end-of-battle': rules.rounds * 2 * turn,
  }[until];
}

/** It names each part of an Attached unit, so it stays with whichever survives, and with passengers. */
export function beginEffect(
  scribe: Scribe,
  body: Body,
  name: string,
  until: Until,
  boon?: Boon,
  forceId: string = scribe.forceId,
): void {
  const endsAt = endOf(scribe, until, forceId);
  const effect = { effectId: scribe.newId(), name, forceId, units: keysOf(body), until, endsAt, boon };
  scribe.write({ type: 'effect-began', effect });
}

export function expireEffects(scribe: Scribe, tick: number): void {
  for (const { effectId, name, endsAt } of scribe.table.effects) {
    if (endsAt > tick) continue;
    scribe.write({ type: 'effect-ended', effectId });
    scribe.say(`${name} ends.`);
  }
}

export function noteEffect(scribe: Scribe, { unit, name, until, boon }: ActionOf<'effect'>): void {
  if (scribe.table.effects.length >= LOG_LIMITS.effects) {
    foul('over-limit', `A battle may have ${LOG_LIMITS.effects} effects at once.`);
  }
  const body = scribe.living(unit);
  beginEffect(scribe, body, name, until, boon);
  scribe.say(`${nameOf(body)} has ${name} until ${UNTIL_IN_WORDS[until]}.`);
}

export function endEffect(scribe: Scribe, { effectId }: ActionOf<'end-effect'>): void {
  const effect = scribe.table.effects.find((each) => each.effectId === effectId);
  if (!effect) foul('unknown-effect', 'No such effect is in play.');
  if (effect.forceId !== scribe.forceId) foul('not-your-effect', `${effect.name} is your opponent's to end.`);
  scribe.write({ type: 'effect-ended', effectId });
  scribe.say(`${effect.name} ends.`);
}
