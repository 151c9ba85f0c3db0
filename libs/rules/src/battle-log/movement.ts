import type { ActionOf } from './actions';
import { cardRulesOf, mustNotBeBarred, testWithCards } from './cards';
import { checkRoom, mustKeepAway } from './deployment';
import { beginEffect } from './effects';
import { counted, foul, present, type Scribe } from './scribe';
import type { Deed, Phase, Roll } from './table';
import { bodyOf, boonsOn, hasDone, isA, keysOf, modelsIn, nameOf, passengersOf, type Body } from './units';
import { bailOut, callHazards } from './wounds';

const MOVES = {
  stay: ['stayed', 'Remains Stationary'],
  normal: ['moved', 'moves'],
  advance: ['advanced', 'Advances'],
  'fall-back': ['fell-back', 'Falls Back'],
} as const;
export const MOVED: Deed[] = ['moved', 'advanced', 'fell-back', 'arrived', 'bailed-out'];
/** Marks the hazard rolls of a Desperate Escape, which a Battle-shock test follows. */
export const ESCAPE = 'Desperate Escape';

function mustBeOpen(scribe: Scribe, what: string, phase: Phase): void {
  scribe.mustBeIn(what, 'own', [phase]);
  if (scribe.table.uses.some(({ closes, at }) => closes && at.tick === scribe.clock.tick)) {
    foul('phase-ending', 'A Stratagem for the end of this phase has been used, so nothing more moves in it.');
  }
}

function escape(scribe: Scribe, body: Body, overEnemies: number): void {
  const { desperateEscape } = scribe.rules;
  if (overEnemies > modelsIn(body))
    foul('too-many-models', `${nameOf(body)} has only ${counted(modelsIn(body), 'model')}.`);
  const crossing = body.every((unit) => isA([unit], 'TITANIC', 'FLY')) ? 0 : overEnemies;
  const dice = body[0].shocked ? modelsIn(body) : crossing;
  if (dice === 0 || !desperateEscape) return;
  if (desperateEscape === 'hazard') callHazards(scribe, body, modelsIn(body), undefined, ESCAPE);
  else testWithCards(scribe, body, ESCAPE, { purpose: 'desperate-escape', dice, needs: 3 });
}

export function move(scribe: Scribe, { unit, move: kind, overEnemies = 0 }: ActionOf<'move'>): void {
  mustBeOpen(scribe, 'Moving', 'movement');
  const body = present(scribe.own(unit));
  if (hasDone(body, 'stayed', ...MOVED)) foul('already-moved', `${nameOf(body)} has moved this turn.`);
  const arrived = scribe.table.units.some(({ did, forceId }) => forceId === scribe.forceId && did.includes('arrived'));
  if (arrived && scribe.rules.reserves.arriveLast)
    foul('out-of-order', 'Units move before Reserves arrive, not after.');
  if (kind === 'stay' && hasDone(body, 'disembarked'))
    foul('already-moved', 'A unit that disembarked counts as moving.');
  if (kind === 'advance') mustNotBeBarred(scribe, body, 'advance', 'it cannot Advance');
  const [deed, words] = MOVES[kind];
  scribe.did(body, deed);
  scribe.say(`${nameOf(body)} ${words}.`);
  if (kind === 'advance') testWithCards(scribe, body, 'Advance roll', { purpose: 'advance', dice: 1 });
  if (kind === 'fall-back') escape(scribe, body, overEnemies);
}

export function bringIn(scribe: Scribe, body: Body, distance: number | undefined): void {
  const { fromRound } = scribe.rules.reserves;
  if (body[0].place !== 'reserves') foul('not-in-reserves', `${nameOf(body)} is not in Reserves.`);
  if (scribe.clock.round < fromRound) foul('too-early', `Reserves arrive from round ${fromRound}.`);
  mustKeepAway(scribe, body, distance);
  scribe.write({ type: 'placed', units: keysOf(body), place: 'battlefield' });
  scribe.did(body, 'arrived');
  scribe.say(
    `${nameOf(body)} arrives ${body[0].starts === 'deep-strike' ? 'by Deep Strike' : 'from Strategic Reserves'}.`,
  );
}

export function arrive(scribe: Scribe, { unit, distance }: ActionOf<'arrive'>): void {
  mustBeOpen(scribe, 'Arriving', 'movement');
  bringIn(scribe, scribe.own(unit), distance);
}

