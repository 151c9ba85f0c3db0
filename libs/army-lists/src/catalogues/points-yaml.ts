import { Type, type Static } from '@sinclair/typebox';
import { blankDatasheet, Datasheet, label, labels, listOf, MOST_MODELS, whole } from '@warledger/rules';
import type { Catalogue, UnitSize } from '@warledger/rules';
import { factionKeyword } from '../factions';
import { tidy } from '../names';
import { CATALOGUE_LIMITS } from './limits';
import { warhammerEdition } from './reading';
import { sizesFromTable } from './sizes';
import type { YamlDocument } from './yaml-document';

const name = label('A name.');
const points = whole('A price.');
const Cost = Type.Object({ models: whole('A size.', 1, MOST_MODELS), points, desc: Type.Optional(name) });

const PointsUnit = Type.Object({
  name,
  pricing: listOf(Type.Object({ range: name, costs: listOf(Cost, 'Sizes.', 20) }), 'Prices by copy.', 10),
  wargear: Type.Optional(listOf(Type.Object({ item: name, points }), 'Priced wargear.')),
  role: Datasheet.properties.attachesAs,
  attachTo: Type.Optional(labels('Datasheets.')),
  legends: Type.Optional(Type.Boolean()),
});

const PointsDetachment = Type.Object({
  name,
  dp: Type.Optional(Type.Union([points, Type.Null()])),
  enhancements: Type.Optional(listOf(Type.Object({ name, points }), 'Enhancements.')),
});

const PointsFile = Type.Object({
  name,
  detachments: Type.Optional(listOf(PointsDetachment, 'Detachments.')),
  units: listOf(PointsUnit, 'Units.', CATALOGUE_LIMITS.entries),
});

/** One faction's points. The format does not name its edition: it exists only for the 11th. */
export function readPointsYaml(document: YamlDocument): Catalogue {
  const file = document.conform(PointsFile);
  const faction = tidy(file.name);
  const detachments = file.detachments ?? [];
  return {
    edition: warhammerEdition(11),
    datasheets: file.units.map((unit, index) => datasheetOf(unit, faction, sizesOf(unit, index, document))),
    enhancements: detachments.flatMap((detachment) =>
      (detachment.enhancements ?? []).map((each) => ({
        name: tidy(each.name),
        points: each.points,
        faction,
        detachment: tidy(detachment.name),
      })),
    ),
    detachments: detachments.map((each) => ({
      name: tidy(each.name),
      faction,
      ...(typeof each.dp === 'number' && { detachmentPoints: each.dp }),
    })),
  };
}

function sizesOf(unit: Static<typeof PointsUnit>, index: number, document: YamlDocument): UnitSize[] {
  return unit.pricing.flatMap(({ range, costs }, tier) => {
    const fromCopy = Number(/^\[([1-9]\d?),(?:\d+\]|\))$/.exec(range.replaceAll(' ', ''))?.[1]);
    if (!fromCopy)
      throw document.fault(['units', index, 'pricing', tier, 'range'], 'range must be like "[1,2]" or "[3,)"');
    const sizes = sizesFromTable(costs.map(({ desc = '', ...cost }) => ({ ...cost, label: tidy(desc) })));
    return fromCopy === 1 ? sizes : sizes.map((size) => ({ ...size, fromCopy }));
  });
}

function datasheetOf(unit: Static<typeof PointsUnit>, faction: string, sizes: UnitSize[]): Datasheet {
  const choices = (unit.wargear ?? []).map((each) => ({ name: tidy(each.item), points: each.points }));
  return {
    ...blankDatasheet(tidy(unit.name), faction),
    factionKeywords: [factionKeyword(faction)],
    sizes,
    options: choices.length > 0 ? [{ name: 'Wargear', per: 'unit', gives: 'wargear', choices }] : [],
    leads: (unit.attachTo ?? []).map(tidy),
    ...(unit.role && { attachesAs: unit.role }),
    ...(unit.legends && { legends: true }),
  };
}
