import { includesName, sameName } from '../crusade/names';
import type { ActionOf } from './actions';
import { isAgile } from './movement';
import { foul, present, type Scribe } from './scribe';
import type { Roll } from './table';
import { hasDone, isA, isAlive, nameOf, type Body } from './units';
import { callMortalWounds } from './wounds';

function psyker(scribe: Scribe, what: string, turn: 'own' | 'enemy', key: string): Body {
  if (!scribe.rules.phases.includes('psychic')) foul('not-in-edition', 'This edition has no Psychic phase.');
  scribe.mustBeIn(what, turn, ['psychic']);
  const body = present(scribe.own(key));
  return isA(body, 'PSYKER') ? body : foul('keyword-needed', `${nameOf(body)} is not a PSYKER.`);
}

export function manifest(scribe: Scribe, { unit, power, warpCharge, modifier }: ActionOf<'psychic'>): void {
  const body = psyker(scribe, 'A Psychic test', 'own', unit);
  const exempt = isA(body, ...(scribe.rules.castersAfterFallBack ?? [])) || isAgile(scribe, body);
  if (hasDone(body, 'fell-back') && !exempt)
    foul('cannot-manifest', `${nameOf(body)} Fell Back, so it tries no powers this turn.`);
  const earlier = scribe.table.powers.filter((each) => sameName(each.power, power));
  const rises = includesName(scribe.rules.risingPowers ?? [], power);
  if (earlier.some((each) => !rises || each.unit === body[0].key)) {
    foul('power-tried', `${power} has been tried ${rises ? 'by this psyker ' : ''}this phase.`);
  }
  const needs = warpCharge + earlier.length;
  scribe.test(body, `Psychic test for ${power}`, { purpose: 'psychic', dice: 2, needs, modifier, rule: power });
}

export function settlePsychic(
  scribe: Scribe,
  { unit, needs = 0, rule = '' }: Roll,
  total: number,
  dice: number[],
): void {
  const body = scribe.living(unit);
  const fate = total >= needs ? 'manifested' : 'failed';
  scribe.write({ type: 'power', power: { power: rule, unit: body[0].key, total, fate } });
  scribe.say(
    `${nameOf(body)} rolls ${total} against warp charge ${needs}: ${rule} ${total >= needs ? 'is manifested' : 'fails'}.`,
  );
  if (dice.every((die) => die === 1) || dice.every((die) => die === 6)) {
    scribe.say(`${nameOf(body)} suffers Perils of the Warp.`);
    callMortalWounds(scribe, body, 'Perils of the Warp', 'D3', { cause: 'psychic' });
  }
}

export function deny(scribe: Scribe, { unit, modifier }: ActionOf<'deny'>): void {
  const body = psyker(scribe, 'Deny the Witch', 'enemy', unit);
  const power = scribe.table.powers.at(-1);
  if (!power || power.fate === 'failed' || !isAlive(scribe.unit(power.unit))) {
    foul('nothing-to-deny', 'No power has just been manifested.');
  }
  if (power.fate !== 'manifested') foul('already-denied', 'Only one attempt can be made to deny each power.');
  scribe.test(body, `Deny the Witch against ${power.power}`, {
    purpose: 'deny',
    dice: 2,
    needs: power.total + 1,
    modifier,
  });
}

export function settleDenial(scribe: Scribe, { unit, needs = 0 }: Roll, total: number): void {
  const power = scribe.table.powers.at(-1);
  if (!power) return;
  scribe.write({ type: 'power', power: { ...power, fate: total >= needs ? 'denied' : 'not-denied' }, replaces: true });
  const outcome = total >= needs ? 'denies' : 'does not deny';
  scribe.say(`${scribe.unit(unit).name} rolls ${total} against ${power.total}, and ${outcome} ${power.power}.`);
}
