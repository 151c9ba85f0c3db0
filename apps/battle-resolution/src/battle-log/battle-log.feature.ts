import type { Feature } from '@warledger/platform';
import { BattleLogController } from './battle-log.controller';
import { BattleLogs } from './battle-logs';

export const battleLogFeature: Feature = { controllers: [BattleLogController], providers: [BattleLogs] };
