import type { Checkpoint } from '@warledger/archive';
import { canonicalJson, Refusal, Restoration, type CommitBody, type Order } from '@warledger/ledger';
import { databaseName } from '@warledger/platform';
import type { Rulebooks, RulesVersion } from '@warledger/rules';
import type { Connection } from 'mongoose';
import { toBattle } from '../../../battle-resolution/src/battle/battle.decider';
import { toForce } from '../../../crusade-progression/src/force/reaction';
import { RestoredLeague } from '../../../league/src/restoring/restored-league';
import { targetsOn } from '../operate/databases';
import { readArchive, type Progress } from './read-archive';
import type { Survey } from './survey';

/** An archive that has passed, and what is to become of it. */
export interface Plan {
  readonly file: string;
  readonly checkpoint: Checkpoint;
  readonly survey: Survey;
  readonly slug: string;
}

const noRulebooks: Rulebooks = () => {
  throw new Error('Letting secrets lapse takes no rule');
};

function lapseIn(source: string, id: string, rules: RulesVersion): Order {
  return source === 'battle-resolution'
    ? toBattle(noRulebooks, id, { type: 'LapseSecrets', data: {} })
    : toForce(noRulebooks, { type: 'LapseSecrets', data: { forceId: id, rules } });
}

/** Puts one league into the databases of a host. */
export class Restore {
  readonly league: RestoredLeague;
  readonly ledgers: Restoration;

  constructor(league: string, server: Connection, prefix: string) {
    this.ledgers = new Restoration(league, targetsOn(server, prefix), 'chronicle');
    this.league = new RestoredLeague(league, this.ledgers, server.getClient().db(databaseName(prefix, 'league')));
  }

  /** Writes it all, or leaves nothing. */
  async write(plan: Plan, progress: Progress): Promise<void> {
    try {
      await this.ledgers.begin();
      await this.league.begin(plan.slug);
      await this.copy(plan, progress);
      await this.handOver(plan);
      await this.ledgers.complete();
    } catch (error) {
      // If this fails too, the next import clears up.
      if (await this.ledgers.abandon().catch(() => false)) await this.league.abandon();
      if (!(error instanceof Refusal) || error.code !== 'slug-conflict') throw error;
      throw new Error(`${error.message} Choose another with --slug.`, { cause: error });
    }
  }

  private async copy({ file, checkpoint }: Plan, progress: Progress): Promise<void> {
    let source = '';
    const tell = (at: string): void => progress(`Restoring ${at}`);
    const again = await readArchive(file, {}, tell, async (line) => {
      if (line.kind === 'header' && line.league !== checkpoint.league) throw new Error(`${file} has changed.`);
      if (line.kind === 'commit') {
        source = line.commit.source;
        const sealed = { hash: line.hash, body: canonicalJson(line.commit) };
        await this.ledgers.add(line.commit as unknown as CommitBody, sealed);
      }
      if (line.kind === 'text') await this.ledgers.keep(source, line.deposit);
      if (line.kind === 'member') await this.league.name(line.memberId, line.name);
    });
    if (again.checkpoint.signature !== checkpoint.signature) throw new Error(`${file} has changed.`);
  }

  /** Records the move, and frees whatever waits on a secret that stayed behind. */
  private async handOver({ checkpoint, survey, slug }: Plan): Promise<void> {
    const { league, commits, order, publicKey } = checkpoint;
    const sender = (id: string) => ({ league, actor: { accountId: null }, key: `restore:${commits}:${id}` }) as const;
    const restored = this.league.order({ slug, from: { commits, order, publicKey } });
    await this.ledgers.execute('league', { ...restored, ...sender(league) });
    for (const { source, id } of survey.waiting) {
      await this.ledgers.execute(source, { ...lapseIn(source, id, survey.rules as RulesVersion), ...sender(id) });
    }
  }
}
