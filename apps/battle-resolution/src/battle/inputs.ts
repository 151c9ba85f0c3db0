import type { BattleGuest, BattleScores, StatedReport, Verdict } from '@warledger/contracts';
import { refuse, type MusteringForce, type Refused, type RulesVersion } from '@warledger/rules';
import type { Purpose } from '../dice/purposes';

/** How the caller stands to the battle. */
export interface Party {
  readonly organiser: boolean;
  /** The forces in the battle that the caller plays. */
  readonly forceIds: readonly string[];
}

/** The league's settings when the input was decided. */
export interface Policy {
  readonly confirmationHours: number;
  readonly holdRewards: boolean;
  readonly countGuestBattles?: boolean;
}

/** A report, with the cards that it is checked against. */
export interface Filing {
  readonly forceId: string;
  readonly reportId: string;
  readonly force: MusteringForce;
  readonly report: StatedReport;
}

/** A sealed pick, opened. It enters an input only when the commit reveals it. */
export interface OpenedPick {
  readonly forceId: string;
  readonly agendas: string[];
  readonly salt: string;
}

/** What a force or a guest brings to a new battle. */
interface Entry {
  team?: number;
  vp?: number;
  won?: boolean;
}

/** What an amendment can change besides the sides and the scores. */
export interface Terms {
  readonly playedAt?: string;
  readonly size?: string;
  readonly mission?: string;
}

export interface Inputs {
  OpenBattle: {
    battleId: string;
    seasonId: string;
    rules: RulesVersion;
    size: string;
    mission?: string;
    skirmish: boolean;
    playedAt?: string;
    forces: (Entry & { forceId: string })[];
    guests?: (Entry & BattleGuest)[];
    matchedPlay?: boolean;
    /** It was agreed before its season closed, and opens only after. */
    seasonClosed?: boolean;
    filings: Filing[];
    by: Party;
    policy: Policy;
  };
  FileSide: {
    filing: Filing;
    opened: OpenedPick[];
    scores?: BattleScores;
    playedAt?: string;
    disputeId: string;
    by: Party;
    policy: Policy;
  };
  /** Without a `forceId`, an organiser who did not play gives them. */
  GiveScores: {
    forceId?: string;
    scores: BattleScores;
    playedAt?: string;
    disputeId: string;
    by: Party;
    policy: Policy;
  };
  WitnessRolls: { reportId: string; by: Party; policy: Policy };
  ConfirmResult: { by: Party };
  ReachDeadline: { dueAt: string };
  MusterArmy: Omit<Filing, 'reportId'>;
  SealAgendas: { forceId: string; blessings: string[]; pickDigest: string; opened: OpenedPick[] };
  SetMission: { mission?: string; dice?: number[] };
  BeginPlay: { hours: number; by: Party };
  EndPlay: { by: Party };
  CallOff: { by: Party };
  CommitDice: { forceId: string; commitment: string };
  /** `seed` is left out when there is nothing new to roll, so that it stays secret. */
  RollDice: { forceId: string; force: MusteringForce; purposes: Purpose[]; nonce: string; seed?: string };
  LapseSecrets: Record<string, never>;
  OpenDispute: Inputs['MakeStatement'] & { disputeId: string; scores?: BattleScores };
  MakeStatement: { forceId: string; statementId: string; statementDigest: string };
  WithdrawDispute: { by: Party };
  MakeRuling: Terms & {
    rulingId: string;
    verdict: Verdict;
    reasonDigest: string;
    filings: Filing[];
    scores?: BattleScores;
    reverses?: string;
    letStand: string[];
    /** The position of the battle's latest commit when the ruling was previewed. */
    previewedAt?: number;
    by: Party;
    policy: Policy;
  };
  WriteStory: { storyDigest: string; replaces?: number };
  ModerateText: { statementId?: string; hidden: boolean };
}

export type BattleInput = { [Name in keyof Inputs]: { type: Name; data: Inputs[Name] } }[keyof Inputs];

export const OVERTAKEN = 'overtaken-conflict';

/** The secrets that were fetched for an input no longer fit the battle. Gathering them again mends it. */
export function overtaken(): Refused {
  return refuse(OVERTAKEN, 'The battle changed at the same moment. Try again.');
}

export function scoresOnly(): Refused {
  return refuse('scores-only', 'A matched-play battle has only scores: no army report, muster, Agendas or dice.');
}
