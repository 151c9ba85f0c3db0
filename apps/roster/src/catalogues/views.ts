import { Type, type Static } from '@sinclair/typebox';
import { catalogueSummary, id, time } from '@warledger/contracts';
import { Datasheet, Enhancement, oneOf, OverLimitPolicy, PricedLoadout, Unit } from '@warledger/rules';

export const Reason = Type.Object({ code: Type.String(), detail: Type.String() });

export const Summary = Type.Object(catalogueSummary);
export type Summary = Static<typeof Summary>;

export const Upload = Type.Object(
  {
    uploadId: id('the upload'),
    name: Type.String({ description: "The file's name." }),
    status: oneOf(['reading', 'ready', 'failed'], 'One that is ready can be previewed and published.'),
    progress: Type.Object({ done: Type.Integer(), total: Type.Integer(), file: Type.String() }),
    summary: Type.Optional(
      Type.Object(catalogueSummary, { description: "The league's catalogue with this upload in it." }),
    ),
    warnings: Type.Array(
      Type.Object({
        code: Type.String(),
        message: Type.String(),
        file: Type.Optional(Type.String()),
        line: Type.Optional(Type.Integer()),
      }),
    ),
    failure: Type.Optional(Reason),
  },
  { title: 'CatalogueUpload', description: 'Files on their way to becoming a version of the catalogue.' },
);
export type Upload = Static<typeof Upload>;

export const Version = Type.Object(
  {
    version: Type.Integer(),
    publishedAt: time('When it took effect.'),
    ...catalogueSummary,
    policy: OverLimitPolicy,
    forceCount: Type.Integer({ description: 'How many forces it repriced.' }),
  },
  { title: 'CatalogueVersion' },
);
export type Version = Static<typeof Version>;

export const CatalogueStatus = Type.Object(
  {
    current: Type.Optional(Version),
    versions: Type.Array(Version, { description: 'The latest 50, the newest first.' }),
    repricing: Type.Boolean({ description: 'Some forces have yet to take the newest prices.' }),
    upload: Type.Optional(Upload),
  },
  { title: 'CatalogueStatus', description: 'The catalogue in use, if any. Organisers also see an unpublished upload.' },
);
export type CatalogueStatus = Static<typeof CatalogueStatus>;

export const DatasheetList = Type.Object({
  datasheets: Type.Array(Type.Pick(Datasheet, ['name', 'faction', 'keywords', 'sizes', 'legends'])),
  total: Type.Integer({ description: 'How many match, listed or not.' }),
});
export type DatasheetList = Static<typeof DatasheetList>;

export const NamedDatasheet = Type.Object(Datasheet.properties, { title: 'Datasheet' });

export const Quote = Type.Object(
  {
    ...PricedLoadout.properties,
    unit: Type.Pick(
      Unit,
      [
        ...(['datasheet', 'points', 'models', 'keywords', 'factionKeywords'] as const),
        ...(['weapons', 'wargear', 'composition', 'selectedRules'] as const),
      ],
      { description: 'With a name, this can be added to a force.' },
    ),
  },
  { title: 'LoadoutQuote', description: 'A legal loadout and its price.' },
);
export type Quote = Static<typeof Quote>;

const pointsAfter = Type.Integer({ description: "The unit's points with it." });

export const UnitListing = Type.Object(
  {
    datasheet: Type.Optional(NamedDatasheet),
    sizes: Type.Array(Type.Object({ models: Type.Integer(), pointsAfter }), {
      description: 'The larger sizes that Fresh Recruits can bring it to, up to 100 of them.',
    }),
    enhancements: Type.Array(Type.Object({ ...Enhancement.properties, pointsAfter }), {
      description: "Its army's Enhancements, for Renowned Heroes.",
    }),
  },
  { title: 'UnitListing', description: 'What the catalogue says of a unit. It is empty if that is nothing.' },
);
export type UnitListing = Static<typeof UnitListing>;
