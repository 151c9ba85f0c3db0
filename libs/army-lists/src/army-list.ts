import { Type, type Static, type TNull, type TSchema, type TUnion } from '@sinclair/typebox';

const nullable = <T extends TSchema>(schema: T, description: string): TUnion<[T, TNull]> =>
  Type.Union([schema, Type.Null()], { description });
const tally = Type.Integer({ minimum: 0 });

export const ListFormat = Type.Union([
  Type.Literal('battlescribe-ros'),
  Type.Literal('battlescribe-rosz'),
  Type.Literal('battlescribe-text'),
  Type.Literal('newrecruit-json'),
  Type.Literal('newrecruit-ros'),
  Type.Literal('newrecruit-rosz'),
  Type.Literal('newrecruit-text-gw'),
  Type.Literal('newrecruit-text-wtc'),
  Type.Literal('newrecruit-text-wtc-compact'),
  Type.Literal('newrecruit-text-nr'),
  Type.Literal('gw-app-text'),
  Type.Literal('gw-app-text-fr'),
  Type.Literal('warorgan-text'),
  Type.Literal('listforge-text'),
  Type.Literal('plain-text'),
  Type.Literal('csv'),
  Type.Literal('xlsx'),
]);
export type ListFormat = Static<typeof ListFormat>;

export const ListHonour = Type.Object({
  name: Type.String({ description: 'For Weapon Modifications, the name of the weapon' }),
  kind: Type.Union([Type.Literal('trait'), Type.Literal('relic'), Type.Literal('weapon'), Type.Literal('other')]),
  modifications: Type.Optional(Type.Array(Type.String())),
});
export type ListHonour = Static<typeof ListHonour>;

export const ModelGroup = Type.Object({ name: Type.String(), count: tally });
export type ModelGroup = Static<typeof ModelGroup>;

export const ListUnit = Type.Object({
  datasheet: Type.String(),
  name: Type.String({ description: "The player's own name for the unit, or else its datasheet" }),
  points: Type.Number({ minimum: 0, description: 'With its wargear and Enhancement' }),
  models: Type.Integer({ minimum: 1 }),
  composition: Type.Array(ModelGroup),
  keywords: Type.Array(Type.String(), { description: 'In upper case, faction keywords included' }),
  factionKeywords: Type.Array(Type.String()),
  weapons: Type.Array(Type.String(), { description: 'Empty when the list does not say which items are weapons' }),
  wargear: Type.Array(Type.String(), { description: 'Every item that is not known to be a weapon' }),
  enhancement: Type.Optional(Type.String()),
  warlord: Type.Boolean(),
  xp: tally,
  honours: Type.Array(ListHonour),
  scars: Type.Array(Type.String()),
  kills: tally,
  battlesPlayed: tally,
  battlesSurvived: tally,
});
export type ListUnit = Static<typeof ListUnit>;

export const CrusadeRecord = Type.Object({
  rp: nullable(tally, 'Requisition Points'),
  supplyLimit: nullable(tally, 'Supply Limit'),
  battles: nullable(tally, 'Battle Tally'),
  victories: nullable(tally, 'Victories'),
});
export type CrusadeRecord = Static<typeof CrusadeRecord>;

export const ListWarning = Type.Object({
  message: Type.String(),
  line: Type.Optional(Type.Integer({ minimum: 1, description: 'The line of the text, or the row of the sheet' })),
});
export type ListWarning = Static<typeof ListWarning>;

export const ArmyList = Type.Object({
  format: ListFormat,
  name: nullable(Type.String(), "The list's title"),
  faction: nullable(Type.String(), 'The faction keyword that most of the units share'),
  detachment: nullable(Type.String(), 'Several detachments are joined by "and"'),
  statedPoints: nullable(Type.Number(), 'The total that the list prints, never its points limit'),
  points: Type.Number({ description: "The sum of the units' points" }),
  units: Type.Array(ListUnit),
  crusade: Type.Optional(CrusadeRecord),
  warnings: Type.Array(ListWarning),
});
export type ArmyList = Static<typeof ArmyList>;
