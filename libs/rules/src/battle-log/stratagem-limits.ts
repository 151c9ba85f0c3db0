import { sameName } from '../crusade/names';
import { mustNotBeBarred } from './cards';
import type { CoreStratagem } from './packs';
import { foul, type Scribe } from './scribe';
import type { Deed, Use } from './table';
import { hasDone, isA, nameOf, type Body } from './units';

const DONE: Partial<Record<Deed, string>> = {
  'fell-back': 'Fallen Back',
  advanced: 'Advanced',
  stayed: 'Remained Stationary',
};

function checkTiming(
  scribe: Scribe,
  { id, sameAs = id, name, turn, phases, moment, once, fromRound = 1 }: CoreStratagem,
): void {
  scribe.mustBeIn(name, turn, phases);
  const { clock, table } = scribe;
  if (clock.round < fromRound) foul('too-early', `${name} cannot be used before round ${fromRound}.`);
  const begun = table.units.some(({ did, forceId }) => forceId === clock.turn && did.includes('shot'));
  if (moment === 'start' && begun) foul('wrong-phase', `${name} is for the start of the phase, before any unit acts.`);
  const within = ({ at }: Use): boolean =>
    once === 'battle' ||
    (once === 'turn' ? at.round === clock.round && at.turn === clock.turn : at.tick === clock.tick);
  if (table.uses.some((use) => use.forceId === scribe.forceId && sameName(use.stratagem, sameAs) && within(use))) {
    foul('stratagem-used', `A player can use ${name} once a ${once ?? 'phase'}, and ${scribe.name()} has.`);
  }
}

function checkTarget(
  scribe: Scribe,
  { name, anyOf, noneOf = [], unless = [], after, notAfter = [] }: CoreStratagem,
  body: Body,
): void {
  const unit = nameOf(body);
  if (body[0].shocked) foul('battle-shocked', `${unit} is Battle-shocked, so its player cannot use Stratagems on it.`);
  mustNotBeBarred(scribe, body, 'stratagems', 'its player cannot use Stratagems on it');
  if (body[0].place === 'embarked') foul('not-on-battlefield', `${unit} is embarked, so no Stratagem can affect it.`);
  const targeted = scribe.table.uses.some(
    ({ units, at }) => at.tick === scribe.clock.tick && body.some(({ key }) => units.includes(key)),
  );
  if (targeted && scribe.rules.oneStratagemEachUnit) {
    foul('unit-targeted', `A player targets a unit with one Stratagem a phase, and ${unit} has had one.`);
  }
  if (anyOf && !isA(body, ...anyOf)) foul('keyword-needed', `${name} is only for ${anyOf.join(' or ')} units.`);
  if (isA(body, ...noneOf) && !isA(body, ...unless))
    foul('keyword-barred', `${name} is not for ${noneOf.join(' or ')} units.`);
  if (after && !hasDone(body, after))
    foul('not-eligible', `${name} is for a unit that has ${DONE[after] ?? after} this turn.`);
  const barred = notAfter.find((deed) => hasDone(body, deed));
  if (barred) foul('not-eligible', `${name} is not for a unit that has ${DONE[barred] ?? barred} this turn.`);
}

/** Refuses a Stratagem that the acting side cannot use now. */
export function checkStratagem(scribe: Scribe, stratagem: CoreStratagem, body: Body | undefined): void {
  checkTiming(scribe, stratagem);
  if (body) checkTarget(scribe, stratagem, body);
  const held = scribe.table.players.find(({ forceId }) => forceId === scribe.forceId)?.cp ?? 0;
  if (stratagem.cp > held)
    foul('too-few-cp', `${stratagem.name} costs ${stratagem.cp}CP; ${scribe.name()} has ${held}.`);
}
