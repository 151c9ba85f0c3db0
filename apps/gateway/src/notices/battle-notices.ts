import type { BattleScores, DomainEvent } from '@warledger/contracts';
import { put, update, type Change, type Logged } from '@warledger/ledger';
import { teamsOf } from '@warledger/rules/teams';
import { forcesIn, ORGANISERS, say, type NoticeKind, type Word } from './notice';
import { settle, settleWhere, tell, threadAbout, type Telling, type Thread } from './thread';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A result that an organiser enters this long after the game is history being brought in. */
const HISTORY_MS = 14 * DAY_MS;
const UNCONFIRMED: NoticeKind[] = ['result-reported', 'deadline-near'];
const UNDECIDED: NoticeKind[] = ['dispute-opened', 'dispute-answered'];

export function battleNotices(event: Logged<DomainEvent>): Change<Thread>[] {
  if (event.type === 'BattleOpened') {
    const { battleId, forces, guests = [] } = event.data;
    const fighters = [...forces, ...guests.map(({ guestId, team }) => ({ forceId: guestId, team }))];
    const teams = teamsOf(fighters).map((allies) => allies.map(({ forceId }) => forceId));
    const forceIds = forces.map(({ forceId }) => forceId);
    return [put(battleId, { ...threadAbout({ battleId }, event), forceIds, teams })];
  }
  if (event.commit.source !== 'battle-resolution' || !('battleId' in event.data) || !event.data.battleId) return [];
  return [update(event.data.battleId, (thread) => follow(thread, event))];
}

function follow(thread: Thread, event: Logged<DomainEvent>): Thread {
  const { type, data, commit } = event;
  const sides = thread.forceIds ?? [];
  const teams = thread.teams ?? sides.map((forceId) => [forceId]);
  const named = teams.map((allies) =>
    joined(
      allies.map((forceId) => [{ forceId }]),
      ' and ',
    ),
  );
  const battle = say`the battle of ${joined(named, teams.flat().length > 2 ? ' against ' : ' and ')}`;
  const opponentsOf = (forceId: string): string[] =>
    sides.filter((side) => !teams.some((allies) => allies.includes(side) && allies.includes(forceId)));
  const witnessesOf = (forceId: string): string[] =>
    opponentsOf(forceId).length > 0 ? opponentsOf(forceId) : [ORGANISERS];

  switch (type) {
    case 'ResultClaimed': {
      const { forceId, scores, confirmsAt } = data;
      const words = say`${{ forceId }} reported ${score(scores)}. Confirm or dispute it by ${{ time: confirmsAt }}.`;
      return tell(
        { ...thread, claimant: forceId },
        event,
        ...confirmationDue(opponentsOf(forceId), words, battle, commit.at, confirmsAt),
      );
    }
    case 'DeadlineRestarted': {
      const words = say`The result of ${battle} is open again. Confirm or dispute it by ${{ time: data.confirmsAt }}.`;
      return tell(
        thread,
        event,
        ...confirmationDue(opponentsOf(thread.claimant ?? ''), words, battle, commit.at, data.confirmsAt),
      );
    }
    case 'BattleConfirmed': {
      const { result, by } = data;
      const isHistory = by === 'organiser' && Date.parse(commit.at) - Date.parse(result.playedAt) > HISTORY_MS;
      const telling: Telling =
        by === 'deadline'
          ? {
              kind: 'deadline-passed',
              to: sides,
              words: say`The deadline passed, so the result stands: ${score(result.sides)}.`,
            }
          : {
              kind: 'result-confirmed',
              to: sides,
              words: say`The result is ${result.unconfirmed ? 'on record, unconfirmed' : 'confirmed'}: ${score(result.sides)}.`,
            };
      return tell(settle(thread, event, ...UNCONFIRMED), event, isHistory ? { ...telling, quiet: true } : telling);
    }
    case 'SideSubmitted': {
      const words = say`${{ forceId: data.forceId }} needs you to say that you saw its dice.`;
      return tell(thread, event, { kind: 'witness-needed', to: witnessesOf(data.forceId), words });
    }
    case 'SideFiled':
      return settleWhere(
        thread,
        event,
        ({ kind, words }) => kind === 'witness-needed' && forcesIn(words).includes(data.forceId),
      );
    case 'DisputeOpened': {
      const words = say`${{ forceId: data.forceId }} disputes ${battle}.`;
      return tell(settle(thread, event, ...UNCONFIRMED), event, {
        kind: 'dispute-opened',
        to: [...sides, ORGANISERS],
        words,
      });
    }
    case 'DisputeReopened':
      return tell(thread, event, {
        kind: 'dispute-opened',
        to: [...sides, ORGANISERS],
        words: say`The dispute over ${battle} is open again.`,
      });
    case 'StatementMade': {
      // A dispute's first statement comes with it.
      if (commit.events.some((each) => each.type === 'DisputeOpened')) return thread;
      const words = say`${{ forceId: data.forceId }} answered in the dispute over ${battle}.`;
      return tell(thread, event, { kind: 'dispute-answered', to: [...sides, ORGANISERS], words });
    }
    case 'DisputeWithdrawn': {
      const words = say`${{ forceId: data.forceId }} withdrew its dispute over ${battle}.`;
      return tell(settle(thread, event, ...UNDECIDED), event, { kind: 'dispute-withdrawn', to: sides, words });
    }
    case 'RulingMade': {
      const verdict = data.verdict === 'reversed' ? 'reversed a ruling on' : data.verdict;
      const words = say`An organiser ${verdict} ${battle}${data.result ? [': ', ...score(data.result.sides)] : []}.`;
      const moot: NoticeKind[] = data.voided ? ['witness-needed'] : [];
      return tell(settle(thread, event, ...UNCONFIRMED, ...UNDECIDED, ...moot), event, {
        kind: 'ruling-made',
        to: sides,
        words,
      });
    }
    default:
      return thread;
  }
}

/** The reminder comes a day before the deadline, or halfway to one that is nearer than two days. */
function confirmationDue(to: string[], words: Word[], battle: Word[], now: string, time: string): Telling[] {
  const lead = Math.min(DAY_MS, (Date.parse(time) - Date.parse(now)) / 2);
  const reminder = say`The result of ${battle} confirms itself on ${{ time }}, unless you dispute it.`;
  return [
    { kind: 'result-reported', to, words },
    { kind: 'deadline-near', to, words: reminder, at: new Date(Date.parse(time) - lead).toISOString() },
  ];
}

function joined(parts: readonly Word[][], by: string): Word[] {
  return parts.flatMap((part, index) => (index > 0 ? [by, ...part] : part));
}

function score(scores: Readonly<BattleScores>): Word[] {
  return scores.flatMap(
    ({ forceId, vp, won }, index) => say`${index > 0 ? ', ' : ''}${{ forceId }} ${String(vp)}${won ? ' (won)' : ''}`,
  );
}
