import { Module } from '@nestjs/common';
import { forceFacts, leagueLookups, type Service } from '@warledger/platform';
import { scoringReaction } from './results/reaction';
import { RulingPreviewController } from './rulings/preview.controller';
import { ForceLabels } from './standings/force-labels';
import { postings, relabellings, seasonOpenings } from './standings/projections';
import { SeasonBooks } from './standings/season-books';
import { StandingsController } from './standings/standings.controller';

@Module({ controllers: [StandingsController, RulingPreviewController], providers: [SeasonBooks, ForceLabels] })
class ScoringModule {}

export const scoringService: Service = {
  blueprint: {
    name: 'scoring',
    readModels: [postings],
    listensTo: ['league', 'roster', 'battle-resolution'],
    lookups: [...leagueLookups, forceFacts, relabellings, seasonOpenings],
    reaction: scoringReaction,
  },
  module: ScoringModule,
};
