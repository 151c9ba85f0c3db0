import type { BattleScores, EventData, PackEdition, ScorecardEvent } from '@warledger/contracts';
import type { Refused } from '@warledger/rules';
import { applyStep, NEW_GAME, type Game, type Side, type Statement, type Step } from '@warledger/rules/matched-play';

export type Decision = ScorecardEvent[] | Refused;

export interface Seal {
  readonly side: Side;
  readonly matter: string;
  readonly digest: string;
}

export interface Scorecard {
  /** Empty until it is opened. */
  readonly battleId: string;
  readonly status: 'open' | 'closed' | 'reopened';
  readonly pack: PackEdition;
  /** The forces and guests of each side. */
  readonly sides: readonly (readonly string[])[];
  /** What was entered on the scorecard itself, without the battle's casualties or any sealed choice. */
  readonly game: Game;
  readonly steps: number;
  /** How many of those were before the picks, which a sealed choice is checked against. */
  readonly preparations: number;
  readonly seals: readonly Seal[];
  readonly commitment?: string;
  readonly rolls: readonly Omit<EventData<'ScorecardDiceRolled'>, 'battleId'>[];
  readonly closing?: { readonly scores: BattleScores; readonly fromBattle: readonly Statement[] };
  /** The digest of each reason for reopening it. */
  readonly corrections: readonly string[];
}

export const noScorecard: Scorecard = {
  battleId: '',
  status: 'open',
  pack: { id: '', version: 0, name: '' },
  sides: [],
  game: NEW_GAME,
  steps: 0,
  preparations: 0,
  seals: [],
  rolls: [],
  corrections: [],
};

export const PREPARATIONS: readonly Step['type'][] = ['size', 'army', 'mission', 'attacker', 'zone'];

export const leaderOf = (card: Scorecard, side: Side): string => card.sides[side]?.[0] ?? '';

export function sideOf({ sides }: Pick<Scorecard, 'sides'>, forceId: string): Side {
  return sides[0]?.includes(forceId) ? 0 : 1;
}

function stepped(card: Scorecard, step: Step): Scorecard {
  const preparations = card.preparations + Number(PREPARATIONS.includes(step.type));
  return { ...card, game: applyStep(card.game, step), steps: card.steps + 1, preparations };
}

function unsealed(card: Scorecard, secretDigest: string): Scorecard {
  return { ...card, seals: card.seals.filter(({ digest }) => digest !== secretDigest) };
}

export function evolve(card: Scorecard, { type, data }: ScorecardEvent): Scorecard {
  switch (type) {
    case 'ScorecardOpened': {
      const sides = data.sides.map(({ forces }) => forces.map(({ forceId }) => forceId));
      return { ...card, battleId: data.battleId, pack: data.pack, sides };
    }
    case 'ScorecardStepTaken':
      return stepped(card, data.step);
    case 'ScorecardChoiceSealed': {
      const seal = { side: sideOf(card, data.forceId), matter: data.matter, digest: data.secretDigest };
      const others = card.seals.filter(({ side, matter }) => side !== seal.side || matter !== seal.matter);
      return { ...card, seals: [...others, seal], steps: card.steps + 1 };
    }
    case 'ScorecardChoiceRevealed':
      return stepped(unsealed(card, data.secretDigest), data.step);
    case 'ScorecardChoiceLapsed':
      return unsealed(card, data.secretDigest);
    case 'ScorecardDiceCommitted':
      return { ...card, commitment: data.commitment };
    case 'ScorecardDiceRolled':
      return { ...card, commitment: undefined, rolls: [...card.rolls, { for: data.for, proof: data.proof }] };
    case 'ScorecardClosed':
      return { ...card, status: 'closed', closing: { scores: data.scores, fromBattle: data.fromBattle } };
    case 'ScorecardReopened':
      return { ...card, status: 'reopened', corrections: [...card.corrections, data.reasonDigest] };
    case 'ScorecardDiscarded':
      return { ...noScorecard, steps: card.steps + 1 };
    case 'MissionPackPublished':
      return card;
  }
}
