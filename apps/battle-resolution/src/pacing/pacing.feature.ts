import { pacingFacts, type Feature } from '@warledger/platform';
import { CapForecast, unrewardedGames } from './cap-forecast';

export const pacingFeature: Feature = {
  providers: [CapForecast],
  lookups: [pacingFacts, unrewardedGames],
};
