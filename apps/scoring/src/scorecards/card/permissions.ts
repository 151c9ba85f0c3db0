import { isGuest } from '@warledger/contracts';
import { refuse, type Refused } from '@warledger/rules';
import { otherSide, type Side, type Step } from '@warledger/rules/matched-play';
import { rollOffWinnerOf } from './roll-offs';
import type { Party } from './inputs';
import type { Scorecard } from './state';

export function plays({ sides }: Scorecard, { forceIds }: Pick<Party, 'forceIds'>, side: Side): boolean {
  return forceIds.some((forceId) => sides[side]?.includes(forceId));
}

export const onlyGuests = ({ sides }: Scorecard, side: Side): boolean => sides[side]?.every(isGuest) === true;

export function checkSpeaksFor(card: Scorecard, by: Party, side: Side, what: string): Refused | undefined {
  if (by.organiser || plays(card, by, side) || onlyGuests(card, side)) return undefined;
  return refuse('side-forbidden', `Only its own player, or an organiser, can ${what}.`);
}

export function checkEditable({ status }: Scorecard, { organiser }: Party): Refused | undefined {
  if (status === 'closed') {
    return refuse('scorecard-closed-conflict', 'This scorecard is closed. An organiser can reopen it.');
  }
  const barred = status === 'reopened' && !organiser;
  return barred ? refuse('correction-forbidden', 'An organiser is correcting this scorecard.') : undefined;
}

/** Either player may enter what both can see on the table, so that one phone is enough. Choices are one's own. */
export function checkMayTake(card: Scorecard, by: Party, step: Step): Refused | undefined {
  const { attacker, ending } = card.game;
  switch (step.type) {
    case 'army':
      return checkSpeaksFor(card, by, step.side, "muster a side's army");
    case 'reserves':
      return checkSpeaksFor(card, by, step.side, "declare a side's reserves");
    case 'attacker': {
      const winner = rollOffWinnerOf(card, 'attacker');
      return winner === undefined ? undefined : checkSpeaksFor(card, by, winner, "choose for the roll-off's winner");
    }
    case 'zone':
      return attacker === undefined
        ? undefined
        : checkSpeaksFor(card, by, otherSide(attacker), "choose the Defender's zone");
    case 'mission':
    case 'first-turn':
      return !by.organiser && card.rolls.some((roll) => roll.for === step.type)
        ? refuse('rolled-conflict', 'The platform has rolled for this. Only an organiser can change it.')
        : undefined;
    case 'end':
      return step.ending.side === undefined
        ? undefined
        : checkSpeaksFor(card, by, step.ending.side, 'concede for a side');
    case 'resume':
      return ending?.side === undefined ? undefined : checkSpeaksFor(card, by, ending.side, 'take back a concession');
    default:
      return undefined;
  }
}
