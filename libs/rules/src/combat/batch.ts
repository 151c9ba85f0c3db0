import { expressionOf, highestOf, type Dice } from '../dice';
import type { Circumstances } from './circumstances';
import { hasAny, isMonsterOrVehicle, NEVER, type Model } from './defence';
import type { AttackRules, Shift } from './packs/pack';
import type { Rerolls } from './profiles';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** A hit or wound roll, in natural faces, with every modifier already worked in. */
export interface Test {
  readonly needs: number;
  readonly criticalOn: number;
  /** Faces below this are re-rolled. */
  readonly keepsFrom: number;
}

/** Wounds that are dealt alike. */
export interface Pool {
  /** They are Devastating Wounds, and allow no save. */
  readonly mortal: boolean;
  /** They go to the Character picked out. */
  readonly precise: boolean;
}

/** Copies of a weapon, each of which makes the sum of these attacks. */
export interface Volley {
  readonly copies: number;
  readonly attacks: readonly Dice[];
}

/** Attacks that are rolled together. The dice and the odds both work from this, and know no ability or modifier. */
export interface Batch {
  readonly name: string;
  readonly volleys: readonly Volley[];
  /** None if it hits with no roll. */
  readonly hit?: Test;
  /** Not even a Command Re-roll can touch a hit roll. */
  readonly noHitRerolls: boolean;
  /** Hits added by a critical hit. */
  readonly sustained?: Dice;
  /** A critical hit wounds with no roll. */
  readonly lethal: boolean;
  /** By the target's Toughness. */
  readonly wound: Readonly<Record<number, Test>>;
  readonly ordinary: Pool;
  /** Where critical wounds are dealt apart from the others, and after them. */
  readonly critical?: Pool;
  /** The natural roll that saves each model of the defence. */
  readonly saves: readonly number[];
  readonly damage: Dice;
  /** The damage after modifiers, by the total rolled. */
  readonly damageFor: readonly number[];
  /** Skill, Strength and AP: batches that differ in these are never merged. */
  readonly figures: readonly number[];
}

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** A natural 1 always fails, and a critical always succeeds unless it is below `from`. */
function testOf(needed: number, critical: number, rerolls: Rerolls | undefined, from: number = 2): Test {
  const criticalOn = Math.max(critical, from);
  const needs = clamp(needed, from, criticalOn);
  return {
    needs,
    criticalOn,
    keepsFrom: rerolls ? { ones: 2, failed: needs, 'non-critical': criticalOn }[rerolls] : 1,
  };
}

function shiftsOf(rules: AttackRules, given: Circumstances): { shifts: Shift[]; cover: boolean } {
  if (!given.ranged) return { shifts: [], cover: false };
  const hampered =
    given.is('engaged') && !given.is('steadyWhileEngaged') && isMonsterOrVehicle(given.attack.attacker?.keywords);
  const intoMelee = given.is('targetEngaged') && !given.is('engaged');
  const pointBlank = given.pistol && (!rules.pistolsNeedContact || (given.is('engaged') && given.is('targetEngaged')));
  const still = given.is('stationary');
  const braced = rules.heavy === 'stationary' ? still : (still || given.is('shortMove')) && !given.is('engaged');
  const possible: [boolean | undefined, Shift][] = [
    [given.is('stealth'), rules.stealth],
    [given.is('plungingFire'), rules.plungingFire],
    [given.is('overwatch'), rules.overwatch],
    [given.indirect, rules.indirectFire],
    [(hampered || intoMelee) && !pointBlank, rules.engagedFire],
    [braced && given.abilities.heavy, { hitRoll: 1 }],
  ];
  const shifts = possible.flatMap(([applies, shift]) => (applies ? [shift] : []));
  const cover = !given.abilities.ignoresCover && (given.is('cover') || shifts.some(({ givesCover }) => givesCover));
  return { shifts: cover ? [...shifts, rules.cover] : shifts, cover };
}

function hitTest(rules: AttackRules, given: Circumstances, shifts: readonly Shift[]): Test | undefined {
  if (given.abilities.torrent) return undefined;
  const unhindered = rules.psychicIgnoresPenalties && given.abilities.psychic;
  const bonuses = (all: number[]): number => sum(all.filter((bonus) => bonus > 0 || !unhindered));
  const skill = clamp((given.weapon.skill ?? 6) - bonuses(shifts.map(({ skill = 0 }) => -skill)), 2, 6);
  const modifier = bonuses([...given.each('hitModifier'), ...shifts.map(({ hitRoll = 0 }) => hitRoll)]);
  const indirectFrom = given.is('stationary') && given.is('spotted') ? rules.spottedHitsFrom : rules.indirectHitsFrom;
  return testOf(
    skill - clamp(modifier, -rules.rollCap, rules.rollCap),
    Math.min(6, ...given.each('criticalHitOn')),
    shifts.some(({ noHitRerolls }) => noHitRerolls) ? undefined : given.rerolls('rerollHits'),
    given.is('overwatch') ? 6 : given.indirect ? indirectFrom : 2,
  );
}

function woundRollFor({ woundRolls }: AttackRules, strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return woundRolls.double;
  if (2 * strength <= toughness) return woundRolls.half;
  if (strength === toughness) return woundRolls.equal;
  return strength > toughness ? woundRolls.greater : woundRolls.less;
}

