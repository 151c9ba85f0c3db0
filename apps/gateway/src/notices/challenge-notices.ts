import type { DomainEvent } from '@warledger/contracts';
import { put, update, type Change, type Logged } from '@warledger/ledger';
import { say } from './notice';
import { settle, tell, threadAbout, type Telling, type Thread } from './thread';

export function challengeNotices(event: Logged<DomainEvent>): Change<Thread>[] {
  const close = (challengeId: string, tellings: Telling[], battleId?: string): Change<Thread>[] => [
    update(challengeId, (thread) => ({
      ...tell(settle(thread, event, 'challenge-received'), event, ...tellings),
      ...(battleId && { about: { ...thread.about, battleId } }),
    })),
  ];
  switch (event.type) {
    case 'ChallengePosted': {
      const { challengeId, forceId, to, expiresAt } = event.data;
      const thread = threadAbout({ challengeId }, event);
      if (!to) return [put(challengeId, thread)];
      const words = say`${{ forceId }} challenges ${to}. Answer by ${{ time: expiresAt }}.`;
      return [put(challengeId, tell(thread, event, { kind: 'challenge-received', to: [to.forceId], words }))];
    }
    case 'ChallengeAccepted': {
      const { challengeId, forceId, by, battle } = event.data;
      const words = say`${by} accepted the challenge of ${{ forceId }}.`;
      return close(challengeId, [{ kind: 'challenge-accepted', to: [forceId], words }], battle.battleId);
    }
    case 'ChallengeDeclined': {
      const { challengeId, forceId, by } = event.data;
      const words = say`${by} declined the challenge of ${{ forceId }}.`;
      return close(challengeId, [{ kind: 'challenge-declined', to: [forceId], words }]);
    }
    case 'ChallengeExpired': {
      const { challengeId, forceId } = event.data;
      const words = say`The challenge of ${{ forceId }} expired unanswered.`;
      return close(challengeId, [{ kind: 'challenge-expired', to: [forceId], words }]);
    }
    case 'ChallengeWithdrawn':
      return close(event.data.challengeId, []);
    default:
      return [];
  }
}
