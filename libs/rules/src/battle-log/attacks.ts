import { COMBAT_LIMITS, Modifiers, type CombatCard, type Resolution, type Weapon } from '../combat';
import { WIDEST_FIRST } from '../combat/circumstances';
import { sameName } from '../crusade/names';
import type { ActionOf } from './actions';
import { isAgile, MOVED } from './movement';
import { counted, foul, present, type Scribe } from './scribe';
import type { Fighter, Roll, Table } from './table';
import { bodyOf, boonsOn, hasDone, isA, isAlive, keysOf, modelsLeft, nameOf, ownStrength, sum } from './units';
import { targetOf, type Body } from './units';
import { callHazards, setBodyWounds } from './wounds';

type Pick = ActionOf<'attack'>['weapons'][number];

const ADDED = [
  'hitModifier',
  'woundModifier',
  'saveModifier',
  'apReduction',
  'damageBonus',
  'damageReduction',
] as const;
const LOWEST = ['criticalHitOn', 'criticalWoundOn', 'damageSetTo'] as const;
const REROLLS = ['rerollHits', 'rerollWounds'] as const;

function combined(all: readonly Modifiers[]): Modifiers {
  const held = all
    .flatMap((each) => Object.entries<unknown>(each))
    .filter(([, value]) => value !== undefined && value !== false);
  const modifiers: Modifiers = Object.fromEntries(held);
  for (const key of ADDED.filter((each) => each in modifiers)) {
    const { minimum = 0, maximum = 0 } = Modifiers.properties[key];
    modifiers[key] = Math.max(minimum, Math.min(maximum, sum(all.map((each) => each[key] ?? 0))));
  }
  for (const key of LOWEST.filter((each) => each in modifiers))
    modifiers[key] = Math.min(...all.flatMap((each) => each[key] ?? []));
  for (const key of REROLLS.filter((each) => each in modifiers))
    modifiers[key] = WIDEST_FIRST.find((which) => all.some((each) => each[key] === which));
  return modifiers;
}

/** How many copies of a weapon are left to use now, and how many its survivors are likely to hold. */
export function copiesLeft(bearer: Fighter, { name, count = 1 }: Weapon): { most: number; likely: number } {
  const used = sum(bearer.used.filter(({ weapon }) => weapon === name).map((volley) => volley.count));
  const held = Math.ceil((count * modelsLeft(bearer)) / ownStrength(bearer));
  return { most: count - used, likely: Math.max(0, held - used) };
}

/** The kind of weapon that the unit may use now, and whether that is Overwatch. */
function licence(scribe: Scribe, body: Body): { kind: Weapon['kind']; overwatch?: boolean } {
  if (boonsOn(scribe.table, body).some(({ overwatch }) => overwatch)) return { kind: 'ranged', overwatch: true };
  if (scribe.clock.phase !== 'fight') {
    scribe.mustBeIn('Shooting', 'own', ['shooting']);
    if (hasDone(body, 'fell-back') && !isAgile(scribe, body))
      foul('cannot-shoot', 'A unit cannot shoot in a turn in which it Fell Back.');
    return { kind: 'ranged' };
  }
  const next = scribe.table.effects
    .flatMap(({ boon, units }) => (boon?.fightsNext ? units.map((key) => scribe.unit(key)) : []))
    .find((unit) => isAlive(unit) && !unit.did.includes('fought'));
  if (next && !keysOf(body).includes(next.key)) foul('out-of-order', `${next.name} fights next.`);
  return { kind: 'melee' };
}

function takeUp(scribe: Scribe, body: Body, kind: Weapon['kind'], pick: Pick): Weapon {
  const bearer = scribe.unit(pick.unit ?? body[0].key);
  const weapon = bearer.weapons?.find(({ name = '' }) => sameName(name, pick.weapon));
  if (!weapon?.name) return foul('unknown-weapon', `${bearer.name} has no weapon named "${pick.weapon}".`);
  if (weapon.kind !== kind)
    foul('wrong-phase', `${weapon.name} is a ${weapon.kind} weapon, and only ${kind} ones are used now.`);
  const oneShot = weapon.abilities?.oneShot;
  const { most, likely } = copiesLeft(bearer, weapon);
  const count = pick.count ?? likely;
  if (count === 0 || count > most) {
    const when = oneShot ? 'in this battle, as it is One Shot' : 'this phase';
    foul('weapon-used', `${bearer.name} has ${pick.count ? most : 0} of ${weapon.name} left to use ${when}.`);
  }
  scribe.write({ type: 'weapon-used', unit: bearer.key, volley: { weapon: weapon.name, count, forGood: oneShot } });
  if (!keysOf(body).includes(bearer.key)) {
    if (bearer.aboard !== body[0].key || !isAlive(bearer))
      foul('unknown-weapon', `${bearer.name} is not with ${nameOf(body)}.`);
    if (oneShot) foul('firing-deck', 'One Shot weapons cannot be used from a Firing Deck.');
    return { ...weapon, count };
  }
  const character = bearer.leads !== undefined || isA([bearer], 'CHARACTER');
  const duels = character && kind === 'melee' && boonsOn(scribe.table, [bearer]).some(({ duellist }) => duellist);
  return { ...weapon, count, character, ...(duels && { abilities: { ...weapon.abilities, precision: true } }) };
}

