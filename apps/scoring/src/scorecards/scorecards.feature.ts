import type { Feature } from '@warledger/platform';
import { KnownBattles } from './battles/battles';
import { battleFacts, lossNews, revealedLists, rosterUnits } from './battles/lookups';
import { ScorecardDiceController } from './card/dice.controller';
import { Scorecards } from './card/scorecards';
import { ScorecardsController } from './card/scorecards.controller';
import { Steps } from './card/steps';
import { MissionPacks } from './packs/mission-packs';
import { MissionPacksController } from './packs/mission-packs.controller';
import { packContents, packEditions } from './packs/pack.decider';
import { ScorecardReadingController } from './reading/reading.controller';

export const scorecardsFeature: Feature = {
  controllers: [ScorecardsController, ScorecardDiceController, ScorecardReadingController, MissionPacksController],
  providers: [Scorecards, Steps, KnownBattles, MissionPacks],
  readModels: [packEditions, packContents],
  lookups: [battleFacts, lossNews, revealedLists, rosterUnits],
};
