import type { Feature } from '@warledger/platform';
import { Checkpoints } from './checkpoints';
import { ArchivePartsController, CheckpointsController, SigningKeyController } from './checkpoints.controller';

export const checkpointsFeature: Feature = {
  controllers: [CheckpointsController, SigningKeyController, ArchivePartsController],
  providers: [Checkpoints],
};
