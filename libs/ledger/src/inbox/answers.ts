import { LRUCache } from 'lru-cache';
import type { Place } from '../log/commit';
import type { Log, Reacted } from '../log/log';

interface Known {
  /** No later commit of the source, up to this position, had a reaction. */
  upTo: number;
  readonly cause: number;
  readonly reactions: readonly Reacted[];
}

const REMEMBERED = 10_000;

/** What the service last did in answer to each source. It asks the log only when it has not seen that for itself. */
export class Answers {
  private readonly known = new LRUCache<string, Known>({ max: REMEMBERED });

  constructor(private readonly log: Log) {}

  /** For each commit that this replica deals with, once all of its reactions are recorded. */
  note(league: string, { source, position }: Place, reactions: readonly Reacted[]): void {
    const key = `${league}/${source}`;
    const known = this.known.get(key);
    if (reactions.length > 0 || position === 1) this.known.set(key, { upTo: position, cause: position, reactions });
    else if (known?.upTo === position - 1) known.upTo = position;
  }

  /** The reactions to the latest commit, at or before this place, that had any. The inbox must have passed the place. */
  async latest(league: string, place: Place): Promise<readonly Reacted[]> {
    const key = `${league}/${place.source}`;
    const known = this.known.get(key);
    if (known && known.cause <= place.position && place.position <= known.upTo) return known.reactions;
    const reactions = await this.log.latestReactions(league, place);
    if (place.position > (this.known.get(key)?.upTo ?? 0)) {
      this.known.set(key, { upTo: place.position, cause: place.position, reactions });
    }
    return reactions;
  }
}
