import { Type, type Static } from '@sinclair/typebox';
import { exact, oneOf, runningTotal } from '../crusade/schema';
import { isRefused, type Refused } from '../refusal';
import { resist } from './checks';
import { fireGroupOf, PLAIN_HIT, type FireGroup, type Hit } from './fire-group';
import { AUTOMATIC, CHECKS, NEVER, STATUSES, type HeresyPack, type StatusName } from './pack';
import { checkDefences, planAttack, type Plan } from './plan';
import { Attack, Status, Unit } from './profiles';
import { Aftermath, aftermathOf, gaining } from './statuses';
import { counted, Halt, play, Progress, type Dice, type Tray } from './tray';
import { checkValue, isType, squadOf, sum, type Squad } from './unit';
import { inflict, Victim } from './wounding';

export const TableAttack = exact(
  { ...Attack.properties, firers: Type.Optional({ ...Unit, description: 'The models that fire Overload weapons.' }) },
  'An attack to resolve with dice.',
);
export type TableAttack = Static<typeof TableAttack>;

const Owed = exact(
  { status: Status, characteristic: oneOf(CHECKS, 'What is checked.'), penalty: runningTotal('Taken from it.') },
  'A Check against a status.',
);

const AttackResult = exact(
  {
    target: Aftermath,
    checksOwed: Type.Array(Owed, { description: 'Not rolled, because the target does not state the characteristic.' }),
    misfires: runningTotal('Hits that Overload puts on the firing models.'),
    firers: Type.Optional(Aftermath),
  },
  'Once it is finished.',
);
type AttackResult = Static<typeof AttackResult>;

export const AttackRolled = exact(
  { ...Progress.properties, result: Type.Optional(AttackResult) },
  'An attack, as far as its dice go.',
);
export type AttackRolled = Static<typeof AttackRolled>;

/** The greatest penalty to the Check against each status that the attack threatens. */
type Threats = Map<StatusName, number>;

const repeat = <Item>(item: Item, times: number): Item[] => Array<Item>(times).fill(item);

function rollHits(tray: Tray, fire: FireGroup, place: number): { hits: Hit[]; misfires: number; shocked: boolean } {
  const { name, attacks, covers, hitNeeds, rules } = fire;
  const unrolled = { [AUTOMATIC]: 'automatic', [NEVER]: 'no roll is enough' }[hitNeeds];
  const title = `${name}: ${rules.template ? 'Template' : `Hit Tests (${unrolled ?? `${hitNeeds}+`})`}`;
  const faces = unrolled ? [] : tray.take(title, attacks);
  const counts = unrolled ? repeat(6, attacks) : faces;
  const results = counts.map((face) => fire.hit(face));
  const shocked = counts.some((face) => fire.shocks(face));
  const hits = results.flatMap((hit) => (hit ? repeat(hit, covers) : []));
  const misfired = (face: number): boolean => fire.weapon.kind === 'ranged' && face <= (rules.overload ?? 0);
  const rolls = faces.map((face, at) => {
    const hit = results[at];
    const words = [
      hit?.kind ?? 'miss',
      hit?.precise && 'Precision',
      fire.shocks(face) && 'Shock',
      misfired(face) && 'misfire',
    ];
    return { dice: [face], result: words.filter(Boolean).join(', '), success: hit !== undefined };
  });
  tray.note(title, `${counted(hits.length, 'hit')}.`, rolls);

  const misses = results.filter((hit) => !hit).length;
  if (rules.blast && misses > 0) {
    const { coversAfterScatter } = fire.weapon;
    const about = `${name}: scatter`;
    if (coversAfterScatter === undefined) throw new Halt({ title: about, dice: 0, scatter: true, weapon: place });
    hits.push(...repeat(PLAIN_HIT, misses * coversAfterScatter));
    tray.note(
      about,
      `It covers ${counted(coversAfterScatter, 'model')}, for ${counted(misses * coversAfterScatter, 'hit')}.`,
    );
  }
  if (!rules.template || !rules.overload) {
    return { hits, shocked, misfires: hitNeeds === NEVER ? 0 : counts.filter(misfired).length };
  }
  const about = `${name}: Overload (misfires on ${rules.overload} or less)`;
  const tests = tray
    .take(about, attacks)
    .map((face) => ({ dice: [face], result: misfired(face) ? 'misfire' : 'safe', success: !misfired(face) }));
  const misfires = tests.filter(({ success }) => !success).length;
  tray.note(about, `${counted(misfires, 'misfire')}.`, tests);
  return { hits, shocked, misfires };
}

