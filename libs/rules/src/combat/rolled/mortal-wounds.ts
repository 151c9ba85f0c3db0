import { expressionOf } from '../../dice';
import { isMonsterOrVehicle } from '../defence';
import type { AttackRules } from '../packs/pack';
import { COMBAT_LIMITS } from '../profiles';
import type { Hazards, MortalWounds } from './sequence';
import type { Tray } from './tray';
import type { Struck, Victim } from './victim';

export function rollMortalWounds(
  { name: source, amount, test, most = COMBAT_LIMITS.wounds }: MortalWounds,
  tray: Tray,
  victim: Victim,
): void {
  const times = test ? tray.test({ kind: 'test', source }, test.dice, { needs: test.on }).passed : 1;
  const step = tray.add({ kind: 'mortal-wounds', source }, times, expressionOf(amount));
  step.total = Math.min(step.total, most);
  victim.suffer(source, step.total);
}

/** A hurt bearer, else one that is no Character, else a Character. */
function bearerOf({ defence, health }: Victim, groups: readonly number[] | undefined): Struck | undefined {
  const bearers = defence.models
    .map((model, at) => ({ at, model }))
    .filter(({ at, model }) => health[at] && (groups?.includes(model.group) ?? true));
  return bearers.find(({ at, model }) => health[at] !== model.wounds) ?? bearers[0];
}

export function rollHazards({ hazard }: AttackRules, { rolls, bearers }: Hazards, tray: Tray, victim: Victim): void {
  const source = 'Hazard';
  const { step, passed } = tray.test({ kind: 'hazard', source }, rolls, { needs: hazard.failsUpTo + 1 });
  const failed = (step.total = rolls - passed);
  const large = victim.defence.models.every(({ keywords }) => isMonsterOrVehicle(keywords));
  const each = large ? hazard.toMonstersAndVehicles : hazard.mortalWounds;
  if (hazard.falls === 'unit') {
    victim.suffer(source, failed * each);
    return;
  }
  for (let dealt = 0; dealt < failed; dealt++) {
    const bearer = bearerOf(victim, bearers);
    if (bearer) victim.harm(source, bearer, each, true);
  }
}
