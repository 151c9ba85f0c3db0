import { Type, type Static } from '@sinclair/typebox';
import { exact, oneOf } from '../crusade/schema';
import { d3 } from '../dice/proof';
import { isRefused, refuse, type Refused } from '../refusal';
import { CHECKS, type CheckName, type HeresyPack, type StatusName } from './pack';
import { some, Status, Unit } from './profiles';
import { Aftermath, aftermathOf, gaining } from './statuses';
import { passesCheck } from './tables';
import { counted, Halt, play, Progress, type Dice, type Tray } from './tray';
import { checkValue, isType, squadOf, sum } from './unit';
import { Victim } from './wounding';

export const Check = exact(
  {
    unit: Unit,
    to: oneOf(
      ['test', 'resist', 'lose-combat', 'recover', 'instil-order', 'reach-edge'],
      'A plain Check; one against gaining a status; one after a lost combat; one to lose it in the End Phase; Instil Order; or Falling Back to the edge.',
    ),
    characteristic: Type.Optional(oneOf(CHECKS, 'For a plain Check.')),
    status: Type.Optional(Status),
    penalty: some('Taken from the characteristic, such as Fear or the margin of a lost combat.', 0, 100),
  },
  'A Check for a unit.',
);
export type Check = Static<typeof Check>;

export const CheckRolled = exact(
  {
    ...Progress.properties,
    result: Type.Optional(exact({ passed: Type.Boolean(), unit: Aftermath }, 'Once it is finished.')),
  },
  'A Check, as far as its dice go.',
);
export type CheckRolled = Static<typeof CheckRolled>;

const no = (code: string, detail: string): Halt => new Halt(refuse(code, detail));

function valueFor({ squad, losses }: Victim, check: CheckName, lostCombat: boolean = false): number {
  const value = checkValue(squad, losses, check, lostCombat);
  if (value === undefined) throw no('invalid-unit', `Give the ${check} of every model of ${squad.name}.`);
  return value;
}

function rollCheck(tray: Tray, victim: Victim, check: CheckName, penalty: number, why: string = ''): boolean {
  return rollAgainst(tray, check, valueFor(victim, check) - penalty, why);
}

function rollAgainst(tray: Tray, check: CheckName, modified: number, why: string): boolean {
  const value = Math.max(0, modified);
  const title = `${check.charAt(0).toUpperCase()}${check.slice(1)} Check${why} (${value} or less)`;
  if (value === 0) {
    tray.note(title, 'It fails with no roll.');
    return false;
  }
  const dice = tray.take(title, 2);
  const success = passesCheck(value, sum(dice));
  tray.note(title, success ? 'Passed.' : 'Failed.', [{ dice, success, result: `total ${sum(dice)}` }]);
  return success;
}

export function resist(pack: HeresyPack, tray: Tray, victim: Victim, status: StatusName, penalty: number): boolean {
  const passed = rollCheck(tray, victim, pack.statuses[status].check, penalty, ` against being ${status}`);
  if (!passed) victim.statuses = gaining(victim.statuses, status);
  return passed;
}

function loseCombat(pack: HeresyPack, tray: Tray, victim: Victim, penalty: number): boolean {
  const { check } = pack.statuses.Routed;
  const passed = rollAgainst(tray, check, valueFor(victim, check, true) - penalty, ' for losing the combat');
  if (!passed) victim.statuses = gaining(victim.statuses, 'Routed');
  return passed;
}

function recover(pack: HeresyPack, tray: Tray, victim: Victim, status: StatusName, penalty: number): boolean {
  let passed: boolean;
  if (isType(victim.squad, 'Vehicle')) {
    const title = `Repair, to stop being ${status} (${pack.vehicleRecoversOn}+)`;
    const dice = tray.take(title, 1);
    passed = sum(dice) >= pack.vehicleRecoversOn;
    tray.note(title, passed ? 'Passed.' : 'Failed.', [
      { dice, success: passed, result: passed ? 'repaired' : 'failed' },
    ]);
  } else passed = rollCheck(tray, victim, pack.statuses[status].check, penalty, ` to stop being ${status}`);
  if (passed) victim.statuses = victim.statuses.filter((each) => each !== status);
  return passed;
}

function instilOrder(pack: HeresyPack, tray: Tray, victim: Victim, status: StatusName, penalty: number): boolean {
  const { groups } = victim.squad;
  if (!groups.some((group) => group.instilOrder) || !groups.every((group) => group.irregulars)) {
    throw no('check-barred', 'Instil Order needs a model with that rule, in a unit whose models are all Irregulars.');
  }
  valueFor(victim, pack.statuses[status].check);
  const title = 'Instil Order: D3 wounds, with no save';
  const dice = tray.take(title, 1);
  const wounds = d3(sum(dice));
  const outcome = victim.suffer(wounds, { damage: 1, precise: false });
  tray.note(title, outcome, [{ dice, success: false, result: counted(wounds, 'wound') }]);
  return victim.models > 0 && recover(pack, tray, victim, status, penalty);
}

function reachEdge(pack: HeresyPack, tray: Tray, victim: Victim, penalty: number): boolean {
  const { groups } = victim.squad;
  const irregulars = groups.some((group) => group.irregulars);
  const passed = !irregulars && rollCheck(tray, victim, pack.statuses.Routed.check, penalty, ' at the edge');
  if (passed)
    victim.statuses = gaining(
      victim.statuses.filter((status) => status !== 'Routed'),
      'Suppressed',
    );
  else {
    victim.losses = groups.map(({ models, wounds }) => models * wounds);
    tray.note('At the edge', `${irregulars ? 'Irregulars take no Check. ' : ''}Every model is removed as a casualty.`);
  }
  return passed;
}

function take(pack: HeresyPack, tray: Tray, victim: Victim, check: Check): boolean {
  const { to, characteristic, penalty = 0 } = check;
  if (to === 'test') {
    if (!characteristic) throw no('invalid-check', 'Say which characteristic is checked.');
    return rollCheck(tray, victim, characteristic, penalty);
  }
  if (characteristic) throw no('invalid-check', 'The status decides the characteristic, so leave that out.');
  const status = to === 'reach-edge' || to === 'lose-combat' ? 'Routed' : check.status;
  if (!status) throw no('invalid-check', 'Say which status the Check is about.');
  if (to === 'resist' || to === 'lose-combat') {
    if (status === 'Routed' && isType(victim.squad, 'Vehicle')) throw no('check-barred', 'A Vehicle is never Routed.');
    return to === 'resist' ? resist(pack, tray, victim, status, penalty) : loseCombat(pack, tray, victim, penalty);
  }
  if (!victim.statuses.includes(status)) throw no('check-barred', `That Check is only for a unit that is ${status}.`);
  if (to === 'reach-edge') return reachEdge(pack, tray, victim, penalty);
  return (to === 'recover' ? recover : instilOrder)(pack, tray, victim, status, penalty);
}

export function resolveCheck(pack: HeresyPack, check: Check, dice: Dice): CheckRolled | Refused {
  const squad = squadOf(check.unit, 'the unit');
  if (isRefused(squad)) return squad;
  const victim = new Victim(squad);
  return play(dice, (tray) => ({ passed: take(pack, tray, victim, check), unit: aftermathOf(pack, victim) }));
}
