import type { Feature } from '@warledger/platform';
import { lateOpenings, unopenedBattles } from './agreed-battles';
import { board, boardClearing, expiries } from './board';
import { Challenges } from './challenges';
import { ChallengesController } from './challenges.controller';
import { ChallengeViews } from './views';

export const challengesFeature: Feature = {
  controllers: [ChallengesController],
  providers: [Challenges, ChallengeViews],
  readModels: [board, unopenedBattles],
  reactions: [boardClearing],
  timers: [expiries, lateOpenings],
};
