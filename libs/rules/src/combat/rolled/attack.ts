import { woundTestOf, type Batch, type Pool } from '../batch';
import { NEVER } from '../defence';
import { holdsBack, toughnessNow, type Plan } from '../plan';
import { faceOf, type Tray } from './tray';
import type { Struck, Victim } from './victim';

interface Rolling {
  readonly plan: Plan;
  readonly tray: Tray;
  readonly victim: Victim;
  readonly batch: Batch;
}

function rollAttacks({ tray, batch }: Rolling): number {
  const about = { kind: 'attacks', source: batch.name } as const;
  let total = 0;
  for (const { copies, attacks } of batch.volleys)
    for (const dice of attacks) total += tray.add(about, copies, dice).total;
  return total;
}

function rollHits({ tray, batch }: Rolling, attacks: number): { toRoll: number; lethal: number } {
  const { name: source, hit, sustained, noHitRerolls } = batch;
  if (!hit) {
    tray.note({ kind: 'hit', source, total: attacks, automatic: attacks });
    return { toRoll: attacks, lethal: 0 };
  }
  const { passed, criticals } = tray.test(
    { kind: 'hit', source, ...(noHitRerolls && { noRerolls: true }) },
    attacks,
    hit,
  );
  const added =
    sustained && criticals > 0 ? tray.add({ kind: 'sustained-hits', source }, criticals, sustained).total : 0;
  const lethal = batch.lethal ? criticals : 0;
  return { toRoll: passed + added - lethal, lethal };
}

function dealDamage({ tray, victim, batch }: Rolling, struck: Struck, mortal: boolean): void {
  const { name: source, damage, damageFor } = batch;
  const step = damage.count > 0 ? tray.add({ kind: 'damage', source, model: struck.model.name }, 1, damage) : undefined;
  const dealt = damageFor[step?.total ?? damage.plus] ?? 0;
  if (step) step.total = dealt;
  victim.harm(source, struck, dealt, mortal);
}

/**
 * How many saves are thrown at once. Where attacks are allocated one by one, only as many as are sure to meet the same
 * save, so that the order in which dice are typed never matters.
 */
function handful(
  { plan, victim, batch }: Rolling,
  { at, model }: Struck,
  wounds: number,
): { dice: number; needs?: number } {
  const needs = batch.saves[at] ?? NEVER;
  const other = victim.health.findIndex((left, index) => left > 0 && batch.saves[index] !== needs);
  if (other < 0) return { dice: wounds, needs };
  if (plan.rules.saves === 'lowest-first') return { dice: wounds };
  const sure = victim.health.filter(
    (left, index) => left > 0 && index < other && !plan.defence.models[index]?.character,
  );
  return { dice: model.character ? 1 : Math.min(wounds, sure.length), needs };
}

function dealWounds(rolling: Rolling, { mortal, precise }: Pool, wounds: number): void {
  const { plan, tray, victim, batch } = rolling;
  const next = (): Struck | undefined => victim.next(precise ? plan.pickedOut : undefined);
  let left = wounds;
  for (let first = next(); first && left > 0; first = next()) {
    const { dice, needs } = mortal ? { dice: left, needs: NEVER } : handful(rolling, first, left);
    left -= dice;
    if (needs === NEVER) {
      if (!mortal) tray.note({ kind: 'save', source: batch.name, needs, total: dice });
      for (let dealt = 0, struck = next(); struck && dealt < dice; dealt++, struck = next())
        dealDamage(rolling, struck, mortal);
      continue;
    }
    const step = tray.roll({ kind: 'save', source: batch.name, ...(needs && { needs }) }, dice);
    let failed = 0;
    for (const roll of plan.rules.saves === 'lowest-first'
      ? step.rolls.toSorted((a, b) => faceOf(a) - faceOf(b))
      : step.rolls) {
      const struck = next();
      if (!struck) break;
      const save = batch.saves[struck.at] ?? NEVER;
      if (!needs) Object.assign(roll, { model: struck.model.name, needs: save });
      roll.result = faceOf(roll) < save ? 'fail' : 'success';
      if (roll.result === 'success') continue;
      failed++;
      dealDamage(rolling, struck, false);
    }
    step.total = failed;
  }
}

/** Hit, wound, allocate, save and damage, batch by batch, until the weapons or the target run out. */
export function rollAttack(plan: Plan, tray: Tray, victim: Victim): void {
  const held: (() => void)[] = [];
  for (const batch of plan.batches) {
    if (!victim.next()) break;
    const rolling = { plan, tray, victim, batch };
    const { toRoll, lethal } = rollHits(rolling, rollAttacks(rolling));
    if (toRoll + lethal === 0) continue;
    const test = woundTestOf(batch, toughnessNow(plan, victim.health));
    const { step, passed, criticals } = tray.test({ kind: 'wound', source: batch.name }, toRoll, test);
    if (lethal > 0) Object.assign(step, { total: passed + lethal, automatic: lethal });

    const { ordinary, critical } = batch;
    dealWounds(rolling, ordinary, passed + lethal - (critical ? criticals : 0));
    if (!critical) continue;
    if (holdsBack(plan, batch)) held.push(() => dealWounds(rolling, critical, criticals));
    else dealWounds(rolling, critical, criticals);
  }
  for (const deal of held) deal();
}
