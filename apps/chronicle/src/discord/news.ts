import { EVENT_CONTRACTS, tellScore, type DiscordTopic, type DomainEvent, type Names } from '@warledger/contracts';

/** What one commit has to say on one topic, as plain text. */
export interface News {
  readonly topic: DiscordTopic;
  readonly title: string;
  readonly lines: readonly string[];
  /** The page that has it all, within the league's. */
  readonly path: string;
}

/** Results that an organiser enters this long after the game are history, as when a spreadsheet is imported. */
const STALE_MS = 7 * 24 * 3_600_000;

export function topicOf({ type, data }: DomainEvent, recordedAt: string): DiscordTopic | undefined {
  switch (type) {
    case 'BattleConfirmed': {
      const isEntered = data.by === 'organiser' || data.by === 'nobody';
      return isEntered && Date.parse(recordedAt) - Date.parse(data.result.playedAt) > STALE_MS ? undefined : 'results';
    }
    case 'FixtureForfeited':
      return 'results';
    case 'RankGained':
    case 'HonourGained':
      return 'promotions';
    case 'RoundPublished':
    case 'RoundWithdrawn':
    case 'LadderChallengeMade':
      return 'pairings';
    case 'RulingMade':
      return 'rulings';
    default:
      return undefined;
  }
}

/** The events must be of one commit, and all of this topic. */
export function newsOf(topic: DiscordTopic, events: readonly DomainEvent[], names: Names): News {
  const lines = events.flatMap((event) => linesOf(event, names));
  const { battleId, forceId } = events[0]?.data as { battleId?: string; forceId?: string };
  if (topic === 'promotions' && forceId) {
    return { topic, title: 'Promotions', lines: [names.force(forceId), ...lines], path: `forces/${forceId}` };
  }
  const title = topic === 'pairings' ? 'Pairings' : topic === 'rulings' ? 'Ruling' : 'Result';
  return { topic, title, lines, path: battleId ? `battles/${battleId}` : 'fixtures' };
}

function linesOf({ type, data }: DomainEvent, names: Names): string[] {
  if (type === 'RoundPublished') {
    const fixtures = data.fixtures.map(({ table, forces }) => {
      const sides = forces.map(({ forceId }) => names.force(forceId)).join(' v ');
      return forces.length === 1 ? `${sides} has a bye` : `Table ${table}: ${sides}`;
    });
    return [`${data.competition}, ${data.title}`, ...fixtures];
  }
  const sentence = EVENT_CONTRACTS.get(type)?.tell(data, names) ?? type;
  if (type !== 'RulingMade' || !data.result) return [sentence];
  return [sentence, `It now stands at ${tellScore(data.result.sides, (force) => names.force(force))}.`];
}
