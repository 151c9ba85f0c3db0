import type { Logger } from 'pino';
import type { Timer } from './blueprint';
import { Refusal } from './errors';
import type { Ledger } from './ledger';
import { timerKey } from './log/keys';

const AT_ONCE = 100;
const REST_MS = 5_000;
const LOOK_AHEAD_MS = 30_000;

/** Sends the orders of one timer as they fall due. Their keys make each count once, whichever replica sends it. */
export class Alarm {
  /** Those tried lately, and until when they are left alone, so that ones that keep failing hold up no others. */
  private readonly resting = new Map<string, number>();
  /** Nothing falls due before this time, unless the documents change. */
  private quiet = { until: '', revision: 0 };

  constructor(
    private readonly timer: Timer,
    private readonly ledger: Ledger,
    private readonly logger: Logger,
  ) {}

  async ring(): Promise<void> {
    const { timer, ledger, resting } = this;
    const now = new Date();
    const model = ledger.read(timer.projection);
    const [{ revision }, time] = [model, now.toISOString()];
    if (revision === this.quiet.revision && time < this.quiet.until) return;

    const horizon = new Date(now.getTime() + LOOK_AHEAD_MS).toISOString();
    const query = { where: { dueAt: { $lte: horizon } }, sort: { dueAt: 1 as const }, limit: AT_ONCE + resting.size };
    const coming = await model.findAcrossLeagues(query);
    this.quiet = { until: coming[0]?.doc.dueAt ?? horizon, revision };
    const due = coming.filter(({ doc }) => doc.dueAt <= time);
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
