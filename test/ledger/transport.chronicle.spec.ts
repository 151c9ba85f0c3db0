import { foreign, useLedgers } from './toy';
import { transportContract } from './transport-contract';

const { chronicle } = useLedgers();

// The chronicle is an inbox too, so it takes only commits that chain.
transportContract(
  'The chronicle',
  () => ({ open: () => chronicle(['till']) }),
  (league, position, text, previous) => foreign(league, position, previous, { key: text }),
);
