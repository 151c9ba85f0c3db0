import type { PackEdition, ScorecardRoll } from '@warledger/contracts';
import { refuse, type Refused } from '@warledger/rules';
import type { Side, Step } from '@warledger/rules/matched-play';
import type { BattleLosses } from '../battles/losses';

/** How the caller stands to the scorecard. */
export interface Party {
  readonly organiser: boolean;
  /** The forces in the battle that the caller plays. */
  readonly forceIds: readonly string[];
}

/** A sealed step, fetched from the vault. Without `secret`, the vault has lost it. */
export interface Opened {
  readonly digest: string;
  readonly secret?: { readonly step: Step; readonly salt: string };
}

export interface Inputs {
  OpenScorecard: { battleId: string; pack: PackEdition; sides: string[][]; size: string; by: Party };
  /** `losses` is given when the step is checked against them. */
  TakeStep: { step: Step; opened: Opened[]; losses?: BattleLosses; by: Party };
  /** A secret enters an input, in `opened`, only when the commit reveals it. */
  SealChoice: { side: Side; matter: string; digest: string; preparations: number; opened: Opened[]; by: Party };
  CommitDice: { commitment: string; lost?: string; by: Party };
  RollDice: { for: ScorecardRoll; seed: string; nonce: string; by: Party };
  CloseScorecard: { losses: BattleLosses; maxVp: number; totals?: number[]; by: Party };
  ReopenScorecard: { reasonDigest: string; by: Party };
  DiscardScorecard: { by: Party };
}

export type ScorecardInput = { [Name in keyof Inputs]: { type: Name; data: Inputs[Name] } }[keyof Inputs];

export const OVERTAKEN = 'overtaken-conflict';

/** The secrets that were fetched for an input no longer fit. Gathering them again mends it. */
export function overtaken(): Refused {
  return refuse(OVERTAKEN, 'The scorecard changed at the same moment. Try again.');
}
