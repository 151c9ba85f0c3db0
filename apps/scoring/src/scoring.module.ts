import { forceFacts, leagueLookups, serviceOf, type Feature, type Service } from '@warledger/platform';
import { scoringReaction } from './results/reaction';
import { RulingPreviewController } from './rulings/preview.controller';
import { ForceLabels } from './standings/force-labels';
import { postings, relabellings, seasonOpenings } from './standings/projections';
import { RankingController } from './standings/ranking.controller';
import { Tables } from './standings/tables';
import { SeasonBooks } from './standings/season-books';
import { StandingsController } from './standings/standings.controller';
import { campaignsFeature } from './campaigns/campaigns.feature';
import { territoriesFeature } from './territories/territories.feature';
import { pairingsFeature } from './pairings/pairings.feature';
import { recordsFeature } from './records/records.feature';
import { seasonResultsFeature } from './season-results/season-results.feature';
import { scorecardsFeature } from './scorecards/scorecards.feature';

const core: Feature = {
  controllers: [StandingsController, RankingController, RulingPreviewController],
  providers: [SeasonBooks, Tables, ForceLabels],
  readModels: [postings],
  listensTo: ['league', 'roster', 'battle-resolution'],
  lookups: [...leagueLookups, forceFacts, relabellings, seasonOpenings],
  reactions: [scoringReaction],
};

export const scoringService: Service = serviceOf('scoring', [
  core,
  campaignsFeature,
  territoriesFeature,
  pairingsFeature,
  recordsFeature,
  scorecardsFeature,
  seasonResultsFeature,
]);
