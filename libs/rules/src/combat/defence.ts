import { firstKeyword } from '../crusade/keywords';
import { refuse, type Refused } from '../refusal';
import { effectsOf } from './cards';
import type { CardEffect, CombatPack } from './packs/pack';
import { COMBAT_LIMITS, type ModelGroup, type Target } from './profiles';

/** The roll needed where no roll will do. */
export const NEVER = 7;

export interface Model {
  readonly name: string;
  /** Its place in the target's `groups`, and in that group's `woundsLeft`. */
  readonly group: number;
  readonly place: number;
  readonly character: boolean;
  readonly keywords: readonly string[];
  readonly toughness: number;
  readonly wounds: number;
  readonly woundsLeft: number;
  readonly save: number | undefined;
  readonly saveBonus: number;
  readonly invulnerable: number;
  readonly feelNoPain: number;
}

/** A unit about to take wounds. */
export interface Defence {
  /** The living models, in the order that they take attacks. */
  readonly models: readonly Model[];
  readonly groups: readonly ModelGroup[];
  /** Those of any of its models. */
  readonly keywords: readonly string[];
  readonly effects: readonly CardEffect[];
}

/** Wounds left, in the order of a defence's models. */
export type Health = readonly number[];

export function hasAny(keywords: readonly string[] = [], wanted: readonly string[]): boolean {
  const unit = { keywords: [...keywords], factionKeywords: [], selectableKeywords: [], grantedKeywords: [] };
  return firstKeyword(unit, wanted) !== undefined;
}

export const isMonsterOrVehicle = (keywords?: readonly string[]): boolean => hasAny(keywords, ['MONSTER', 'VEHICLE']);

function groupsOf({ groups, models, loneOperative, cards, ...unit }: Target): ModelGroup[] | string {
  if (!groups?.length) {
    if (models === undefined) return 'The target needs its number of models, or its groups.';
    return [{ ...unit, models, character: hasAny(unit.keywords, ['CHARACTER']) }];
  }
  if (models !== undefined || unit.woundsLeft) return 'A target with groups gives models and woundsLeft in each group.';
  return groups.map((group, index) => ({
    ...unit,
    name: `Group ${index + 1}`,
    character: hasAny(group.keywords, ['CHARACTER']),
    ...(Object.fromEntries(Object.entries<unknown>(group).filter(([, value]) => value !== undefined)) as ModelGroup),
  }));
}

function faultOf({ name = 'The target', models, toughness, wounds, woundsLeft }: ModelGroup): string | undefined {
  if (toughness === undefined) return `${name} needs its toughness.`;
  if (wounds === undefined) return `${name} needs its wounds.`;
  if (woundsLeft && woundsLeft.length !== models) {
    return `${name} has ${models} models, but woundsLeft lists ${woundsLeft.length}.`;
  }
  return woundsLeft?.some((left) => left > wounds)
    ? `${name} cannot have more than ${wounds} wounds left on a model.`
    : undefined;
}

function modelsOf(group: ModelGroup, index: number, effects: readonly CardEffect[]): Model[] {
  const { name = 'Model', models, character = false, toughness = 1, wounds = 1, keywords = [] } = group;
  const own = effects.filter((effect) => character || !effect.characters);
  const alike = {
    group: index,
    character,
    keywords,
    toughness,
    wounds,
    save: group.save ?? undefined,
    saveBonus: own.reduce((sum, { saveBonus = 0 }) => sum + saveBonus, 0),
    invulnerable: Math.min(group.invulnerable ?? NEVER, ...own.map(({ invulnerable = NEVER }) => invulnerable)),
    feelNoPain: Math.min(group.feelNoPain ?? NEVER, ...own.map(({ feelNoPain = NEVER }) => feelNoPain)),
  };
  return Array.from({ length: models }, (_, place) => ({
    ...alike,
    name: models > 1 ? `${name} #${place + 1}` : name,
    place,
    woundsLeft: group.woundsLeft?.[place] ?? wounds,
  }));
}

const isHurt = ({ wounds, woundsLeft }: Model): boolean => woundsLeft < wounds;

function firstThose<Item>(items: readonly Item[], first: (item: Item) => boolean): Item[] {
  return [...items.filter(first), ...items.filter((item) => !first(item))];
}

