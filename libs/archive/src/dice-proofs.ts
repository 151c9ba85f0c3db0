import { Value } from '@sinclair/typebox/value';
import type { Message } from '@warledger/ledger';
import { checkRoll, RollProof } from '@warledger/rules';

/** Follows every platform roll from its commitment to its proof. */
export class DiceProofs {
  rolls = 0;

  /** The stream that may still roll with each commitment, or null once it has. */
  private readonly commitments = new Map<unknown, string | null>();

  /** What is wrong with the next event of a stream, if anything. */
  faultOf(stream: string, { type, data }: Message): string | undefined {
    const { commitment, proof } = data as { commitment?: unknown; proof?: unknown };
    if (type === 'DiceCommitted') {
      if (this.commitments.has(commitment)) return 'Dice are readied with a seed that was committed to before.';
      this.commitments.set(commitment, stream);
    }
    if (type !== 'DiceRolled') return undefined;
    if (!Value.Check(RollProof, proof) || !checkRoll(proof)) return 'The dice are not the ones that their seed gives.';
    const committed = this.commitments.get(proof.commitment);
    if (committed === null) return 'One commitment is rolled twice.';
    if (committed !== stream) return 'Dice are rolled without an earlier commitment in their stream.';
    this.commitments.set(proof.commitment, null);
    this.rolls++;
    return undefined;
  }
}