/** One Check for each status, Routed first. Failing that one skips the rest. */
function testMorale(pack: HeresyPack, tray: Tray, victim: Victim, threats: Threats): AttackResult['checksOwed'] {
  const owed: AttackResult['checksOwed'] = [];
  if (victim.models === 0 || isType(victim.squad, 'Vehicle')) return owed;
  for (const status of STATUSES) {
    const [penalty, characteristic] = [threats.get(status), pack.statuses[status].check];
    if (penalty === undefined) continue;
    if (owed.length > 0 || checkValue(victim.squad, victim.losses, characteristic) === undefined) {
      owed.push({ status, characteristic, penalty });
    } else if (!resist(pack, tray, victim, status, penalty) && status === 'Routed') break;
  }
  return owed;
}

function rollAttack(pack: HeresyPack, tray: Tray, plan: Plan, attack: TableAttack, firers?: Squad): AttackResult {
  const victim = new Victim(plan.target);
  const before = victim.models;
  const threats: Threats = new Map();
  const { stationary, statuses, volley, fear = 0 } = attack.modifiers ?? {};
  const threaten = (status: StatusName, penalty?: number): void => {
    if (penalty !== undefined && plan.ranged && !volley)
      threats.set(status, Math.max(penalty + fear, threats.get(status) ?? 0));
  };
  const misfires = plan.fireGroups.map((fire, place) => {
    const { hits, shocked, misfires: count } = rollHits(tray, fire, place);
    if (hits.length > 0) {
      threaten('Stunned', fire.rules.stun);
      threaten('Suppressed', fire.rules.suppressive);
    }
    if (victim.models > 0 && inflict(pack, tray, fire, victim, hits) > 0) {
      threaten('Routed', fire.rules.panic);
      threaten('Pinned', fire.rules.pinning);
    }
    if (shocked && fire.rules.shock && victim.models > 0) {
      victim.statuses = gaining(victim.statuses, fire.rules.shock);
      tray.note(`${fire.name}: Shock`, `It is ${fire.rules.shock}.`);
    }
    return count;
  });
  if (before - victim.models >= before * pack.panicAt) threaten('Routed', 0);

  const own = firers && new Victim(firers);
  plan.fireGroups.forEach(({ weapon, name }, place) => {
    if (!own) return;
    const fire = fireGroupOf(pack, weapon, `${name} misfiring`, own.squad, { stationary, statuses });
    inflict(pack, tray, fire, own, repeat(PLAIN_HIT, misfires[place] ?? 0));
  });
  const checksOwed = testMorale(pack, tray, victim, threats);
  return {
    target: aftermathOf(pack, victim),
    checksOwed,
    misfires: sum(misfires),
    ...(own && { firers: aftermathOf(pack, own) }),
  };
}

export function resolveAttack(pack: HeresyPack, attack: TableAttack, dice: Dice): AttackRolled | Refused {
  const plan = planAttack(pack, attack);
  if (isRefused(plan)) return plan;
  const firers = attack.firers && squadOf(attack.firers, 'the firing models');
  if (isRefused(firers)) return firers;
  return (firers && checkDefences(firers)) ?? play(dice, (tray) => rollAttack(pack, tray, plan, attack, firers));
}
