import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, label, listOf, whole } from '@warledger/rules';
import { Alliance, CampaignMap, MAX_ALLIANCES, MAX_PHASES } from '@warledger/rules/campaign';
import { Phase, PhaseNumber, SiteId } from '@warledger/rules/campaign';
import { event, id, time } from '../event';

const seasonId = id('the season');
const forceId = id('the force');
const battleId = id('the battle');

export const SupplyRise = exact(
  { phase: PhaseNumber, name: label("The phase's name."), supplyRise: whole('Added to the Supply Limit, for no RP.') },
  'What a phase gives every force.',
);
export type SupplyRise = Static<typeof SupplyRise>;

export const ScheduledPhase = exact(
  {
    name: Phase.properties.name,
    endsAt: Type.Optional(time('The first instant that is no longer in it.')),
    games: Phase.properties.games,
    supplyRise: SupplyRise.properties.supplyRise,
  },
  "A phase, with its date read in the league's time zone.",
);
export type ScheduledPhase = Static<typeof ScheduledPhase>;

const named = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(', ');

export const campaignEvents = {
  AlliancesSet: event(
    "A campaign's alliances, as they now stand.",
    { seasonId, alliances: listOf(Alliance, 'Every alliance.', MAX_ALLIANCES) },
    ({ alliances }) =>
      alliances.length > 0 ? `The alliances are ${named(alliances)}.` : 'Every force now fights for itself.',
  ),
  PhasesSet: event(
    "A campaign's phases, as they now stand.",
    { seasonId, phases: listOf(Phase, 'Every phase, in order.', MAX_PHASES) },
    ({ phases }) => (phases.length > 0 ? `The phases are ${named(phases)}.` : 'The campaign now has no phases.'),
  ),
  MapDrawn: event(
    "A campaign's map, as it now stands.",
    { seasonId, map: CampaignMap },
    ({ map: { sites } }) => `The map was drawn, with ${sites.length} ${sites.length === 1 ? 'site' : 'sites'}.`,
  ),
  ForceAllied: event(
    'A force joined an alliance, or left its own. Battles that it played before stay with the alliance that it had.',
    {
      forceId,
      allianceId: Type.Optional(id('its alliance, unless it now has none')),
      seasonId: Type.Optional(seasonId),
      allianceName: Type.Optional(label("The alliance's name.")),
      assigned: flag('An organiser decided it, so its player cannot change it.'),
      since: Type.Optional(time('An organiser dated it back: battles from then on count for this alliance.')),
    },
    ({ forceId, allianceId, allianceName = 'an alliance' }, names) =>
      `${names.force(forceId)} ${allianceId ? `joined ${allianceName}` : 'left its alliance'}.`,
  ),
  PhasesScheduled: event(
    "The deadlines of a campaign's phases were set. No phase begins while the list is empty, as in a closed season.",
    { seasonId, phases: listOf(ScheduledPhase, 'Every phase, in order.', MAX_PHASES) },
    ({ phases }) => (phases.length > 0 ? "The campaign's calendar was set." : "The campaign's calendar stopped."),
  ),
  PhaseBegan: event(
    'A phase of a campaign began. It does so once, whatever is corrected later.',
    { seasonId, ...SupplyRise.properties },
    ({ name, supplyRise }) => `${name} began${supplyRise > 0 ? `, and every force gains ${supplyRise} supply` : ''}.`,
  ),
  LastPhaseEnded: event(
    "A campaign's last phase ended. Late reports and rulings can still change who won.",
    { seasonId, phase: PhaseNumber },
    () => "The campaign's last phase ended.",
  ),
  SupplyRisesOwed: event(
    'A force started after phases that raised the Supply Limit had begun, and catches up.',
    { seasonId, forceId, rises: listOf(SupplyRise, 'The rises so far.', MAX_PHASES) },
    ({ forceId }, names) => `${names.force(forceId)} is owed the supply of the phases so far.`,
  ),
  BattleMoved: event(
    "An organiser said which phase a battle's points count in. Without `phase`, it is the one in which it was played.",
    { seasonId, battleId, phase: Type.Optional(PhaseNumber) },
    ({ phase }) =>
      phase ? `The battle was moved to phase ${phase}.` : 'The battle went back to the phase in which it was played.',
  ),
  SiteContested: event(
    'A battle is fought for a site or, without `siteId`, no longer for any. Control follows from its result.',
    { seasonId, battleId, siteId: Type.Optional(SiteId), siteName: Type.Optional(label("The site's name.")) },
    ({ siteName }) => (siteName ? `The battle is for ${siteName}.` : 'The battle is no longer for a site.'),
  ),
};
