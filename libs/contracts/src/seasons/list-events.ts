import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, labels, listOf, whole } from '@warledger/rules';
import { digest, event, id, time, type EventOf } from '../event';

export const MAX_LIST_UNITS = 200;
export const MAX_LISTS = 5_000;

export const EntryUnit = exact(
  {
    name: label('Unique within the list.'),
    datasheet: label("Its datasheet's name."),
    points: whole('Its whole cost.'),
    models: whole('How many models it has.', 1, 1000),
    keywords: labels('Its keywords, in upper case, as far as the list or the catalogue gives them.'),
    wargear: labels('Its weapons and other wargear.'),
    enhancement: Type.Optional(label('Its Enhancement.')),
    warlord: flag('It is the Warlord.'),
  },
  'A unit of a matched-play list.',
);
export type EntryUnit = Static<typeof EntryUnit>;

export const EntryList = exact(
  {
    faction: Type.Optional(label('The faction keyword that most of its units share.')),
    detachment: Type.Optional(label('Its detachment.')),
    points: Type.Integer({ minimum: 0, description: "The sum of its units' points." }),
    units: listOf(EntryUnit, 'Its units.', MAX_LIST_UNITS),
  },
  'A matched-play army list.',
);
export type EntryList = Static<typeof EntryList>;

export const ListTerms = Type.Object({
  deadline: Type.Optional(time('When the lists are due, and revealed. Without one they stay hidden.')),
  pointsLimit: Type.Optional(whole('The most points that a list may have.', 1, 100_000)),
});
export type ListTerms = Static<typeof ListTerms>;

const seasonId = id('the season');
const forceId = id('the entrant');
const ofList = { seasonId, forceId, listDigest: digest('the list') };

export const listEvents = {
  ListTermsSet: event(
    "A matched-play season's deadline and points limit, as they now stand.",
    { seasonId, ...ListTerms.properties },
    ({ deadline, pointsLimit }) =>
      `Lists${pointsLimit ? ` of up to ${pointsLimit} points` : ''} ` +
      (deadline ? `are due by ${deadline.slice(0, 16).replace('T', ' ')} UTC.` : 'have no deadline yet.'),
  ),
  ListSubmitted: event(
    'An entrant handed in a sealed list, which replaces any earlier one.',
    {
      ...ofList,
      late: flag('It came after the deadline, and stays sealed unless an organiser accepts it.'),
      warningsDigest: Type.Optional(digest("the reader's warnings")),
    },
    ({ forceId, late }, names) => `${names.force(forceId)} submitted a ${late ? 'late ' : ''}list.`,
  ),
  ListApproved: event(
    'An organiser approved a list, or accepted a late one.',
    ofList,
    ({ forceId }, names) => `The list of ${names.force(forceId)} was approved.`,
  ),
  ListRejected: event(
    'An organiser turned a list down. The entrant can submit another.',
    { ...ofList, reasonDigest: digest('the reason') },
    ({ forceId }, names) => `The list of ${names.force(forceId)} was rejected.`,
  ),
  ListDeadlinePassed: event(
    'The deadline for lists passed. ListRevealed follows for each that came in time and stands.',
    {
      seasonId,
      lists: listOf(exact({ forceId }, 'An entrant.'), 'Those whose lists are now revealed.', MAX_LISTS),
    },
    () => 'The deadline for lists passed.',
  ),
  ListRevealed: event(
    "A sealed list was opened, and is now the entrant's list. Its digest is SHA-256 of the salt followed by its canonical JSON.",
    { ...ofList, list: EntryList, salt: label("The digest's salt.") },
    ({ forceId, list }, names) => `${names.force(forceId)} revealed a ${list.points}-point list.`,
  ),
  ListLapsed: event(
    'A sealed list could not be opened, because the league was restored from an archive, which holds no secrets.',
    ofList,
    ({ forceId }, names) => `The sealed list of ${names.force(forceId)} has to be submitted again.`,
  ),
};
export type ListEvent = EventOf<typeof listEvents>;
