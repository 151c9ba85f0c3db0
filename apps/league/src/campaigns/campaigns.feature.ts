import { campaignEdits, CampaignPlans, type Feature } from '@warledger/platform';
import { CampaignsController } from './campaigns.controller';

export const campaignsFeature: Feature = {
  controllers: [CampaignsController],
  providers: [CampaignPlans],
  readModels: [campaignEdits],
};
