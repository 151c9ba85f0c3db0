import type { Feature } from '@warledger/platform';
import { lateOpenings, unopenedBattles } from './agreed-battles';
import { board, expiries } from './board';
import { Challenges } from './challenges';
import { ChallengesController } from './challenges.controller';
import { ChallengeViews } from './views';

export const challengesFeature: Feature = {
  controllers: [ChallengesController],
  providers: [Challenges, ChallengeViews],
  readModels: [board, unopenedBattles],
  timers: [expiries, lateOpenings],
};
