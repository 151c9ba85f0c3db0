import { COMBAT_LIMITS } from '../combat';
import { nameKey } from '../crusade/names';
import type { ActionOf } from './actions';
import { grantedAbilities, mustNotBeBarred } from './cards';
import { counted, foul, present, type Scribe } from './scribe';
import type { FieldedUnit, Fighter } from './table';
import { bodiesOf, hasDone, isA, modelsIn, nameOf, ownStrength, passengersOf, sum, type Body } from './units';

function fighterOf({ forceId, rules }: Scribe, unit: FieldedUnit, army: readonly FieldedUnit[]): Fighter {
  const { starts, aboard } = army.find(({ key }) => key === unit.leads) ?? unit;
  const waits = starts === 'strategic-reserves' || starts === 'deep-strike';
  const place = aboard === undefined ? (waits ? 'reserves' : 'battlefield') : 'embarked';
  const woundsLeft = unit.groups.map(({ models, wounds }) => new Array<number>(models).fill(wounds));
  const parts = army.filter(({ key, leads = key }) => leads === (unit.leads ?? unit.key));
  const lasting = rules.attachedForGood && parts.length > 1 && { lastingStrength: sum(parts.map(ownStrength)) };
  const fielded = { ...unit, ...grantedAbilities(rules, unit), ...lasting };
  return { ...fielded, starts, aboard, forceId, place, woundsLeft, did: [], used: [] };
}

function checkUnit(scribe: Scribe, unit: Fighter): void {
  const { units } = scribe.table;
  if (units.some((other) => other !== unit && other.key === unit.key)) {
    foul('duplicate-unit', `Two units have the key "${unit.key}".`);
  }
  if (unit.unitId && units.some((other) => other !== unit && other.unitId === unit.unitId)) {
    foul('duplicate-unit', `${unit.name} is fielded twice.`);
  }
  const names = (unit.weapons ?? []).map(({ name = '' }) => nameKey(name));
  if (names.includes('') || new Set(names).size < names.length) {
    foul('weapon-names', `Each weapon of ${unit.name} needs a name of its own.`);
  }
  if (unit.leads === undefined) return;
  scribe.own(unit.leads);
  const bodyguard = scribe.unit(unit.leads);
  if (scribe.rules.leaders === 0) foul('not-in-edition', 'Characters do not join units in this edition.');
  if (!isA([unit], 'CHARACTER')) foul('not-a-leader', `${unit.name} is not a CHARACTER, so it cannot lead.`);
  if (bodyguard.leads !== undefined) foul('not-a-leader', `${bodyguard.name} is a Leader, so it cannot be led.`);
  for (const part of [unit, bodyguard]) mustNotBeBarred(scribe, [part], 'attaching', 'it fights unattached');
}

export function checkRoom(scribe: Scribe, transport: Fighter, boarding: number): void {
  const { name, capacity } = transport;
  if (!capacity) foul('not-a-transport', `${name} has no transport capacity.`);
  const models = boarding + modelsIn(passengersOf(scribe.table, transport.key).flat());
  if (models > capacity) foul('transport-full', `${name} carries ${counted(capacity, 'model')}, not ${models}.`);
}

