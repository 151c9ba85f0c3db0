import { Type } from '@sinclair/typebox';
import { OverLimitPolicy, RulesVersion, exact, flag, label, listOf, runningBalance, whole } from '@warledger/rules';
import { digest, event, id, type EventOf } from '../event';

/** As many as one commit can list. */
export const MAX_REPRICED_FORCES = 4_000;

const version = whole("The catalogue's version in this league, counted from 1.", 1);
const change = runningBalance('What it adds to Supply Used or, if negative, takes away.');

export const catalogueSummary = {
  edition: label('The game system and its edition.'),
  datasheets: whole('How many datasheets it has.'),
  enhancements: whole('How many Enhancements it has.'),
};

export const catalogueEvents = {
  CataloguePublished: event(
    'A new version of the catalogue took effect. Each force that it lists is then repriced.',
    {
      version,
      catalogueDigest: digest('the catalogue'),
      ...catalogueSummary,
      policy: OverLimitPolicy,
      forces: listOf(
        exact({ forceId: id('the force'), change }, 'A force with new prices.'),
        'The forces that it affects.',
        MAX_REPRICED_FORCES,
      ),
    },
    ({ version, forces: { length } }) =>
      `Version ${version} of the catalogue took effect` +
      (length === 0 ? '.' : `, with new prices for ${length} ${length === 1 ? 'force' : 'forces'}.`),
  ),
  CatalogueWithdrawn: event(
    'The league stopped using a catalogue. Units keep their prices.',
    { version },
    () => 'The catalogue was withdrawn.',
  ),
};
export type CatalogueEvent = EventOf<typeof catalogueEvents>;

export const ForceRepriced = event(
  "A force took a catalogue's prices. Its units and any Supply Limit change earlier in the same commit.",
  {
    forceId: id('the force'),
    version,
    change,
    policy: OverLimitPolicy,
    rpAdvanced: Type.Optional(whole('The RP that its new Supply Limit costs, owed if it lacks them.', 1)),
    unfinished: flag('More of its units follow in another commit.'),
    rules: RulesVersion,
  },
  ({ forceId, change, rpAdvanced }, names) =>
    `New prices ${change < 0 ? 'took' : 'added'} ${Math.abs(change)} points ${change < 0 ? 'from' : 'to'} ` +
    `${names.force(forceId)}${rpAdvanced ? `, which was advanced ${rpAdvanced} RP for more supply` : ''}.`,
);
