import { LRUCache } from 'lru-cache';

/** Listing a league's keys costs about as much as this many queries that find nothing. */
const MISSES_BEFORE_COUNTING = 20;
const MOST_KEYS = 500_000;
const OVERHEAD = 16;

const kept = new LRUCache<Census, { readonly keys: number }>({
  maxSize: MOST_KEYS,
  sizeCalculation: ({ keys }) => keys + OVERHEAD,
  noDisposeOnSet: true,
  dispose: (_size, census) => census.forget(),
});

/** FNV-1a, cut to what V8 holds without allocating. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}

/**
 * Knows which keys have never been stored, so that a new battle or force needs no query to find that out.
 * When in doubt it says that a key may be there. Its owner adds each key once it has stored it.
 */
export class Census {
  private hashes: Set<number> | undefined;
  private isComplete = false;
  private misses = 0;

  constructor(
    private readonly list: () => AsyncIterable<string>,
    isEmpty: boolean,
  ) {
    if (isEmpty) this.complete((this.hashes = new Set()));
  }

  get isEmpty(): boolean {
    return this.isComplete && this.hashes?.size === 0;
  }

  lacks(key: string): boolean {
    return this.isComplete && this.hashes?.has(hashOf(key)) === false;
  }

  add(key: string): void {
    const { hashes } = this;
    if (hashes?.add(hashOf(key)) && this.isComplete && hashes.size % OVERHEAD === 0) this.complete(hashes);
  }

  /** A query found that a key was not there. Enough of those make it worth listing the keys, in the background. */
  missed(): void {
    if (++this.misses >= MISSES_BEFORE_COUNTING && !this.hashes) this.count().catch(() => this.forget());
  }

  forget(): void {
    [this.hashes, this.isComplete, this.misses] = [undefined, false, 0];
  }

  /** Gives its room back. */
  release(): void {
    kept.delete(this);
  }

  private async count(): Promise<void> {
    const hashes = (this.hashes = new Set<number>());
    for await (const key of this.list()) {
      if (hashes.add(hashOf(key)).size > MOST_KEYS / 2) break;
    }
    if (this.hashes === hashes) this.complete(hashes);
  }

  private complete(hashes: ReadonlySet<number>): void {
    if (hashes.size <= MOST_KEYS / 2) {
      this.isComplete = true;
      kept.set(this, { keys: hashes.size });
    } else {
      // Too many to keep, so they are never counted again.
      this.forget();
      this.misses = -Infinity;
    }
  }
}
