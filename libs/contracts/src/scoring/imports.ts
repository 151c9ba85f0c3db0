import { Type, type Static } from '@sinclair/typebox';

const place = {
  sheet: Type.Optional(Type.String({ description: "The sheet's name, in a workbook." })),
  row: Type.Integer({ description: 'As the spreadsheet numbers it.' }),
};

const Remark = Type.Object({ ...place, detail: Type.String() }, { title: 'RowRemark' });

const PlannedResult = Type.Object({
  ...place,
  day: Type.Optional(Type.String({ description: "In the league's time zone. Without one it is dated today." })),
  size: Type.String(),
  sides: Type.Array(Type.Object({ name: Type.String({ description: 'The player.' }), vp: Type.Integer() })),
});

export const SheetPreview = Type.Object(
  {
    seasonId: Type.String(),
    size: Type.String({ description: 'The id of the battle size of rows that give none.' }),
    members: Type.Array(Type.String(), { description: 'The names of those who would be added.' }),
    forces: Type.Array(Type.Object({ name: Type.String(), faction: Type.String(), player: Type.String() }), {
      description: 'The forces that would be started.',
    }),
    results: Type.Array(PlannedResult, { description: 'The results that would be recorded.' }),
    known: Type.Integer({ description: 'Rows that the league has already.' }),
    errors: Type.Array(Remark, { description: 'Rows that cannot be imported.' }),
    notes: Type.Array(Remark),
    question: Type.Optional(
      Type.Object(
        { ...place, text: Type.String(), dayFirst: Type.String(), monthFirst: Type.String() },
        { description: 'A date that reads two ways. Answer with `dates`.' },
      ),
    ),
  },
  { title: 'SheetPreview', description: 'What importing the file would add.' },
);
export type SheetPreview = Static<typeof SheetPreview>;

export const SheetImported = Type.Object(
  {
    members: Type.Integer(),
    forces: Type.Integer(),
    results: Type.Integer(),
    remaining: Type.Integer({ description: 'What is still to be added. Send the file again until it is 0.' }),
    errors: Type.Array(Remark, { description: 'Rows that were left out.' }),
  },
  { title: 'SheetImported', description: 'What this request added.' },
);
export type SheetImported = Static<typeof SheetImported>;
