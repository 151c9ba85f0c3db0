import type { ScorecardEvent } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { isRefused, refuse } from '@warledger/rules';
import { decideStep, NEW_GAME, type MissionPack } from '@warledger/rules/matched-play';
import { close, discard, reopen } from './closing.decider';
import { commitDice, roll } from './dice.decider';
import { overtaken, type Inputs, type ScorecardInput } from './inputs';
import { checkEditable } from './permissions';
import { sealChoice } from './secrets.decider';
import { evolve, noScorecard, type Decision, type Scorecard } from './state';
import { takeStep } from './steps.decider';
import { taken } from './wording';

export const MOST_STEPS = 5_000;

function open(pack: MissionPack, card: Scorecard, input: Inputs['OpenScorecard']): Decision {
  const { battleId } = input;
  if (card.battleId) return refuse('scorecard-conflict', 'This battle has a scorecard already.');
  if (input.sides.length !== 2) return refuse('two-sides-needed', 'A scorecard is for a battle of two sides.');
  const sides = input.sides.map((allies) => ({ forces: allies.map((forceId) => ({ forceId })) }));
  const opened: ScorecardEvent = { type: 'ScorecardOpened', data: { battleId, pack: input.pack, sides } };
  // The battle's own size stands, if the pack knows it.
  const size = decideStep(pack, NEW_GAME, { type: 'size', size: input.size });
  return isRefused(size) ? [opened] : [opened, taken(pack, evolve(card, opened), size)];
}

function decide(pack: MissionPack, card: Scorecard, { type, data }: ScorecardInput): Decision {
  if (card.steps >= MOST_STEPS && ['OpenScorecard', 'TakeStep', 'SealChoice'].includes(type) && !data.by.organiser) {
    return refuse('too-many-steps', `Players can enter ${MOST_STEPS} steps for a battle. Ask an organiser.`);
  }
  if (type === 'OpenScorecard') return open(pack, card, data);
  if (!card.battleId) return refuse('scorecard-not-found', 'This battle has no scorecard.');
  if (card.pack.id !== pack.id || card.pack.version !== pack.version) return overtaken();
  if (type === 'ReopenScorecard') return reopen(card, data);
  // Both phones may close it at once.
  if (type === 'CloseScorecard' && card.status === 'closed') return [];
  const barred = checkEditable(card, data.by);
  if (barred) return barred;
  switch (type) {
    case 'TakeStep':
      return takeStep(pack, card, data);
    case 'SealChoice':
      return sealChoice(pack, card, data);
    case 'CommitDice':
      return commitDice(card, data);
    case 'RollDice':
      return roll(pack, card, data);
    case 'CloseScorecard':
      return close(pack, card, data);
    case 'DiscardScorecard':
      return discard(card, data);
  }
}

/** One stream for each battle's scorecard, under the battle's id. */
export const scorecardDecider: Decider<MissionPack, Scorecard, ScorecardInput, ScorecardEvent> = {
  kind: 'scorecard',
  initial: noScorecard,
  decide,
  evolve,
};
