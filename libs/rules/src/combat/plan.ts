import { includesName } from '../crusade/names';
import { highestOf } from '../dice';
import { isRefused, refuse, type Refused } from '../refusal';
import { batchOf, type Batch } from './batch';
import { effectsOf, withModifications } from './cards';
import { Circumstances } from './circumstances';
import { defenceOf, toughnessOf, type Defence, type Health } from './defence';
import { whyBarred } from './eligibility';
import type { AttackRules, CombatPack } from './packs/pack';
import { COMBAT_LIMITS, type Attack } from './profiles';

/** An attack with every rule worked in: the one description that is both rolled and reckoned. */
export interface Plan {
  readonly rules: AttackRules;
  readonly defence: Defence;
  readonly batches: readonly Batch[];
  /** The model that Precision picks out. */
  readonly pickedOut?: number;
  /** Hazard rolls that the attacker owes afterwards. */
  readonly hazardRolls: number;
  /** Which entries of the cards apply, and which the players must see to. */
  readonly notes: readonly string[];
}

function merged(batches: readonly Batch[]): Batch[] {
  const byProfile = new Map<string, Batch>();
  for (const batch of batches) {
    const { name, volleys, ...profile } = batch;
    const key = JSON.stringify(profile);
    const like = byProfile.get(key);
    byProfile.set(
      key,
      like ? { ...like, name: `${like.name} and ${name}`, volleys: [...like.volleys, ...volleys] } : batch,
    );
  }
  return [...byProfile.values()];
}

function overLimit(batches: readonly Batch[]): string | undefined {
  const most = { attacks: 0, hits: 0, damage: 0 };
  for (const { volleys, sustained, damageFor } of batches) {
    const attacks = volleys
      .flatMap(({ copies, attacks }) => attacks.map((dice) => copies * highestOf(dice)))
      .reduce((a, b) => a + b);
    most.attacks += attacks;
    most.hits += attacks * (1 + (sustained ? highestOf(sustained) : 0));
    most.damage = Math.max(most.damage, ...damageFor);
  }
  const over = (['attacks', 'hits', 'damage'] as const).find((what) => most[what] > COMBAT_LIMITS[what]);
  return over && `These weapons could reach ${most[over]} ${over}, and the limit is ${COMBAT_LIMITS[over]}.`;
}

function notesOf(pack: CombatPack, { attacker, target }: Attack, all: readonly Circumstances[]): string[] {
  const honours = [...(attacker?.cards ?? []), ...(target.cards ?? [])].flatMap((card) => card.honours ?? []);
  const unapplied = honours.filter(({ name }) => includesName(pack.cards.leftToPlayers, name));
  return [
    ...new Set([
      ...all.flatMap(({ effects }) => effects.map(({ name }) => `${name} applies.`)),
      ...unapplied.map(({ name }) => `${name} is not applied here: the players must add its effect.`),
    ]),
  ];
}

export function planAttack(pack: CombatPack, attack: Attack): Plan | Refused {
  const rules = pack.attacks;
  if (attack.weapons.length === 0) return refuse('no-weapons', 'An attack needs at least one weapon.');
  const defence = defenceOf(pack, attack.target);
  if (isRefused(defence)) return defence;
  const { precisionGroup } = attack;
  const pickedOut = defence.models.findIndex(
    ({ character, group }) => character && group === (precisionGroup ?? group),
  );
  if (precisionGroup !== undefined && pickedOut < 0) {
    return refuse('invalid-target', `Precision picks out a living Character, and group ${precisionGroup} has none.`);
  }

  const effects = effectsOf(pack, 'attacking', attack.attacker?.cards);
  const named = attack.weapons.map((weapon, index) => ({ ...weapon, name: weapon.name ?? `Weapon ${index + 1}` }));
  const all = withModifications(pack, named, attack.attacker?.cards).map(
    (weapon) => new Circumstances(weapon, attack, defence, effects),
  );
  const each: Batch[] = [];
  for (const given of all) {
    const [name, bar] = [given.weapon.name ?? '', whyBarred(rules, given)];
    if (bar) return refuse('weapon-barred', `${name} ${bar}.`);
    each.push(batchOf(rules, given, name));
  }
  const excess = overLimit(each);
  if (excess) return refuse('over-limit', excess);
  return {
    rules,
    defence,
    batches: rules.saves === 'lowest-first' ? merged(each) : each,
    pickedOut: pickedOut < 0 ? undefined : pickedOut,
    hazardRolls: all.reduce((sum, { abilities, weapon }) => sum + (abilities.hazardous ? (weapon.count ?? 1) : 0), 0),
    notes: notesOf(pack, attack, all),
  };
}

/** The Toughness that a batch is rolled against, if it begins with the target in this state. */
export function toughnessNow({ rules, defence }: Plan, health: Health): number {
  return toughnessOf(defence.models, rules.toughnessHolds ? undefined : health);
}

/** Whether the batch's critical wounds wait until the unit's other attacks are done. */
export function holdsBack({ rules }: Plan, { critical }: Batch): boolean {
  return rules.devastatingWounds === 'after-unit' && critical?.mortal === true;
}
