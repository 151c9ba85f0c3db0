import { commitmentOf } from '../dice/proof';

/** Shuffles by SHA-256 of `seed:forceId`, so anyone can check a draw, and the order given plays no part. */
export function byLot<Force extends { readonly forceId: string }>(forces: readonly Force[], seed: string): Force[] {
  return forces
    .map((force) => ({ force, lot: commitmentOf(`${seed}:${force.forceId}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ force }) => force);
}
