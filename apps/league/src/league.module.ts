import { applicantFacts, leagueLookups, serviceOf, type Feature, type Service } from '@warledger/platform';
import { announcements } from './announcements/announcements';
import { AnnouncementsController, AnnouncementTextController } from './announcements/announcements.controller';
import { LeagueSettingsController, NewLeagueController } from './founding/founding.controller';
import { Slugs } from './founding/slugs';
import { HouseRulesController } from './house-rules/house-rules.controller';
import { PacksController, RulesController } from './house-rules/rules.controller';
import { Editions, houseRulesVersions } from './house-rules/versions';
import { InvitationsController } from './invitations/invitations.controller';
import { JoiningController } from './invitations/joining.controller';
import { accountTies } from './members/account-ties';
import { AccountChangesController } from './members/account-changes.controller';
import { ApplicantsController } from './members/applicants.controller';
import { MemberNames } from './members/member-names';
import { MembersController } from './members/members.controller';
import { SeasonsController } from './seasons/seasons.controller';
import { campaignsFeature } from './campaigns/campaigns.feature';
import { kafkaTopicFeature } from './kafka-topic/kafka-topic.feature';
import { pacingFeature } from './pacing/pacing.feature';
import { webhooksFeature } from './webhooks/webhooks.feature';

const core: Feature = {
  controllers: [
    NewLeagueController,
    LeagueSettingsController,
    MembersController,
    ApplicantsController,
    AccountChangesController,
    AnnouncementsController,
    AnnouncementTextController,
    InvitationsController,
    JoiningController,
    SeasonsController,
    HouseRulesController,
    RulesController,
    PacksController,
  ],
  providers: [MemberNames, Slugs, Editions],
  readModels: [...leagueLookups, houseRulesVersions, applicantFacts, accountTies, announcements],
};

export const leagueService: Service = serviceOf('league', [
  core,
  campaignsFeature,
  pacingFeature,
  webhooksFeature,
  kafkaTopicFeature,
]);
