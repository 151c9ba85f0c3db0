import type { Feature } from '@warledger/platform';
import { proposedResults } from './proposed-results';

export const scorecardsFeature: Feature = { listensTo: ['scoring'], reactions: [proposedResults] };
