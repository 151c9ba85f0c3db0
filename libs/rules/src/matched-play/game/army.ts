import { Type, type Static } from '@sinclair/typebox';
import { firstKeyword } from '../../crusade/keywords';
import { findNamed } from '../../crusade/names';
import { exact, flag, label, labels, listOf, whole } from '../../crusade/schema';
import { Keywords, maybe, type KeywordTest } from '../pack/parts';

export const WARLORD = 'Warlord';

export const ArmyUnit = exact(
  {
    name: label('Unique within its army.'),
    datasheet: label("Its datasheet's name."),
    points: whole('Its whole cost.'),
    models: whole('Its Starting Strength.', 1, 1000),
    wounds: maybe(whole("Its models' Wounds characteristic.", 1, 1000)),
    role: maybe(label('Its Battlefield Role. Without one, its keywords are searched.')),
    keywords: Keywords,
    factionKeywords: Keywords,
    selected: maybe(
      listOf(
        exact({ slot: label('Such as Chapter.'), keyword: label('Such as Ultramarines.') }, 'A choice.'),
        'Its selectable Faction keywords.',
        10,
      ),
    ),
    detachment: maybe(label('Its detachment. Units without one share one.')),
    warlord: flag('It is the Warlord.'),
    understrength: flag('It has fewer models than its datasheet allows.'),
  },
  'A unit in an army list.',
);
export type ArmyUnit = Static<typeof ArmyUnit>;

export const Army = exact(
  {
    units: maybe(listOf(ArmyUnit, 'Its list. Without one, the lists below are taken on trust.', 200)),
    factions: maybe(labels('With no list: the faction and sub-faction that all its units share.')),
    includes: maybe(labels('With no list: keywords that some unit has, such as Psyker.')),
    successorOf: maybe(label('The Chapter or Legion whose rules its own sub-faction uses.')),
    warlordTrait: flag('It uses the Warlord Trait Stratagem.'),
    relic: flag('It uses the Relic Stratagem.'),
    otherCp: maybe(whole('Net CP spent on detachments and other upgrades. Below 0, a gain.', -20, 100)),
    specialistDetachment: flag('It has a Specialist Detachment.'),
  },
  "A player's army.",
);
export type Army = Static<typeof Army>;

export const Reserves = exact(
  {
    strategic: maybe(labels('Units in Strategic Reserves.')),
    reinforcements: maybe(labels('Other units that start off the battlefield.')),
    embarked: Type.Optional(
      listOf(exact({ unit: label('The passenger.'), transport: label('Its transport.') }, 'A passenger.'), 'Embarked.'),
    ),
  },
  'Where units start the battle.',
);
export type Reserves = Static<typeof Reserves>;

export function hasAny(keywords: readonly string[], wanted: readonly string[]): boolean {
  const unit = { keywords: [...keywords], factionKeywords: [], selectableKeywords: [], grantedKeywords: [] };
  return firstKeyword(unit, wanted) !== undefined;
}

export function passes(keywords: readonly string[], { all = [], any, none = [] }: KeywordTest = {}): boolean {
  return all.every((each) => hasAny(keywords, [each])) && (!any || hasAny(keywords, any)) && !hasAny(keywords, none);
}

export function factionKeywordsOf(unit: ArmyUnit): string[] {
  return [...unit.factionKeywords, ...(unit.selected ?? []).map(({ keyword }) => keyword)];
}

export function allKeywords(unit: ArmyUnit): string[] {
  const role = unit.role ? [unit.role] : [];
  return [...unit.keywords, ...factionKeywordsOf(unit), ...role, ...(unit.warlord ? [WARLORD] : [])];
}

export const unitIs = (unit: ArmyUnit, ...wanted: readonly string[]): boolean => hasAny(allKeywords(unit), wanted);

export function armyHas(army: Army | undefined, wanted: readonly string[]): boolean {
  if (army?.units?.length) return army.units.some((unit) => unitIs(unit, ...wanted));
  return hasAny([...(army?.includes ?? []), ...(army?.factions ?? [])], wanted);
}

export function unitNamed(army: Army | undefined, name: string | undefined): ArmyUnit | undefined {
  return name === undefined ? undefined : findNamed(army?.units ?? [], name);
}
