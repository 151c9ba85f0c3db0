import { campaignEdits, CampaignPlans, type Feature } from '@warledger/platform';
import { AlliancesController } from './alliances.controller';
import { supplyRisesReaction } from './supply-rises.reaction';

export const alliancesFeature: Feature = {
  controllers: [AlliancesController],
  providers: [CampaignPlans],
  listensTo: ['league', 'scoring'],
  lookups: [campaignEdits],
  reactions: [supplyRisesReaction],
};
