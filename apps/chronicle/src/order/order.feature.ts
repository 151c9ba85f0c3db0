import { LOGGING_SERVICES } from '@warledger/contracts';
import type { Feature } from '@warledger/platform';
import { History } from './history';
import { LeagueOrder } from './league-order';

export const orderFeature: Feature = { listensTo: [...LOGGING_SERVICES], providers: [History, LeagueOrder] };