/** The defender's listed order, bent only as far as the rules demand. */
function inOrder(pack: CombatPack, models: readonly Model[]): Model[] {
  const [troops, characters] = [models.filter((model) => !model.character), models.filter((model) => model.character)];
  if (pack.attacks.saves === 'one-by-one') return [...firstThose(troops, isHurt), ...characters];
  const groups = new Map<string, Model[]>();
  for (const model of troops) {
    const key = [model.wounds, model.save, model.invulnerable].join();
    groups.set(key, [...(groups.get(key) ?? []), model]);
  }
  const ordered = firstThose([...groups.values()], (group) => group.some(isHurt));
  return [...ordered.flatMap((group) => firstThose(group, isHurt)), ...characters];
}

export function defenceOf(pack: CombatPack, target: Target): Defence | Refused {
  const groups = groupsOf(target);
  if (typeof groups === 'string') return refuse('invalid-target', groups);
  const fault = groups.map(faultOf).find(Boolean);
  if (fault) return refuse('invalid-target', fault);

  const living = groups.filter(({ woundsLeft }) => woundsLeft?.some((left) => left > 0) ?? true);
  const attached = living.some(({ character }) => character) && living.some(({ character }) => !character);
  const effects = effectsOf(pack, 'defending', target.cards, attached);
  const models = groups
    .flatMap((group, index) => modelsOf(group, index, effects))
    .filter((model) => model.woundsLeft > 0);
  const wounds = models.reduce((sum, model) => sum + model.woundsLeft, 0);
  if (models.length === 0) return refuse('target-destroyed', 'The target has no models left.');
  if (models.length > COMBAT_LIMITS.models || wounds > COMBAT_LIMITS.wounds) {
    const limits = `${COMBAT_LIMITS.models} models and ${COMBAT_LIMITS.wounds} wounds`;
    return refuse('over-limit', `A target may have up to ${limits}; this has ${models.length} and ${wounds}.`);
  }
  const keywords = [
    ...new Set([
      ...(target.keywords ?? []),
      ...living.flatMap((group) => [...(group.keywords ?? []), ...(group.character ? ['CHARACTER'] : [])]),
    ]),
  ];
  if (keywords.length > COMBAT_LIMITS.keywords) {
    return refuse('over-limit', `A target may have up to ${COMBAT_LIMITS.keywords} different keywords.`);
  }
  return { models: inOrder(pack, models), groups, keywords, effects };
}

/** Who takes the next attack or mortal wound: the Character picked out, any other model, then Characters, hurt ones first. */
export function nextModel(models: readonly Model[], health: Health, pickedOut?: number): number | undefined {
  if (pickedOut !== undefined && health[pickedOut]) return pickedOut;
  const first = health.findIndex((left) => left > 0);
  if (first < 0) return undefined;
  if (!models[first]?.character) return first;
  const hurt = health.findIndex((left, index) => left > 0 && left < (models[index]?.wounds ?? 0));
  return hurt < 0 ? first : hurt;
}

/** The highest among the bodyguards, or with none the highest in the unit. A destroyed unit keeps its first. */
export function toughnessOf(models: readonly Model[], health?: Health): number {
  const living = health?.some((left) => left > 0) ? models.filter((_, index) => health[index]) : models;
  const bodyguards = living.filter(({ character }) => !character);
  return Math.max(...(bodyguards.length > 0 ? bodyguards : living).map(({ toughness }) => toughness));
}

/** Each model's wounds left, by the target's own groups. */
export function woundsByGroup({ groups, models }: Defence, health: Health): number[][] {
  const left = groups.map((group) => new Array<number>(group.models).fill(0));
  models.forEach(({ group, place }, index) => left[group]?.splice(place, 1, health[index] ?? 0));
  return left;
}

/** The target as a resolution left it. */
export function withWoundsLeft(target: Target, woundsLeft: readonly number[][]): Target {
  if (!target.groups?.length) return { ...target, woundsLeft: woundsLeft[0] };
  return { ...target, groups: target.groups.map((group, index) => ({ ...group, woundsLeft: woundsLeft[index] })) };
}
