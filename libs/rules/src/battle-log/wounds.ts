import { COMBAT_LIMITS } from '../combat';
import { expressionOf } from '../dice';
import type { ActionOf } from './actions';
import type { Bailing } from './packs';
import { counted, foul, present, type Scribe } from './scribe';
import type { Cause, Fighter } from './table';
import { isAlive, keysOf, modelsIn, modelsLeft, nameOf, passengersOf, sum, targetOf, type Body } from './units';

export interface Blame {
  readonly cause?: Cause;
  readonly by?: string;
}

export function callHazards(scribe: Scribe, body: Body, rolls: number, bearers?: number[], rule?: string): void {
  const hazards = { target: targetOf(scribe.table, body), rolls: Math.min(rolls, COMBAT_LIMITS.attacks), bearers };
  scribe.test(body, 'hazard rolls', { purpose: 'hazard', target: body[0].key, sequence: { hazards }, rule });
}

export function bailOut(scribe: Scribe, body: Body, { costs, shocks }: Bailing, words: string): void {
  scribe.write({ type: 'placed', units: keysOf(body), place: 'battlefield' });
  scribe.did(body, 'bailed-out');
  if (shocks) scribe.write({ type: 'shocked', units: keysOf(body), shocked: true });
  scribe.say(`${nameOf(body)} ${words}${shocks ? ', Battle-shocked' : ''}.`);
  if (costs === 'hazard') callHazards(scribe, body, modelsIn(body));
  else scribe.test(body, 'escape from the wreck', { purpose: 'wreck', dice: modelsIn(body), needs: 2 });
}

function abandon(scribe: Scribe, transport: Fighter, blame: Blame): void {
  for (const body of passengersOf(scribe.table, transport.key)) {
    if (transport.place === 'reserves') lose(scribe, body, { models: modelsIn(body) }, blame);
    else bailOut(scribe, body, scribe.rules.wreck, 'bails out');
  }
}

export function setWounds(scribe: Scribe, unit: Fighter, woundsLeft: number[][], blame: Blame): void {
  const lost = sum(unit.woundsLeft.flat()) - sum(woundsLeft.flat());
  if (woundsLeft.join() === unit.woundsLeft.join()) return;
  scribe.write({ type: 'wounds', unit: unit.key, woundsLeft });
  const models = modelsLeft(unit) - modelsLeft(scribe.unit(unit.key));
  if (models <= 0) {
    if (lost > 0) scribe.say(`${unit.name} loses ${counted(lost, 'wound')}.`);
    return;
  }
  const fallen = unit.groups.filter((_, group) =>
    unit.woundsLeft[group]?.some((left, place) => left > 0 && !woundsLeft[group]?.[place]),
  );
  const survives = isAlive(scribe.unit(unit.key));
  const by = blame.by !== undefined && scribe.unit(blame.by).forceId !== unit.forceId ? blame.by : undefined;
  const wounds = Math.max(...fallen.map((group) => group.wounds));
  const casualty = { casualtyId: scribe.newId(), unit: unit.key, models, wounds, survives, by, at: scribe.clock };
  scribe.write({ type: 'casualty', casualty: { ...casualty, cause: blame.cause ?? 'other' } });
  scribe.say(survives ? `${unit.name} loses ${counted(models, 'model')}.` : `${unit.name} is destroyed.`);
  if (!survives) abandon(scribe, unit, blame);
}

/** Takes the wounds of all a body's groups, in order. */
export function setBodyWounds(scribe: Scribe, body: Body, groups: readonly number[][], blame: Blame): void {
  const rest = [...groups];
  for (const unit of body) setWounds(scribe, unit, rest.splice(0, unit.groups.length), blame);
}

