import type { Feature } from '@warledger/platform';
import { Entries } from './entries';
import { EntriesController } from './entries.controller';
import { listDeadlines, listDeadlineTimer, owedReveals, revealedLists, revealTimer } from './reveals';
import { ListTermsController } from './terms.controller';
import { ListVerdictsController } from './verdicts.controller';

export const entriesFeature: Feature = {
  controllers: [ListTermsController, EntriesController, ListVerdictsController],
  providers: [Entries],
  readModels: [listDeadlines, owedReveals, revealedLists],
  timers: [listDeadlineTimer, revealTimer],
};
