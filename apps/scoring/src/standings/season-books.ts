import { Injectable } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import { LRUCache } from 'lru-cache';
import { postingOf, postings } from './projections';
import { SeasonBook } from './season-book';

const BOOKS = 1_000;
const POSTINGS = 100_000;
const REPLAYED_POSTINGS = 50_000;

function shelf(maxSize: number): LRUCache<string, Shelved> {
  return new LRUCache({ max: BOOKS, maxSize, sizeCalculation: ({ book }) => Math.min(book.size + 1, maxSize) });
}

interface Shelved {
  readonly book: SeasonBook;
  /** Readers share the query that is under way. */
  readonly loading?: Promise<void>;
}

/** Keeps seasons in memory, within a bound, and checks each against the log's position before it is read. */
@Injectable()
export class SeasonBooks {
  private readonly current = shelf(POSTINGS);
  // Apart, so that browsing the past never evicts today's tables.
  private readonly replayed = shelf(REPLAYED_POSTINGS);

  constructor(private readonly ledger: Ledger) {}

  async open(league: string, seasonId: string, asOf?: number): Promise<SeasonBook> {
    const end = await this.ledger.log.end(league);
    const position = Math.min(asOf ?? end, end);
    const [books, key] =
      asOf === undefined
        ? [this.current, `${league}/${seasonId}`]
        : [this.replayed, `${league}/${seasonId}/${position}`];
    const shelved = books.get(key) ?? {
      book: new SeasonBook((await new Leagues(this.ledger).season(league, seasonId)).kind),
    };
    for (;;) {
      const { book, loading } = books.get(key) ?? { book: shelved.book };
      if (book.position >= position) return book;
      if (loading) {
        await loading;
        continue;
      }
      const load = this.advance(book, league, seasonId, position).finally(() => books.set(key, { book }));
      books.set(key, { book, loading: load });
      await load;
      return book;
    }
  }

  private async advance(book: SeasonBook, league: string, seasonId: string, position: number): Promise<void> {
    const recent = this.ledger.recentEvents(league, book.position, position);
    if (recent) {
      const own = recent.flatMap((event) => postingOf(event) ?? []).filter((each) => each.seasonId === seasonId);
      book.advance(own, position);
      return;
    }
    const model = this.ledger.read(postings);
    await model.reach(league, position);
    const where = { seasonId, position: { $gt: book.position, $lte: position } };
    book.advance(await model.find(league, { where, sort: { position: 1 } }), position);
  }
}
