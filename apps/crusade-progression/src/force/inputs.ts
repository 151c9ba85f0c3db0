import type { ForceResult, RollSubject } from '@warledger/contracts';
import type {
  CounterMove,
  FiledSide,
  Grant,
  HonourChoice,
  OpeningBalance,
  RequisitionOrder,
  RulesVersion,
  Setback,
  Unit,
} from '@warledger/rules';
import type { LateGrant } from '@warledger/rules/pacing';
import type { ForcePast } from '@warledger/rules/carry-over';

export interface ForceDetails {
  seasonId: string;
  memberId: string;
  name: string;
  faction: string;
}

export type RosterChange =
  | { kind: 'started'; details: ForceDetails; supplyLimit: number }
  | { kind: 'supply'; change: number; reason: string }
  | { kind: 'amended'; details: Partial<ForceDetails> }
  | { kind: 'added'; unitId: string; unit: Unit; paysForEnhancement?: true }
  | { kind: 'repriced'; unitId: string; points: number; by?: number }
  | { kind: 'advance'; rp: number }
  | { kind: 'leave'; rp: number }
  | { kind: 'changed'; unitId: string; unit: Unit; only?: (keyof Unit)[] }
  | { kind: 'removed' | 'restored'; unitId: string }
  | { kind: 'carried-over'; past: ForcePast }
  | { kind: 'opening-balance'; balance: OpeningBalance };

/** What is known of a battle for one force. */
export interface BattleNews {
  battleId: string;
  side?: FiledSide;
  /** The side's rewards wait for the result. */
  held?: boolean;
  result?: ForceResult;
  /** Its player had no rewarded game left. It is said once, when the force first hears of the battle. */
  unrewarded?: boolean;
}

interface Inputs {
  FollowRoster: { changes: RosterChange[] };
  RecordBattle: BattleNews;
  /** States the battle as it now stands. With neither side nor result, it is void. */
  ApplyRuling: BattleNews & { rulingId: string; letStand: string[] };
  Retract: { choiceId: string; byOrganiser: boolean; letStand: string[]; reasonDigest?: string; previewedAt?: number };
  TakeHonour: { choiceId: string; unitId: string; choice: HonourChoice; rollId?: string };
  CommitRoll: { rollId: string; unitId: string; on: RollSubject; commitment: string; seedDigest: string };
  RevealRoll: { rollId: string; seed: string; nonce: string };
  RecordRoll: { rollId: string; unitId: string; on: RollSubject; dice: number[] };
  LapseSecrets: object;
  WitnessRoll: { rollId: string };
  BuyRequisition: { choiceId: string; order: RequisitionOrder; inBattle?: boolean };
  SettleRefit: { choiceId: string; refusal?: { code: string; detail: string } };
  MakeGrant: { choiceId: string; grant: Grant; reasonDigest: string };
  TakeLateGrant: { choiceId: string; grant: LateGrant; unitIds: string[] };
  MoveCounter: { choiceId: string; move: CounterMove };
  SetBadge: { choiceId: string; unitId: string; badge: string; held: boolean };
  SettleSetback: { choiceId: string; unitId: string; setback: Setback };
}

export type InputType = keyof Inputs;
export type InputFields<T extends InputType> = Inputs[T];
export type InputData<T extends InputType> = Inputs[T] & { forceId: string; rules: RulesVersion };

/** All that a force's stream is asked. Each is recorded with its rules, so that it can be decided again. */
export type ForceInput = { [T in InputType]: { type: T; data: InputData<T> } }[InputType];
