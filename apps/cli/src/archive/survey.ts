import { BadArchive, type Line } from '@warledger/archive';
import { EVENT_UPCASTERS, LOGGING_SERVICES, type DomainEvent } from '@warledger/contracts';
import { Codec, messageOf, type CommitBody } from '@warledger/ledger';
import { eventVocabulary } from '@warledger/platform';
import type { RulesVersion } from '@warledger/rules';

interface Secret {
  readonly source: string;
  /** The id of the battle or force that waits on it. */
  readonly id: string;
}

/** Learns from an archive's lines what an import needs, and refuses those that this release could not run. */
export class Survey {
  name = '';
  slug = '';
  rules: RulesVersion | undefined;

  private readonly codec = new Codec('', { events: EVENT_UPCASTERS });
  private readonly unrevealed = new Map<string, Secret>();

  /** The streams that wait on a seed or a sealed pick, which no archive carries. */
  get waiting(): Secret[] {
    return [...new Map([...this.unrevealed.values()].map((each) => [`${each.source}/${each.id}`, each])).values()];
  }

  take(line: Line, number: number): void {
    if (line.kind !== 'commit') return;
    const commit = line.commit as unknown as CommitBody;
    try {
      if (!LOGGING_SERVICES.some((name) => name === commit.source)) throw new Error(`${commit.source} is no service`);
      const events = this.codec.read({ hash: line.hash, body: JSON.stringify(commit) })
        .events as readonly DomainEvent[];
      for (const event of events) eventVocabulary.check?.(event);
      const [first] = events;
      if (line.sequence === 1 && (first?.type !== 'LeagueCreated' || first.data.leagueId !== commit.league)) {
        throw new Error('the history does not begin with the founding of its league');
      }
      for (const event of events) this.note(event, commit);
    } catch (error) {
      throw new BadArchive(number, 'unknown', `This release of Warledger cannot run it: ${messageOf(error)}.`);
    }
  }

  private note({ type, data }: DomainEvent, { source, stream }: CommitBody): void {
    const secret = { source, id: stream.slice(stream.indexOf('/') + 1) };
    if (type === 'LeagueCreated' || type === 'LeagueSettingsChanged') this.name = data.settings.name;
    if (type === 'LeagueCreated' || type === 'LeagueRestored') this.slug = data.slug;
    if (type === 'LeagueCreated' || type === 'HouseRulesChanged') this.rules = data.rules;
    if (type === 'DiceCommitted') this.unrevealed.set(data.commitment, secret);
    if (type === 'DiceRolled') this.unrevealed.delete(data.proof.commitment);
    if (type === 'AgendasSealed') this.unrevealed.set(`${stream}/${data.forceId}`, secret);
    if (type === 'AgendasRevealed') this.unrevealed.delete(`${stream}/${data.forceId}`);
  }
}