function woundTests(rules: AttackRules, given: Circumstances): Batch['wound'] {
  const { anti = [], lance, twinLinked } = given.abilities;
  const modifier = clamp(
    given.sum('woundModifier') + (lance && given.is('charged') ? 1 : 0),
    -rules.rollCap,
    rules.rollCap,
  );
  const antis = [anti].flat().filter(({ keyword }) => hasAny(given.defence.keywords, [keyword]));
  const critical = Math.min(6, ...given.each('criticalWoundOn'), ...antis.map(({ on }) => on));
  const rerolls = given.rerolls('rerollWounds', twinLinked ? 'failed' : undefined);
  const against = (toughness: number): Test =>
    testOf(woundRollFor(rules, given.weapon.strength, toughness) - modifier, critical, rerolls);
  return Object.fromEntries(given.defence.models.map(({ toughness }) => [toughness, against(toughness)]));
}

function savesOf(rules: AttackRules, given: Circumstances, ap: number, cover: boolean): number[] {
  const [modifier, noInvulnerable] = [given.sum('saveModifier'), given.is('noInvulnerable')];
  return given.defence.models.map(({ save, saveBonus, invulnerable }: Model) => {
    const sheltered = cover && !(ap === 0 && (save ?? NEVER) <= (rules.coverlessSave ?? 0));
    const bonus = ap + modifier + saveBonus + (sheltered ? (rules.cover.saveRoll ?? 0) : 0);
    const armour = save === undefined ? NEVER : save - Math.min(bonus, rules.saveCap ?? Infinity);
    return clamp(Math.min(armour, noInvulnerable ? NEVER : invulnerable), 2, NEVER);
  });
}

function damageAfter(rules: AttackRules, given: Circumstances, rolled: number): number {
  const replacements = given.each('damageSetTo');
  const base = replacements.length > 0 ? Math.min(...replacements) : rolled;
  if (base === 0 && rules.zeroIsFinal) return 0;
  const melta = given.is('halfRange') ? (given.abilities.melta ?? 0) : 0;
  const steps = {
    divide: (value: number) => (given.is('halveDamage') ? value / 2 : value),
    multiply: (value: number) => (given.is('doubleDamage') ? value * 2 : value),
    add: (value: number) => value + melta + given.sum('damageBonus'),
    subtract: (value: number) => value - given.sum('damageReduction'),
  };
  return Math.max(base === 0 ? 0 : 1, Math.ceil(rules.modifierOrder.reduce((value, step) => steps[step](value), base)));
}

function volleyOf(given: Circumstances): Volley {
  const { blast = 0, cleave = 0, rapidFire } = given.abilities;
  const perFive = Number(blast) + (given.is('splitAttacks') ? 0 : Number(cleave));
  const own = expressionOf(given.weapon.attacks);
  const attacks = [{ ...own, plus: own.plus + perFive * Math.floor(given.defence.models.length / 5) }];
  if (rapidFire && given.is('halfRange')) attacks.push(expressionOf(rapidFire));
  return { copies: given.weapon.count ?? 1, attacks };
}

function poolsOf(rules: AttackRules, given: Circumstances): Pick<Batch, 'ordinary' | 'critical'> {
  const { precision = false, precise = false, devastatingWounds, torrent } = given.abilities;
  const aimed =
    given.defence.models.some(({ character }) => character) &&
    !given.is('declinePrecision') &&
    !(torrent && rules.torrentBarsPrecision);
  const ordinary = { mortal: false, precise: aimed && precision };
  const criticalsAimed = aimed && (precision || precise);
  if (devastatingWounds) {
    return { ordinary, critical: { mortal: true, precise: criticalsAimed && Boolean(rules.preciseMortalWounds) } };
  }
  return criticalsAimed && !precision ? { ordinary, critical: { mortal: false, precise: true } } : { ordinary };
}

export function batchOf(rules: AttackRules, given: Circumstances, name: string): Batch {
  const { weapon, abilities } = given;
  const { shifts, cover } = shiftsOf(rules, given);
  const hit = hitTest(rules, given, shifts);
  const ap = Math.min(0, weapon.ap + sum(shifts.map((shift) => shift.ap ?? 0)) + given.sum('apReduction'));
  const declined = rules.lethalHitsOptional && given.is('declineLethalHits');
  const damage = expressionOf(weapon.damage);
  return {
    name,
    volleys: [volleyOf(given)],
    hit,
    noHitRerolls: shifts.some(({ noHitRerolls }) => noHitRerolls),
    sustained: hit && abilities.sustainedHits ? expressionOf(abilities.sustainedHits) : undefined,
    lethal: hit !== undefined && (given.is('criticalHitsWound') || Boolean(abilities.lethalHits && !declined)),
    wound: woundTests(rules, given),
    ...poolsOf(rules, given),
    saves: savesOf(rules, given, ap, cover),
    damage,
    damageFor: Array.from(
      { length: highestOf(damage) + 1 },
      (_, rolled) => rolled && damageAfter(rules, given, rolled),
    ),
    figures: [hit ? (weapon.skill ?? 0) : 0, weapon.strength, ap],
  };
}

export function woundTestOf({ wound }: Batch, toughness: number): Test {
  const test = wound[toughness];
  if (!test) throw new Error(`No model has Toughness ${toughness}`);
  return test;
}
