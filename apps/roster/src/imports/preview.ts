import { Type, type Static } from '@sinclair/typebox';
import { ArmyList, factionDoubts, ListWarning } from '@warledger/army-lists';
import { DoubtfulMatches, fillList } from '../catalogues/fill-list';
import type { Shelf } from '../catalogues/shelf';
import { unitsOf, type Force } from '../force.state';
import type { Standing } from '../standing';
import { doubtsAbout, supplyAfter } from './doubts';
import { fromArmyList } from './from-army-list';
import { importUnits, type ImportUnits } from './imports.decider';
import { ForcePast, ImportedUnits, recorded } from './reviewed-import';

export const Warnings = Type.Array(ListWarning, { description: 'What to check. None of it keeps the import out.' });

export const ImportPreview = Type.Object(
  {
    units: ImportedUnits,
    openingBalance: Type.Optional(ForcePast),
    list: Type.Pick(ArmyList, ['format', 'name', 'faction', 'detachment', 'statedPoints', 'points'], {
      description: 'What the list says of itself.',
    }),
    outcome: Type.Object(
      {
        supplyLimit: Type.Integer({ description: 'The Supply Limit afterwards.' }),
        supplyUsed: Type.Integer({ description: 'The Supply Used afterwards.' }),
        fits: Type.Boolean({ description: 'Whether the one is within the other.' }),
        needsApproval: Type.Boolean({ description: 'It brings a past, so it would wait for an organiser.' }),
        refusal: Type.Optional(
          Type.Object(
            { code: Type.String(), detail: Type.String() },
            { description: 'Why it would be refused as it is.' },
          ),
        ),
      },
      { description: 'What importing it unchanged would do.' },
    ),
    warnings: Warnings,
    matches: Type.Optional(DoubtfulMatches),
  },
  { title: 'ImportPreview', description: 'A list as it would be imported. Edit it, and send it to `imports`.' },
);
export type ImportPreview = Static<typeof ImportPreview>;

/** Stands in for the force that a list would start. */
export function unstartedForce({ name, faction }: ArmyList, { pack }: Standing): Force {
  const ids = { forceId: '', seasonId: '', memberId: '' };
  const { startingSupplyLimit: supplyLimit } = pack.force;
  return {
    ...ids,
    name: name ?? 'the force',
    faction: faction ?? '',
    supplyLimit,
    entries: [],
    hasOpeningBalance: false,
  };
}

/** Asks the decider that the import itself will meet, so that the two cannot disagree. */
export async function previewImport(
  standing: Standing,
  force: Force,
  past: Pick<ImportUnits, 'hasHistory' | 'hasFought'>,
  read: ArmyList,
  shelf: Shelf | undefined,
): Promise<ImportPreview> {
  const { list, matches } = await fillList(read, shelf, force.faction);
  const { warnings, ...reviewed } = fromArmyList(list, standing.pack, unitsOf(force));
  const imported = recorded(reviewed, force.faction, String);
  const illegal = imported.balance
    ? undefined
    : imported.units.map(({ unit }) => shelf?.check(unit, force.faction)).find(Boolean);
  const decision = illegal ?? importUnits(standing, force, { ...imported, importId: '', ...past });
  const { format, name, faction, detachment, statedPoints, points } = list;
  const doubts = [...factionDoubts(faction, force), ...doubtsAbout(standing.pack, force, imported)];
  return {
    ...reviewed,
    list: { format, name, faction, detachment, statedPoints, points },
    outcome: {
      ...supplyAfter(force, imported),
      needsApproval: imported.balance !== undefined,
      ...('refused' in decision && { refusal: decision.refused }),
    },
    warnings: [...warnings, ...doubts.map((message) => ({ message }))],
    ...(matches.length > 0 && { matches }),
  };
}
