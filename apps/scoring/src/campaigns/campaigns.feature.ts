import { campaignEdits, CampaignPlans, type Feature } from '@warledger/platform';
import { calendarReaction, phaseDeadlines, phaseTimer } from './calendar';
import { CampaignBattlesController } from './campaign-battles.controller';
import { Campaigns } from './campaigns';
import { PhasesController } from './phases.controller';
import { allegiances, battleLineUps, campaignNotes } from './projections';

export const campaignsFeature: Feature = {
  controllers: [PhasesController, CampaignBattlesController],
  providers: [Campaigns, CampaignPlans],
  readModels: [campaignNotes, phaseDeadlines],
  lookups: [campaignEdits, allegiances, battleLineUps],
  reactions: [calendarReaction],
  timers: [phaseTimer],
};