function checkFiringDeck(scribe: Scribe, [{ key, name, firingDeck = 0 }]: Body): void {
  const passengers = scribe.table.units.filter(({ aboard }) => aboard === key);
  const fired = ({ used }: Fighter): number => sum(used.map(({ count, forGood }) => (forGood ? 0 : count)));
  if (sum(passengers.map(fired)) > firingDeck) {
    foul(
      'firing-deck',
      firingDeck ? `The Firing Deck of ${name} takes ${counted(firingDeck, 'weapon')}.` : `${name} has no Firing Deck.`,
    );
  }
  const few = passengers.find((unit) => fired(unit) > modelsLeft(unit));
  if (few)
    foul('firing-deck', `Each passenger fires one weapon, and ${few.name} has ${counted(modelsLeft(few), 'model')}.`);
}

/** A modified weapon is one copy, so it is used on the first target and not again. */
function cardsOf(body: Body): CombatCard[] {
  return body.flatMap(({ card, used }) => {
    const spent = (name: string): boolean => used.some(({ weapon }) => sameName(weapon, name));
    return card
      ? [{ ...card, honours: card.honours?.filter(({ name, modifications }) => !modifications || !spent(name)) }]
      : [];
  });
}

export function attack(scribe: Scribe, action: ActionOf<'attack'>): void {
  if (!('attacks' in scribe.pack))
    foul('not-in-edition', 'In this edition attacks are rolled at the table. Record the losses.');
  const body = present(scribe.own(action.unit));
  const { kind, overwatch } = licence(scribe, body);
  const target = scribe.enemy(action.target);
  const weapons = action.weapons.map((pick) => takeUp(scribe, body, kind, { ...pick, unit: pick.unit ?? action.unit }));
  checkFiringDeck(scribe, body);
  const { table } = scribe;
  const stationary = kind === 'ranged' && !overwatch && !hasDone(body, 'disembarked', ...MOVED);
  const modifiers = combined([
    { stationary, shortMove: stationary, overwatch, charged: hasDone(body, 'charged') },
    { advanced: hasDone(body, 'advanced') && !isAgile(scribe, body), stealth: target.every(({ stealth }) => stealth) },
    ...boonsOn(table, body).flatMap(({ attacking }) => attacking ?? []),
    ...boonsOn(table, target).flatMap(({ defending }) => defending ?? []),
    action.modifiers ?? {},
  ]);
  const pickedOut = target.flatMap(({ key, groups }) => groups.map(() => key)).indexOf(action.precisionAt ?? '');
  const keywords = [...new Set(body.flatMap((unit) => unit.keywords ?? []))].slice(0, COMBAT_LIMITS.keywords);
  const bearers = new Set(action.weapons.map(({ unit = action.unit }) => unit));
  const title = `${nameOf(body)} ${kind === 'melee' ? 'fights' : overwatch ? 'fires Overwatch at' : 'shoots at'} ${nameOf(target)}`;
  scribe.did(body, kind === 'melee' ? 'fought' : 'shot');
  scribe.say(`${title}.`);
  scribe.call({
    purpose: 'attack',
    title,
    forceId: scribe.forceId,
    // A Leader earns the kill when only its own weapons were used.
    unit: (body.find(({ key }) => bearers.size === 1 && bearers.has(key)) ?? body[0]).key,
    target: target[0].key,
    cause: kind,
    sequence: {
      attack: {
        weapons,
        modifiers,
        attacker: { keywords, cards: cardsOf(body) },
        target: targetOf(table, target),
        ...(pickedOut >= 0 && { precisionGroup: pickedOut }),
      },
    },
  });
  const spent = table.effects.filter(({ boon, units }) => boon?.overwatch && units.includes(body[0].key));
  for (const { effectId } of spent) scribe.write({ type: 'effect-ended', effectId });
}

/** Works effects that began after the target was chosen, such as Go to Ground, into an attack not yet rolled. */
export function restateAttack(scribe: Scribe, { unit, target, sequence }: Roll, effects: Table['effects']): void {
  if (!sequence || !('attack' in sequence) || effects.length === 0) return;
  const fresh = { ...scribe.table, effects };
  const modifiers = combined([
    sequence.attack.modifiers ?? {},
    ...boonsOn(fresh, scribe.living(unit)).flatMap(({ attacking }) => attacking ?? []),
    ...boonsOn(fresh, scribe.living(target)).flatMap(({ defending }) => defending ?? []),
  ]);
  const restated = { ...sequence.attack, modifiers, target: targetOf(scribe.table, scribe.living(target)) };
  scribe.write({ type: 'roll-restated', sequence: { attack: restated } });
}

export function settleSequence(scribe: Scribe, roll: Roll, { woundsLeft, woundsLost, hazardRolls }: Resolution): void {
  const target = scribe.living(roll.target);
  if (woundsLost === 0) scribe.say(`${nameOf(target)} is unharmed.`);
  setBodyWounds(scribe, target, woundsLeft, { cause: roll.cause, by: roll.unit });
  if (hazardRolls === 0) return;
  const body = bodyOf(scribe.table, scribe.unit(roll.unit));
  const armed = ({ weapons = [], used }: Fighter): boolean =>
    weapons.some(({ name, abilities }) => abilities?.hazardous && used.some(({ weapon }) => weapon === name));
  const bearers = body
    .flatMap((unit) => unit.groups.map(() => armed(unit)))
    .flatMap((bears, group) => (bears ? [group] : []));
  callHazards(scribe, body, hazardRolls, bearers.length > 0 ? bearers : undefined);
}
