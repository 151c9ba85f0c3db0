import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, labels, listOf, oneOf, whole } from '../crusade/schema';

/** The most models that a unit may have. */
export const MOST_MODELS = 1000;

const modelCount = (description: string): ReturnType<typeof whole> => whole(description, 1, MOST_MODELS);

const Characteristics = listOf(
  exact(
    { name: label('Its column, such as T or AP.'), value: label('The figure as printed, such as 3+ or D6.') },
    'One figure of a profile.',
  ),
  'Its figures, in printed order.',
  30,
);

export const ModelProfile = exact(
  {
    name: label('The model.'),
    characteristics: Characteristics,
    keywords: Type.Optional(labels('Keywords or types that only this model has.')),
    rules: Type.Optional(labels('The names of rules that only this model has.')),
  },
  "A model's profile.",
);
export type ModelProfile = Static<typeof ModelProfile>;

export const WeaponProfile = exact(
  {
    name: label('The weapon, and after " - " its mode if it has several.'),
    kind: oneOf(['ranged', 'melee'], 'How it is used.'),
    characteristics: Characteristics,
    abilities: labels('The names of its abilities.'),
  },
  "A weapon's profile.",
);
export type WeaponProfile = Static<typeof WeaponProfile>;

export const UnitSize = exact(
  {
    minModels: modelCount('The fewest models at this price.'),
    maxModels: modelCount('The most models at this price.'),
    points: whole('The price with the fewest models.'),
    pointsPerExtraModel: Type.Optional(whole('What each further model adds.')),
    fromCopy: Type.Optional(whole('The price holds from this copy of the unit in an army onwards.', 1, 1000)),
    label: Type.Optional(label('Tells apart two prices for the same number of models.')),
  },
  'A legal size and its price.',
);
export type UnitSize = Static<typeof UnitSize>;

export const OptionChoice = exact(
  { name: label('What is taken.'), points: whole('What it adds, each time that it is taken.') },
  'One priced choice.',
);
export type OptionChoice = Static<typeof OptionChoice>;

export const ChoiceList = exact(
  { name: label('Its name.'), choices: listOf(OptionChoice, 'What it offers.') },
  'A list that several options draw on.',
);
export type ChoiceList = Static<typeof ChoiceList>;

export const DatasheetOption = exact(
  {
    name: label('Unique within its datasheet.'),
    per: oneOf(['model', 'unit'], 'Whether each model takes one choice, or the unit takes any of them.'),
    gives: oneOf(['wargear', 'rule', 'model'], 'A choice is wargear, a rule, or a profile that the model swaps to.'),
    max: Type.Optional(whole('How many times the whole unit may take the option.', 1, MOST_MODELS)),
    replaces: Type.Optional(label('The wargear that is given up.')),
    choices: Type.Optional(listOf(OptionChoice, 'What it offers.')),
    lists: Type.Optional(labels("The datasheet's lists that it also offers.")),
  },
  'An option of a datasheet.',
);
export type DatasheetOption = Static<typeof DatasheetOption>;

export const Datasheet = exact(
  {
    name: label('Unique within its faction.'),
    faction: label('The army whose book it is in.'),
    factionKeywords: labels('Its Faction keywords.'),
    keywords: labels('Its other keywords.'),
    models: listOf(ModelProfile, 'Its model profiles. The first is the one that models start with.'),
    weapons: listOf(WeaponProfile, 'The profiles of the weapons that it can carry.'),
    sizes: listOf(UnitSize, 'Its legal sizes. Empty when the catalogue gives no price.'),
    options: listOf(DatasheetOption, 'Its priced options.'),
    leads: labels('The datasheets that it can be attached to.'),
    lists: Type.Optional(listOf(ChoiceList, 'The lists that its options draw on.', 20)),
    wargear: Type.Optional(labels('What every model starts with.')),
    rules: Type.Optional(labels('The names of its rules.')),
    attachesAs: Type.Optional(oneOf(['leader', 'support'], 'Its part in an attached unit.')),
    legends: flag('It is a Legends datasheet.'),
    eachModelIsAUnit: flag('It is bought as one unit, and each model is its own unit in battle.'),
  },
  'A datasheet as names and figures. It never holds rules text.',
);
export type Datasheet = Static<typeof Datasheet>;

export const Enhancement = exact(
  {
    name: label('Its name.'),
    points: whole('What it adds to its unit.'),
    faction: label('The army whose book it is in.'),
    detachment: Type.Optional(label('The detachment that offers it.')),
  },
  'An Enhancement and its price.',
);
export type Enhancement = Static<typeof Enhancement>;

export const Detachment = exact(
  {
    name: label('Its name.'),
    faction: label('The army whose book it is in.'),
    detachmentPoints: Type.Optional(whole('What it costs in Detachment Points.')),
  },
  'A detachment.',
);
export type Detachment = Static<typeof Detachment>;

/** The most datasheets, Enhancements or detachments that a catalogue may have. */
export const MOST_CATALOGUE_ENTRIES = 10_000;

export const Catalogue = exact(
  {
    edition: label('The game system and its edition, such as "Warhammer 40,000 10th Edition".'),
    datasheets: listOf(Datasheet, 'Its datasheets.', MOST_CATALOGUE_ENTRIES),
    enhancements: listOf(Enhancement, 'Its Enhancements.', MOST_CATALOGUE_ENTRIES),
    detachments: listOf(Detachment, 'Its detachments.', MOST_CATALOGUE_ENTRIES),
  },
  'The datasheets and prices of one edition.',
);
export type Catalogue = Static<typeof Catalogue>;

/** A datasheet of which only the name is known so far. */
export function blankDatasheet(name: string, faction: string): Datasheet {
  return {
    name,
    faction,
    factionKeywords: [],
    keywords: [],
    models: [],
    weapons: [],
    sizes: [],
    options: [],
    leads: [],
  };
}

/** Everything that an option offers: its own choices, then those of its lists. */
export function choicesOf(datasheet: Datasheet, option: DatasheetOption): OptionChoice[] {
  const lists = (datasheet.lists ?? []).filter((list) => option.lists?.includes(list.name));
  return [...(option.choices ?? []), ...lists.flatMap((list) => list.choices)];
}
