import { Type, type Static } from '@sinclair/typebox';
import { digest, EntryList, id, ListTerms } from '@warledger/contracts';
import { label, oneOf } from '@warledger/rules';
import { Next } from '../paging';

export const EntryStatus = oneOf(['missing', 'waiting', 'approved', 'rejected'], 'How its list stands.');
export type EntryStatus = Static<typeof EntryStatus>;

export const Entry = Type.Object(
  {
    forceId: id('the entrant'),
    seasonId: id('its season'),
    memberId: id('its player'),
    name: label('Its name.'),
    faction: label('Its faction.'),
    status: EntryStatus,
    late: Type.Boolean({ description: 'Its list came after the deadline.' }),
    revealed: Type.Boolean({ description: 'Everybody can read its list.' }),
    open: Type.Boolean({ description: 'It can submit a list now.' }),
    lost: Type.Optional(Type.Boolean({ description: 'Its sealed list did not come with a restored archive.' })),
    listDigest: Type.Optional(digest('its list')),
    list: Type.Optional(EntryList),
    overLimit: Type.Optional(Type.Boolean({ description: 'The points limit has since been set below it.' })),
    warnings: Type.Optional(
      Type.Array(Type.String(), { description: 'What to check. For its player and organisers.' }),
    ),
    reason: Type.Optional(Type.String({ description: 'Why it was rejected. For its player and organisers.' })),
  },
  { title: 'Entry', description: 'An entrant, with its list if the caller may read it.' },
);
export type Entry = Static<typeof Entry>;

export const EntryPage = Type.Object({ entries: Type.Array(Entry), next: Next });
export type EntryPage = Static<typeof EntryPage>;

export const SeasonTerms = Type.Object(
  {
    seasonId: id('the season'),
    ...ListTerms.properties,
    passed: Type.Boolean({ description: 'The deadline has passed.' }),
    waiting: Type.Integer({ description: 'How many lists await an organiser.' }),
    approved: Type.Integer({ description: 'How many are approved.' }),
  },
  { title: 'ListTerms' },
);
export type SeasonTerms = Static<typeof SeasonTerms>;

export const ListPreview = Type.Object(
  {
    list: EntryList,
    warnings: Type.Array(Type.String(), { description: 'What to check. None of it keeps the list out.' }),
    refusal: Type.Optional(
      Type.Object({ code: Type.String(), detail: Type.String() }, { description: 'Why it would be refused.' }),
    ),
  },
  { title: 'ListPreview' },
);
export type ListPreview = Static<typeof ListPreview>;
