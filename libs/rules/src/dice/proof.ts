import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';
import type { RollProof } from './die';

export type RollTerms = Pick<RollProof, 'seed' | 'nonce' | 'purpose'>;

/** The largest multiple of six that fits a byte. Keeping the bytes above it would favour low faces. */
const FAIR_BYTES = 252;

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/** Endless fair D6s: each byte below 252 of SHA-256(JSON [seed, nonce, purpose, block]) gives byte % 6 + 1. */
export function* d6Sequence({ seed, nonce, purpose }: RollTerms): Generator<number, never> {
  for (let block = 0; ; block++) {
    for (const byte of sha256(utf8ToBytes(JSON.stringify([seed, nonce, purpose, block])))) {
      if (byte < FAIR_BYTES) yield (byte % 6) + 1;
    }
  }
}

/** The first `count` dice of the sequence, with their proof. */
export function rollDice({ seed, nonce, purpose }: RollTerms, count: number): RollProof {
  const sequence = d6Sequence({ seed, nonce, purpose });
  const dice = Array.from({ length: count }, () => sequence.next().value);
  return { commitment: commitmentOf(seed), seed, nonce, purpose, dice };
}

/** Whether the seed is the one committed to, and the dice are the ones that it gives. */
export function checkRoll(proof: RollProof): boolean {
  const again = rollDice(proof, proof.dice.length);
  return again.commitment === proof.commitment && again.dice.every((die, index) => die === proof.dice[index]);
}

export function d3(d6: number): number {
  return Math.ceil(d6 / 2);
}
