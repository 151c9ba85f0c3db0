import { pairSwiss, type Pairing, type SwissEntrant } from '@warledger/rules/pairing';

export interface SwissTask {
  readonly field: readonly SwissEntrant[];
  readonly seed: string;
}

export default function pair({ field, seed }: SwissTask): Pairing[] {
  return pairSwiss(field, seed);
}
