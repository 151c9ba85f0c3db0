import { forceFacts, leagueLookups, serviceOf, type Feature, type Service } from '@warledger/platform';
import { Battles } from './battle/battles';
import { battleList, deadlines } from './browsing/battle-list';
import { BattleTableController } from './browsing/battle-table.controller';
import { BrowsingController } from './browsing/browsing.controller';
import { Cards } from './cards/cards';
import { cardCopies, latestNews, momentsBefore, SERVICE } from './cards/cards.projections';
import { DiceController } from './dice/dice.controller';
import { OwedRolls } from './dice/owed-rolls';
import { DisputesController } from './disputes/disputes.controller';
import { PreparationController } from './preparation/preparation.controller';
import { SealedPicks } from './preparation/sealed-picks';
import { DryRun } from './reports/dry-run';
import { Filings } from './reports/filings';
import { ReportsController } from './reports/reports.controller';
import { RulingsController } from './rulings/rulings.controller';
import { StoriesController } from './stories/stories.controller';
import { closingFeature } from './closing/closing.feature';
import { challengesFeature } from './challenges/challenges.feature';
import { heresyFeature } from './heresy/heresy.feature';
import { measuringFeature } from './measuring/measuring.feature';
import { oddsFeature } from './odds/odds.feature';
import { battleLogFeature } from './battle-log/battle-log.feature';
import { pacingFeature } from './pacing/pacing.feature';
import { scorecardsFeature } from './scorecards/scorecards.feature';

const core: Feature = {
  controllers: [
    BrowsingController,
    BattleTableController,
    ReportsController,
    PreparationController,
    DiceController,
    DisputesController,
    RulingsController,
    StoriesController,
  ],
  providers: [Battles, Cards, DryRun, Filings, OwedRolls, SealedPicks],
  readModels: [battleList, latestNews],
  listensTo: ['league', 'roster', 'crusade-progression'],
  lookups: [...leagueLookups, forceFacts, cardCopies, momentsBefore],
  timers: [deadlines],
};

export const battleService: Service = serviceOf(SERVICE, [
  core,
  closingFeature,
  challengesFeature,
  pacingFeature,
  oddsFeature,
  heresyFeature,
  measuringFeature,
  battleLogFeature,
  scorecardsFeature,
]);
