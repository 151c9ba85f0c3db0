import { pacingFacts, type Feature } from '@warledger/platform';
import { CapForecast, unrewardedGames } from './cap-forecast';
import { GapLimit } from './gap-limit';

export const pacingFeature: Feature = {
  providers: [CapForecast, GapLimit],
  lookups: [pacingFacts, unrewardedGames],
};