export function embark(scribe: Scribe, { unit, transport: key }: ActionOf<'embark'>): void {
  mustBeOpen(scribe, 'Embarking', 'movement');
  const body = present(scribe.own(unit));
  const [transport] = present(scribe.own(key));
  if (hasDone(body, 'disembarked', 'bailed-out'))
    foul('just-disembarked', 'A unit cannot disembark and embark in one phase.');
  if (!hasDone(body, 'moved', 'advanced', 'fell-back')) foul('move-needed', 'A unit embarks at the end of a move.');
  if (transport.key === body[0].key || passengersOf(scribe.table, body[0].key).length > 0) {
    foul('not-a-transport', `${nameOf(body)} cannot embark in ${transport.name}.`);
  }
  checkRoom(scribe, transport, modelsIn(body));
  scribe.write({ type: 'placed', units: keysOf(body), place: 'embarked', aboard: transport.key });
  scribe.say(`${nameOf(body)} embarks in ${transport.name}.`);
}

export function disembark(scribe: Scribe, { unit, combat }: ActionOf<'disembark'>): void {
  mustBeOpen(scribe, 'Disembarking', 'movement');
  const body = scribe.own(unit);
  if (body[0].aboard === undefined) foul('not-embarked', `${nameOf(body)} is not embarked.`);
  if (hasDone(body, ...MOVED)) foul('just-embarked', 'A unit cannot embark and disembark in one phase.');
  const transport = present(bodyOf(scribe.table, scribe.unit(body[0].aboard)));
  const moved = hasDone(transport, ...MOVED);
  if (hasDone(transport, 'advanced', 'fell-back') || (moved && !scribe.rules.disembarksAfterMove)) {
    foul('transport-moved', `Nobody can leave ${nameOf(transport)} after the move that it made.`);
  }
  if (combat) {
    const terms = scribe.rules.combatDisembark ?? foul('not-in-edition', 'This edition has no Combat Disembark.');
    if (moved)
      foul(
        'transport-moved',
        `A Combat Disembark is from a Transport that has not moved, and ${nameOf(transport)} has.`,
      );
    bailOut(scribe, body, terms, `makes a Combat Disembark from ${nameOf(transport)}`);
    return;
  }
  scribe.write({ type: 'placed', units: keysOf(body), place: 'battlefield' });
  scribe.did(body, moved ? 'bailed-out' : 'disembarked');
  scribe.say(`${nameOf(body)} disembarks from ${nameOf(transport)}.`);
}

export const isAgile = (scribe: Scribe, body: Body): boolean => boonsOn(scribe.table, body).some(({ agile }) => agile);

export function callCharge(
  scribe: Scribe,
  body: Body,
  target: Body,
  terms: Pick<Roll, 'needs' | 'modifier' | 'most'>,
): void {
  if (hasDone(body, 'declared-charge')) foul('already-charged', `${nameOf(body)} has declared a charge this turn.`);
  scribe.did(body, 'declared-charge');
  testWithCards(scribe, body, `charge at ${nameOf(target)}`, { purpose: 'charge', dice: 2, ...terms });
}

export function charge(scribe: Scribe, { unit, target, needs, modifier }: ActionOf<'charge'>): void {
  mustBeOpen(scribe, 'Charging', 'charge');
  const body = present(scribe.own(unit));
  const rebounds = cardRulesOf(scribe.rules, body).some(({ chargesAfterFallBack }) => chargesAfterFallBack);
  if ((hasDone(body, 'advanced') || (hasDone(body, 'fell-back') && !rebounds)) && !isAgile(scribe, body)) {
    foul('cannot-charge', 'A unit cannot charge in a turn in which it Advanced or Fell Back.');
  }
  if (hasDone(body, 'bailed-out'))
    foul(
      'cannot-charge',
      'A unit cannot charge after a Combat Disembark, or leaving a Transport that moved or was destroyed.',
    );
  callCharge(scribe, body, scribe.enemy(target), { needs, modifier });
}

export function settleCharge(scribe: Scribe, { unit, needs = 0, most = Infinity, forceId }: Roll, total: number): void {
  const body = scribe.living(unit);
  const reach = Math.min(total, most);
  scribe.say(`${nameOf(body)} needs ${needs} and has ${reach}: the charge ${reach >= needs ? 'succeeds' : 'fails'}.`);
  if (reach < needs) return;
  scribe.did(body, 'charged');
  if (cardRulesOf(scribe.rules, body).some(({ bars }) => bars === 'charge-bonus')) return;
  const { chargersFightFirst, intervenersFightFirst } = scribe.rules;
  if (scribe.clock.turn === forceId ? chargersFightFirst : intervenersFightFirst)
    beginEffect(scribe, body, 'Fights First', 'end-of-turn', undefined, forceId);
}
