import { pacingFacts, type Feature } from '@warledger/platform';
import { forceGames } from './games';
import { ForcePacingController } from './pacing.controller';

export const pacingFeature: Feature = {
  controllers: [ForcePacingController],
  lookups: [pacingFacts, forceGames],
};
