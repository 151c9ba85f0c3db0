import type { Logger } from 'pino';
import type { Timer } from './blueprint';
import { Refusal } from './errors';
import type { Ledger } from './ledger';
import { timerKey } from './log/keys';

const AT_ONCE = 100;
const REST_MS = 5_000;

/** Sends the orders of one timer as they fall due. Their keys make each count once, whichever replica sends it. */
export class Alarm {
  /** Those tried lately, and until when they are left alone, so that ones that keep failing hold up no others. */
  private readonly resting = new Map<string, number>();

  constructor(
    private readonly timer: Timer,
    private readonly ledger: Ledger,
    private readonly logger: Logger,
  ) {}

  async ring(): Promise<void> {
    const { timer, ledger, resting } = this;
    const now = new Date();
    const query = { where: { dueAt: { $lte: now.toISOString() } }, limit: AT_ONCE + resting.size };
    const due = await ledger.read(timer.projection).findAcrossLeagues(query);
    const before = new Map(resting);
    resting.clear();
    await Promise.all(
      due.map(async ({ league, key: name, doc }) => {
        const key = timerKey(timer.projection.name, name, doc.dueAt);
        const until = before.get(`${league}/${key}`) ?? 0;
        const isResting = until > now.getTime();
        resting.set(`${league}/${key}`, isResting ? until : now.getTime() + REST_MS);
        if (isResting) return;
        try {
          await ledger.execute({
            ...(await timer.order(doc, league, ledger)),
            league,
            actor: { accountId: null },
            key,
          });
        } catch (error) {
          // A refusal means that events overtook the timer, and its document is about to go.
          if (!(error instanceof Refusal)) this.logger.warn({ err: error, league, key }, 'A timer will be tried again');
        }
      }),
    );
  }
}