/** Hurt models go first, and Leaders last. */
export function lose(
  scribe: Scribe,
  body: Body,
  { models = 0, wounds = 0 }: { models?: number; wounds?: number },
  blame: Blame,
): void {
  const groups = body.flatMap((unit, part) =>
    unit.groups.map((group, index) =>
      (unit.woundsLeft[index] ?? []).map((left) => ({
        left,
        rank: (part > 0 ? 2 : 0) + (left < group.wounds ? 0 : 1),
      })),
    ),
  );
  const queue = groups.flat().filter(({ left }) => left > 0);
  let owed = wounds;
  for (const [place, model] of queue.sort((a, b) => a.rank - b.rank).entries()) {
    const taken = place < models ? model.left : Math.min(owed, model.left);
    if (place >= models) owed -= taken;
    model.left -= taken;
  }
  setBodyWounds(
    scribe,
    body,
    groups.map((group) => group.map(({ left }) => left)),
    blame,
  );
}

export function callMortalWounds(
  scribe: Scribe,
  body: Body,
  rule: string,
  amount: number | string,
  blame: Blame,
): void {
  if (amount === 0) return;
  const by = blame.by === undefined ? undefined : scribe.unit(blame.by);
  const roll = {
    purpose: 'mortal-wounds',
    title: `${rule}: mortal wounds on ${nameOf(body)}`,
    forceId: (by ?? body[0]).forceId,
    unit: by?.key,
    target: body[0].key,
    cause: blame.cause,
  } as const;
  if ('attacks' in scribe.pack) {
    scribe.call({ ...roll, sequence: { mortalWounds: { name: rule, amount, target: targetOf(scribe.table, body) } } });
  } else if (expressionOf(amount).count === 0) lose(scribe, body, { wounds: Number(amount) }, blame);
  else scribe.call({ ...roll, rule: String(amount), dice: expressionOf(amount).count });
}

export function dealMortalWounds(scribe: Scribe, { unit, by, rule, amount, cause }: ActionOf<'mortal-wounds'>): void {
  scribe.mustBeIn('Dealing mortal wounds', 'either');
  const body = present(scribe.living(unit));
  scribe.say(`${rule} deals ${amount} mortal ${amount === 1 ? 'wound' : 'wounds'} to ${nameOf(body)}.`);
  callMortalWounds(scribe, body, rule, amount, { by, cause });
}

export function recordLosses(scribe: Scribe, { unit, by, cause, models = 0, wounds = 0 }: ActionOf<'losses'>): void {
  scribe.mustBeIn('Recording losses', 'either');
  const named = scribe.unit(unit);
  const whole = present(scribe.living(unit));
  const body: Body = named.leads === undefined ? whole : [named];
  if (models + wounds === 0) foul('no-losses', 'State the models or the wounds that were lost.');
  if (models > modelsIn(body)) foul('too-many-models', `${nameOf(body)} has only ${counted(modelsIn(body), 'model')}.`);
  if (by !== undefined) scribe.say(`${scribe.unit(by).name} strikes ${nameOf(body)}.`);
  lose(scribe, body, { models, wounds }, { by, cause });
}

export function recover(scribe: Scribe, { unit: key, models = 0, wounds = 0 }: ActionOf<'recover'>): void {
  scribe.mustBeIn('Recovering', 'either');
  scribe.own(key);
  const unit = scribe.unit(key);
  let [returning, healing] = [models, wounds];
  const woundsLeft = unit.groups.map((group, index) =>
    (unit.woundsLeft[index] ?? []).map((left) => {
      if (left === 0) return returning-- > 0 ? group.wounds : 0;
      const healed = Math.min(healing, group.wounds - left);
      healing -= healed;
      return left + healed;
    }),
  );
  if (returning > 0) foul('too-many-models', `${unit.name} cannot go above its Starting Strength.`);
  const regained = sum(woundsLeft.flat()) - sum(unit.woundsLeft.flat());
  if (regained === 0) foul('nothing-to-recover', `That would give ${unit.name} nothing back.`);
  scribe.write({ type: 'wounds', unit: key, woundsLeft });
  scribe.say(`${unit.name} regains ${models > 0 ? counted(models, 'model') : counted(regained, 'wound')}.`);
}
