import { Value } from '@sinclair/typebox/value';
import type { Message } from '@warledger/ledger';
import { checkRoll, exact, RollProof } from '@warledger/rules';
import { LOG_LIMITS } from '@warledger/rules/battle-log';

/** A battle's log draws the most dice from one seed. */
const Proof = exact(
  { ...RollProof.properties, dice: { ...RollProof.properties.dice, maxItems: LOG_LIMITS.diceAtOnce } },
  'A proof.',
);

/** Follows every platform roll from its commitment to its proof. */
export class DiceProofs {
  rolls = 0;

  /** The stream that may still roll with each commitment, or null once it has. */
  private readonly commitments = new Map<unknown, string | null>();

  /** What is wrong with the next commit of a stream, if anything. One commit may roll several purposes from a seed. */
  faultOf(stream: string, events: readonly Message[]): string | undefined {
    const nonces = new Map<string, string>();
    const purposes = new Set<string>();
    const logged = dataOf(events, 'PlayLogged').filter(({ proof }) => proof !== undefined);
    for (const { proof } of [...dataOf(events, 'DiceRolled', 'ScorecardDiceRolled'), ...logged]) {
      if (!Value.Check(Proof, proof) || !checkRoll(proof)) return 'The dice are not those that their seed gives.';
      const { commitment, nonce, purpose } = proof;
      const committed = this.commitments.get(commitment);
      if (committed === null || (nonces.get(commitment) ?? nonce) !== nonce || purposes.has(purpose)) {
        return 'One commitment is rolled twice.';
      }
      if (committed !== stream) return 'Dice are rolled without an earlier commitment in their stream.';
      nonces.set(commitment, nonce);
      purposes.add(purpose);
      this.rolls++;
    }
    for (const commitment of nonces.keys()) this.commitments.set(commitment, null);
    const readied = dataOf(events, 'DiceCommitted', 'ScorecardDiceCommitted', 'BattleLogOpened', 'LogSeedReplaced');
    for (const { commitment } of [...readied, ...logged]) {
      if (this.commitments.has(commitment)) return 'Dice are readied with a seed that was committed to before.';
      this.commitments.set(commitment, stream);
    }
    return undefined;
  }
}

function dataOf(events: readonly Message[], ...wanted: string[]): Record<string, unknown>[] {
  return events.flatMap(({ type, data }) => (wanted.includes(type) ? [data as Record<string, unknown>] : []));
}
