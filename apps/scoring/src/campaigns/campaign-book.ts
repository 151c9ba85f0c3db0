import type { BattleScore } from '@warledger/contracts';
import type { Ledger } from '@warledger/ledger';
import { LRUCache } from 'lru-cache';
import { postings, type Posting } from '../standings/projections';
import { campaignNotes, type CampaignNote, type Source } from './projections';

export interface BattleEntry {
  /** Missing before the result, and after a void. */
  readonly scored?: { readonly score: BattleScore; readonly playedAt: number; readonly source: Source };
  /** When it first had a result. */
  readonly recordedAt?: string;
  readonly siteId?: string;
  readonly movedTo?: number;
}

/** A season at one position of this service's log. It never changes. */
export interface CampaignBook {
  readonly position: number;
  /** When the last of its events was recorded. */
  readonly at: string;
  readonly forceIds: readonly string[];
  readonly battles: ReadonlyMap<string, BattleEntry>;
  /** The supply rise of each phase that has begun. */
  readonly risen: ReadonlyMap<number, number>;
}

const EMPTY: CampaignBook = { position: 0, at: '', forceIds: [], battles: new Map(), risen: new Map() };
const SHELVED_ENTRIES = 100_000;

function advanced(book: CampaignBook, news: readonly (Posting | CampaignNote)[], position: number): CampaignBook {
  if (news.length === 0) return { ...book, position };
  const [forceIds, battles, risen] = [[...book.forceIds], new Map(book.battles), new Map(book.risen)];
  const amend = (battleId: string, change: BattleEntry): unknown =>
    battles.set(battleId, { ...battles.get(battleId), ...change });
  for (const { event, eventId, actor, at } of news) {
    const { type, data } = event;
    if (type === 'StandingOpened') forceIds.push(data.forceId);
    else if (type === 'PhaseBegan') risen.set(data.phase, data.supplyRise);
    else if (type === 'BattleMoved') amend(data.battleId, { movedTo: data.phase });
    else if (type === 'SiteContested') amend(data.battleId, { siteId: data.siteId });
    else if (type === 'BattleScored' || type === 'BattleRescored') {
      const { battleId, score } = data;
      const scored = score && { score, playedAt: Date.parse(score.playedAt), source: { eventId, actor, at } };
      amend(battleId, { scored, recordedAt: battles.get(battleId)?.recordedAt ?? at });
    }
  }
  return { position, at: news.at(-1)?.at ?? book.at, forceIds, battles, risen };
}

// By ledger, because reactions read books too and have no injector.
const shelves = new WeakMap<Ledger, LRUCache<string, CampaignBook>>();

function shelfOf(ledger: Ledger): LRUCache<string, CampaignBook> {
  const sizeCalculation = ({ battles, forceIds }: CampaignBook): number => battles.size + forceIds.length + 100;
  const shelf = shelves.get(ledger) ?? new LRUCache({ maxSize: SHELVED_ENTRIES, sizeCalculation });
  shelves.set(ledger, shelf);
  return shelf;
}

/** Reads only what has happened since the season was last opened. */
export async function openBook(ledger: Ledger, league: string, seasonId: string, upTo: number): Promise<CampaignBook> {
  const [shelf, key] = [shelfOf(ledger), `${league}/${seasonId}`];
  const shelved = shelf.get(key);
  const from = shelved && shelved.position <= upTo ? shelved : EMPTY;
  if (from.position === upTo) return from;
  const where = { seasonId, position: { $gt: from.position, $lte: upTo } };
  const news = await Promise.all(
    [ledger.read(postings), ledger.read(campaignNotes)].map(async (model): Promise<(Posting | CampaignNote)[]> => {
      await model.reach(league, upTo);
      return model.find(league, { where });
    }),
  );
  const inOrder = news.flat().sort((a, b) => a.position - b.position);
  const book = advanced(from, inOrder, upTo);
  if (upTo > (shelf.get(key)?.position ?? 0)) shelf.set(key, book);
  return book;
}
