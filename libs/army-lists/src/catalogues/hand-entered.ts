import { Type, type Static } from '@sinclair/typebox';
import { blankDatasheet, catalogueKey, choicesOf, exact, findNamed, includesName, label } from '@warledger/rules';
import {
  Datasheet,
  Detachment,
  Enhancement,
  listOf,
  ModelProfile,
  repeatedName,
  WeaponProfile,
} from '@warledger/rules';
import type { Catalogue } from '@warledger/rules';
import { CATALOGUE_LIMITS } from './limits';
import { keywordsOf } from './profiles';
import type { Path, YamlDocument } from './yaml-document';

const characteristics = Type.Record(Type.String(), label('A figure.'), { maxProperties: 30 });
const faction = Type.Optional(label('Its army, if not that of the file.'));
const many = <T extends Parameters<typeof listOf>[0]>(item: T): ReturnType<typeof listOf<T>> =>
  listOf(item, 'Entries.', CATALOGUE_LIMITS.entries);

/** A datasheet as it is typed: empty lists are left out, and a profile's figures are a map. */
const TypedDatasheet = exact(
  {
    ...Type.Partial(Datasheet).properties,
    name: Datasheet.properties.name,
    sizes: Datasheet.properties.sizes,
    models: Type.Optional(listOf(exact({ ...ModelProfile.properties, characteristics }, 'A model.'), 'Models.')),
    weapons: Type.Optional(
      listOf(
        exact(
          {
            ...WeaponProfile.properties,
            characteristics,
            abilities: Type.Optional(WeaponProfile.properties.abilities),
          },
          'A weapon.',
        ),
        'Weapons.',
      ),
    ),
  },
  'A datasheet.',
);

const TypedCatalogue = exact(
  {
    edition: label('The game system and its edition.'),
    faction: label('The army.'),
    datasheets: many(TypedDatasheet),
    enhancements: Type.Optional(many(exact({ ...Enhancement.properties, faction }, 'An Enhancement.'))),
    detachments: Type.Optional(many(exact({ ...Detachment.properties, faction }, 'A detachment.'))),
  },
  'Hand-entered datasheets.',
);

export function readHandEntered(document: YamlDocument): Catalogue {
  const file = document.conform(TypedCatalogue);
  const names = new Set<string>();
  const datasheets = file.datasheets.map((typed, index) => {
    const datasheet = datasheetOf(typed, file.faction);
    const repeated = names.size === names.add(`${datasheet.faction}/${catalogueKey(datasheet.name)}`).size;
    const [fault] = repeated ? [[['name'], `${datasheet.name} is given twice`] as Fault] : faultsOf(datasheet);
    if (fault) throw document.fault(['datasheets', index, ...fault[0]], fault[1]);
    return datasheet;
  });
  return {
    edition: file.edition,
    datasheets,
    enhancements: (file.enhancements ?? []).map((each) => ({ faction: file.faction, ...each })),
    detachments: (file.detachments ?? []).map((each) => ({ faction: file.faction, ...each })),
  };
}

function datasheetOf(typed: Static<typeof TypedDatasheet>, army: string): Datasheet {
  const figures = (profile: { characteristics: Record<string, string> }): ModelProfile['characteristics'] =>
    Object.entries(profile.characteristics).map(([name, value]) => ({ name, value }));
  return {
    ...blankDatasheet(typed.name, army),
    ...typed,
    factionKeywords: keywordsOf(typed.factionKeywords ?? [typed.faction ?? army]),
    keywords: keywordsOf(typed.keywords ?? []),
    models: (typed.models ?? []).map((model) => ({ ...model, characteristics: figures(model) })),
    weapons: (typed.weapons ?? []).map((weapon) => ({ abilities: [], ...weapon, characteristics: figures(weapon) })),
  };
}

type Fault = [Path, string];

/** What the schema cannot see: parts of a datasheet that contradict each other. */
function* faultsOf(datasheet: Datasheet): Generator<Fault> {
  const { sizes, options, lists = [], wargear = [], models } = datasheet;
  if (!sizes.some(({ fromCopy = 1 }) => fromCopy === 1)) yield [['sizes'], 'sizes has no price for the first copy'];
  for (const [index, { minModels, maxModels }] of sizes.entries()) {
    if (minModels > maxModels) yield [['sizes', index], `minModels is ${minModels}, above maxModels of ${maxModels}`];
  }
  for (const [field, entries] of Object.entries({ options, lists, models })) {
    const twice = repeatedName(entries.map(({ name }) => name));
    if (twice !== undefined) yield [[field], `${field} names ${twice} twice`];
  }
  for (const [index, option] of options.entries()) {
    const at = ['options', index];
    const unknown = option.lists?.find((name) => !lists.some((list) => list.name === name));
    if (unknown !== undefined) yield [[...at, 'lists'], `there is no list called ${unknown}`];
    if (option.replaces !== undefined && !includesName(wargear, option.replaces)) {
      yield [[...at, 'replaces'], `${option.replaces} is not among the datasheet's wargear`];
    }
    const choices = choicesOf(datasheet, option);
    if (choices.length === 0) yield [at, `${option.name} offers nothing; give it choices or lists`];
    const twice = repeatedName(choices.map(({ name }) => name));
    if (twice !== undefined) yield [at, `${option.name} offers ${twice} twice`];
    const stranger = option.gives === 'model' && choices.find(({ name }) => !findNamed(models, name));
    if (stranger) yield [at, `${stranger.name} has no profile under models`];
  }
}
