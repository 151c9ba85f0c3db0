import { findEntry } from '../crusade/names';
import type { ActionOf } from './actions';
import { beginEffect } from './effects';
import { mustOweTest } from './morale';
import { bringIn, callCharge } from './movement';
import type { CoreStratagem } from './packs';
import { prepareReroll } from './rolls';
import { foul, present, type Scribe } from './scribe';
import { checkStratagem } from './stratagem-limits';
import type { Fighter } from './table';
import { hasDone, isA, keysOf, modelsIn, nameOf, type Body } from './units';

type Asked = ActionOf<'stratagem'>;

/** One from an army's own rules is paid for and limited like the others, and the players resolve it. */
function stratagemOf({ rules }: Scribe, { stratagem: name, cp }: Asked): CoreStratagem {
  const core = findEntry(rules.stratagems, name);
  if (core) {
    const most = core.cp + (rules.costRisesBy ?? Infinity);
    if (cp !== undefined && cp > most) foul('cost-capped', `${core.name} can cost ${most}CP at most.`);
    return { ...core, cp: cp ?? core.cp };
  }
  if (cp === undefined)
    foul('unknown-stratagem', `"${name}" is not a core Stratagem of this edition. State its cost in cp.`);
  return { id: name, name, summary: name, cp, turn: 'either' };
}

function strike(scribe: Scribe, { id, name, mortalWounds }: CoreStratagem, body: Body, target: Body): void {
  if (!mortalWounds) return;
  const toughness = Math.max(...body.flatMap(({ groups }) => groups.map((group) => group.toughness)));
  const { dice, on: needs, most } = mortalWounds;
  const count = typeof dice === 'number' ? dice : { toughness, models: modelsIn(body) }[dice];
  scribe.test(body, name, { purpose: 'impact', target: target[0].key, dice: count, needs, most, rule: id });
}

function intervene(scribe: Scribe, { name, chargeCap }: CoreStratagem, body: Body, { target, needs }: Asked): void {
  const enemy = scribe.enemy(target);
  if (!chargeCap && !hasDone(enemy, 'charged'))
    foul('not-eligible', `${name} is against a unit that has charged this phase.`);
  if (needs === undefined) foul('needs-needed', `${name} needs the charge roll that would reach, in needs.`);
  callCharge(scribe, body, enemy, { needs, most: chargeCap });
}

/** Only one Character duels: the one named, or else the unit's first. */
function duellistOf(body: Body, { unit }: Asked): Fighter {
  const characters = body.filter((part) => isA([part], 'CHARACTER'));
  return characters.find(({ key }) => key === unit) ?? characters[0] ?? body[0];
}

function resolve(scribe: Scribe, stratagem: CoreStratagem, body: Body, asked: Asked): void {
  const { name, does, boon } = stratagem;
  if (does !== 'arrive' && (does ?? boon)) present(body);
  if (boon) beginEffect(scribe, boon.duellist ? [duellistOf(body, asked)] : body, name, 'end-of-phase', boon);
  if (does === 'arrive') bringIn(scribe, body, asked.distance);
  if (does === 'overwatch') beginEffect(scribe, body, name, 'end-of-phase', { overwatch: true });
  if (does === 'charge') intervene(scribe, stratagem, body, asked);
  if (does === 'mortal-wounds') strike(scribe, stratagem, body, scribe.enemy(asked.target));
  if (does === 'pass-test') {
    mustOweTest(scribe, body);
    scribe.did(body, 'tested');
  }
  if (does === 'fight-next') {
    if (!scribe.table.units.some(({ forceId, did }) => forceId !== scribe.forceId && did.includes('fought'))) {
      foul('not-eligible', `${name} is used after an enemy unit has fought.`);
    }
    beginEffect(scribe, body, name, 'end-of-phase', { fightsNext: true });
  }
}

export function useStratagem(scribe: Scribe, asked: Asked): void {
  const { forceId } = scribe;
  const stratagem = stratagemOf(scribe, asked);
  const { id, sameAs = id, name, cp, does, boon, moment } = stratagem;
  scribe.mustBeIn(name, stratagem.turn, stratagem.phases);
  const reroll = does === 're-roll' ? prepareReroll(scribe, asked.reroll) : undefined;
  const body = reroll?.body ?? ((does ?? boon ?? asked.unit) ? scribe.own(asked.unit) : undefined);
  checkStratagem(scribe, stratagem, body);
  scribe.write({ type: 'cp', forceId, by: 0 - cp });
  const use = { forceId, stratagem: sameAs, units: keysOf(body ?? []), at: scribe.clock, closes: moment === 'end' };
  scribe.write({ type: 'stratagem-used', use });
  scribe.say(`${scribe.name()} spends ${cp}CP on ${name}${body ? ` for ${nameOf(body)}` : ''}.`);
  if (reroll) reroll.reroll();
  else if (body) resolve(scribe, stratagem, body, asked);
}