function checkBody(scribe: Scribe, body: Body): void {
  const [{ starts, aboard }] = body;
  const { leaders } = scribe.rules;
  if (body.length - 1 > leaders) foul('too-many-leaders', `A unit can have ${counted(leaders, 'Leader')} at most.`);
  const { models, wounds } = COMBAT_LIMITS;
  if (modelsIn(body) > models || sum(body.flatMap(({ woundsLeft }) => woundsLeft.flat())) > wounds) {
    foul(
      'over-limit',
      `A unit with its Leaders may have ${models} models and ${wounds} wounds; ${nameOf(body)} has more.`,
    );
  }
  if (new Set(['CHARACTER', ...body.flatMap(({ keywords = [] }) => keywords)]).size > COMBAT_LIMITS.keywords) {
    foul('over-limit', `A unit with its Leaders may have ${COMBAT_LIMITS.keywords} different keywords.`);
  }
  if (starts === 'deep-strike' && !body.every(({ deepStrike }) => deepStrike)) {
    foul('ability-needed', `Every model of ${nameOf(body)} needs Deep Strike.`);
  }
  if (starts === 'infiltrating' && !body.every(({ infiltrators }) => infiltrators)) {
    foul('ability-needed', `Every model of ${nameOf(body)} needs Infiltrators.`);
  }
  if (aboard === undefined) return;
  const [transport] = scribe.own(aboard);
  if (transport.aboard !== undefined) foul('not-a-transport', `${transport.name} is itself embarked.`);
  checkRoom(scribe, transport, 0);
}

function mustBeDeploying({ table }: Scribe): void {
  if (table.first) foul('wrong-phase', 'Deployment is over: the first turn has been decided.');
}

export function field(scribe: Scribe, { units }: ActionOf<'field'>): void {
  const { forceId } = scribe;
  mustBeDeploying(scribe);
  if (units.length === 0) foul('no-units', 'An army needs at least one unit.');
  const army = units.map((unit) => fighterOf(scribe, unit, units));
  scribe.write({ type: 'fielded', forceId, units: army });
  for (const unit of army) checkUnit(scribe, unit);
  for (const body of bodiesOf(scribe.table)) if (body[0].forceId === forceId) checkBody(scribe, body);
  const waiting = army.filter(({ place }) => place === 'reserves').length;
  scribe.say(`${scribe.name()} fields ${counted(army.length, 'unit')}${waiting ? `, ${waiting} in Reserves` : ''}.`);
}

export function nameFirst(scribe: Scribe, { first }: ActionOf<'first-turn'>): void {
  const { players, units } = scribe.table;
  mustBeDeploying(scribe);
  if (!players.some(({ forceId }) => forceId === first)) foul('not-in-battle', 'That force is not in this battle.');
  const absent = players.find(({ forceId }) => !units.some((unit) => unit.forceId === forceId));
  if (absent) foul('army-needed', `${scribe.name(absent.forceId)} has not fielded its army.`);
  scribe.write({ type: 'goes-first', forceId: first });
  scribe.say(`${scribe.name(first)} has the first turn.`);
}

export function mustKeepAway(scribe: Scribe, body: Body, distance: number | undefined): void {
  const { beyond } = scribe.rules.reserves;
  if (distance !== undefined && distance <= beyond) {
    foul('too-close', `${nameOf(body)} must be more than ${beyond}" from every enemy model, not ${distance}".`);
  }
}

export function scout(scribe: Scribe, { unit, inches, distance }: ActionOf<'scout'>): void {
  const { table, forceId } = scribe;
  if (!table.first || table.clock)
    foul('wrong-phase', 'Scouts move once the first turn is decided, and before it begins.');
  const body = present(scribe.own(unit));
  const riders = isA(body, 'DEDICATED TRANSPORT') ? passengersOf(table, body[0].key).flat() : [];
  const reach = Math.max(
    ...[body, riders].map((units) => (units.length > 0 ? Math.min(...units.map(({ scouts = 0 }) => scouts)) : 0)),
  );
  if (reach === 0) foul('ability-needed', `Every model of ${nameOf(body)} needs Scouts.`);
  if (inches > reach) foul('too-far', `${nameOf(body)} has Scouts ${reach}".`);
  if (hasDone(body, 'scouted')) foul('already-moved', `${nameOf(body)} has made its Scouts move.`);
  if (table.first === forceId && table.units.some((each) => each.forceId !== forceId && each.did.includes('scouted'))) {
    foul('out-of-order', 'The player with the first turn moves their Scouts first.');
  }
  mustKeepAway(scribe, body, distance);
  scribe.did(body, 'scouted');
  scribe.say(`${nameOf(body)} scouts ${inches}".`);
}
