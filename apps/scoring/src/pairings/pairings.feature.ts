import type { Feature } from '@warledger/platform';
import { Calendars } from './calendars/calendars';
import { CalendarsController, SubscriptionsController } from './calendars/calendars.controller';
import { clubs } from './clubs/clubs';
import { ClubsController } from './clubs/clubs.controller';
import { CompetitionsController } from './competitions/competitions.controller';
import { Seeding } from './competitions/seeding';
import { CompetitionTablesController } from './competitions/tables.controller';
import { fixtureDeadlines, fixtureTimer, walkoverTerms } from './settling/deadlines';
import { FixtureListsController } from './settling/fixture-lists.controller';
import { FixtureViews } from './settling/fixture-views';
import { FixturesController } from './settling/fixtures.controller';
import { fixtureReaction } from './settling/reaction';
import { LaddersController } from './ladders/ladders.controller';
import { Labels } from './programme/labels';
import { programmeIndex } from './programme/programme-index';
import { Programmes } from './programme/programmes';
import { Draws } from './rounds/draws';
import { Matchmaker } from './rounds/matchmaker';
import { RoundsController } from './rounds/rounds.controller';

export const pairingsFeature: Feature = {
  controllers: [
    CompetitionsController,
    CompetitionTablesController,
    RoundsController,
    LaddersController,
    FixturesController,
    FixtureListsController,
    CalendarsController,
    SubscriptionsController,
    ClubsController,
  ],
  providers: [Programmes, Labels, Seeding, Draws, Matchmaker, FixtureViews, Calendars],
  readModels: [programmeIndex, fixtureDeadlines, walkoverTerms, clubs],
  reactions: [fixtureReaction],
  timers: [fixtureTimer],
};
