import { createHash } from 'node:crypto';
import type { SealedCommit, Transport } from '../../libs/ledger/src/transport/transport';
import { until } from '../local-stack/until';

/** One empty medium. Each `open` is another process's transport on it; the suite closes those, then the medium. */
export interface Transports {
  open(): Transport | Promise<Transport>;
  close?(): Promise<void>;
}

/** Makes a league's next commit, with `text` somewhere in its body. Positions count from 1. */
export type CommitFactory = (league: string, position: number, text: string, previous?: SealedCommit) => SealedCommit;

export const opaqueCommit: CommitFactory = (league, position, text) => {
  const body = `{"position": ${position}.0,\n "league":"${league}", "text":"${text}"}`;
  return { hash: createHash('sha256').update(body).digest('hex'), body };
};

/** A receiver that keeps what it is given. */
export class Received {
  private readonly leagues = new Map<string, SealedCommit[]>();

  receive = async (league: string, commits: readonly SealedCommit[]) => {
    this.leagues.set(league, [...this.of(league), ...commits.map(({ hash, body }) => ({ hash, body }))]);
  };

  of(league: string) {
    return this.leagues.get(league) ?? [];
  }

  /** The league's commits up to `last`, without the repeats that at-least-once delivery allows. */
  async upTo(league: string, last: SealedCommit | undefined) {
    await until(() => this.of(league).some(({ hash }) => hash === last?.hash));
    return [...new Map(this.of(league).map((commit) => [commit.hash, commit])).values()];
  }

  async expect(league: string, commits: readonly SealedCommit[]) {
    expect(await this.upTo(league, commits.at(-1))).toEqual(commits);
  }
}

/** What every transport promises. */
export function transportContract(
  name: string,
  makeTransports: () => Transports | Promise<Transports>,
  makeCommit: CommitFactory = opaqueCommit,
) {
  describe(`${name} keeps the transport contract`, () => {
    let medium: Transports;
    let opened: Set<Transport>;
    let logs: Map<string, SealedCommit[]>;
    let publisher: Transport;

    async function open() {
      const transport = await medium.open();
      opened.add(transport);
      return transport;
    }

    function close(transport: Transport) {
      opened.delete(transport);
      return transport.close();
    }

    function next(league: string, count: number, text = 'a battle') {
      const log = logs.get(league) ?? [];
      logs.set(league, log);
      for (let made = 0; made < count; made++) log.push(makeCommit(league, log.length + 1, text, log.at(-1)));
      return log.slice(-count);
    }

    async function publish(league: string, count: number, text?: string) {
      const commits = next(league, count, text);
      await publisher.publish(league, commits);
      return commits;
    }

    async function subscribe(consumer: string) {
      const received = new Received();
      const transport = await open();
      transport.subscribe(consumer, received.receive);
      return { received, transport };
    }

    beforeEach(async () => {
      medium = await makeTransports();
      opened = new Set();
      logs = new Map();
      publisher = await open();
    });

    afterEach(async () => {
      await Promise.all([...opened].map(close));
      await medium.close?.();
    });

    it("delivers each league's commits in order while leagues publish at once", async () => {
      const { received } = await subscribe('scoring');
      const leagues = ['ash', 'brass', 'cinder', 'dusk', 'ember', '__proto__'];
      await Promise.all(
        leagues.map(async (league) => {
          for (let count = 1; count <= 8; count++) await publish(league, count);
        }),
      );
      for (const league of leagues) await received.expect(league, logs.get(league)!);
    });

    it('gives every consumer everything', async () => {
      const consumers = [await subscribe('scoring'), await subscribe('roster')];
      const [ash, brass] = [await publish('ash', 3), await publish('brass', 2)];
      for (const { received } of consumers) {
        await received.expect('ash', ash);
        await received.expect('brass', brass);
      }
    });

    it('starts a late subscriber at the beginning', async () => {
      const commits = await publish('ash', 3);
      await (await subscribe('roster')).received.expect('ash', commits);
      await (await subscribe('scoring')).received.expect('ash', commits);
    });

    it('resumes a restarted consumer where it stopped', async () => {
      const before = await subscribe('scoring');
      await before.received.expect('ash', await publish('ash', 3));
      await close(before.transport);

      const missed = await publish('ash', 2);
      await (await subscribe('scoring')).received.expect('ash', missed);
      expect(before.received.of('ash')).not.toContainEqual(missed[0]);
    });

    it.each([Error, TypeError])('delivers again after the receiver throws %p', async (Failure) => {
      const received = new Received();
      let refusals = 0;
      (await open()).subscribe('scoring', async (league, commits) => {
        if (++refusals <= 3) throw new Failure('The receiver failed');
        await received.receive(league, commits);
      });
      const refused = await publish('ash', 2);
      await until(() => refusals > 0);
      await received.expect('ash', [...refused, ...(await publish('ash', 2))]);
    });

    it('delivers after a restart what the receiver never took', async () => {
      const failing = await open();
      let wasOffered = false;
      failing.subscribe('scoring', async () => {
        wasOffered = true;
        throw new Error('The database is away');
      });
      const commits = await publish('ash', 2);
      await until(() => wasOffered);
      await close(failing);
      await (await subscribe('scoring')).received.expect('ash', commits);
    });

    it("hands a league's commits to one call at a time", async () => {
      const received = new Received();
      const calls: string[] = [];
      let later: SealedCommit[] | undefined;
      (await open()).subscribe('scoring', async (league, commits) => {
        calls.push('began');
        later ??= await publish('ash', 2);
        await received.receive(league, commits);
        calls.push('ended');
      });
      const first = await publish('ash', 1);
      await until(() => later !== undefined);
      await received.expect('ash', [...first, ...later!]);
      expect(calls.slice(0, 3)).toEqual(['began', 'ended', 'began']);
    });

    it('carries the exact bytes', async () => {
      const { received } = await subscribe('scoring');
      await received.expect('ash', await publish('ash', 1, 'T’au é e\u0301 \u{1F480} \uFEFF \u2028 $ref  '));
    });

    it('carries several commits of nearly 512 KiB in one call', async () => {
      const { received } = await subscribe('scoring');
      const commits = await publish('ash', 5, 'é'.repeat(255 * 1024));
      const delivered = await received.upTo('ash', commits.at(-1));
      expect(delivered.map(({ body }, index) => body === commits[index]?.body)).toEqual(Array(5).fill(true));
    });

    it('says that it is connected while deliveries flow, and not once closed', async () => {
      const { received, transport } = await subscribe('scoring');
      await received.expect('ash', await publish('ash', 1));
      expect(transport.isConnected()).toBe(true);
      await close(transport);
      expect(transport.isConnected()).toBe(false);
    });
  });
}
