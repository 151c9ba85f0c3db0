import type { BattleEvent, BattleGuest, BattleResult, BattleScores } from '@warledger/contracts';
import type { Confirmer, DiceEvent, EventData } from '@warledger/contracts';
import type { FiledSide, Refused, RollProof, RulesVersion } from '@warledger/rules';
import { outcomeOf } from '@warledger/rules/teams';

export type Happening = BattleEvent | DiceEvent;
export type Decision = Happening[] | Refused;

/** One force's part in a battle. */
export interface Side {
  readonly forceId: string;
  readonly team?: number;
  readonly live?: boolean;
  readonly army?: FiledSide;
  /** `agendas` is known once the pick is revealed. */
  readonly picks?: { readonly digest: string; readonly blessings: string[]; readonly agendas?: string[] };
  /** The commitment to a seed that has not been rolled yet. */
  readonly commitment?: string;
  readonly rolls: readonly RollProof[];
  /** How many reports it has put to a witness. */
  readonly submissions?: number;
  readonly unwitnessed?: { readonly reportId: string; readonly side: FiledSide };
  readonly filed?: { readonly side: FiledSide; readonly held: boolean };
}

export interface Dispute {
  readonly disputeId: string;
  readonly forceId: string;
  readonly scores?: BattleScores;
  readonly status: 'open' | 'withdrawn' | 'ruled';
  readonly statements: readonly { readonly statementId: string; readonly forceId: string; readonly digest: string }[];
}

export interface Battle {
  /** Empty until it is opened. */
  readonly battleId: string;
  readonly seasonId: string;
  readonly size: string;
  readonly mission?: string;
  readonly missionRolled?: boolean;
  readonly skirmish: boolean;
  readonly rules: RulesVersion;
  /** The league's own forces. */
  readonly sides: readonly Side[];
  readonly guests?: readonly BattleGuest[];
  readonly matchedPlay?: boolean;
  readonly unranked?: boolean;
  /** How many musters, picks, missions and beginnings it has had. */
  readonly preparations: number;
  readonly began?: boolean;
  readonly liveUntil?: string;
  readonly calledOff?: boolean;
  readonly claim?: Omit<EventData<'ResultClaimed'>, 'battleId'>;
  readonly result?: BattleResult;
  readonly confirmedBy?: Confirmer;
  readonly voided?: boolean;
  readonly disputes: readonly Dispute[];
  readonly rulings: readonly { readonly rulingId: string; readonly reverses?: string }[];
  /** The digest of each version of the story. */
  readonly story: readonly string[];
  /** The digests of the texts that an organiser hid. */
  readonly hidden: readonly string[];
}

export const noBattle: Battle = {
  battleId: '',
  seasonId: '',
  size: '',
  skirmish: false,
  rules: { pack: '', version: 0, houseRules: 0 },
  sides: [],
  preparations: 0,
  disputes: [],
  rulings: [],
  story: [],
  hidden: [],
};

function withSides(battle: Battle, which: readonly { forceId: string }[], change: Partial<Side>): Battle {
  const changes = ({ forceId }: Side): boolean => which.some((each) => each.forceId === forceId);
  return { ...battle, sides: battle.sides.map((side) => (changes(side) ? { ...side, ...change } : side)) };
}

function withDispute(battle: Battle, disputeId: string, change: (dispute: Dispute) => Partial<Dispute>): Battle {
  const disputes = battle.disputes.map((each) => (each.disputeId === disputeId ? { ...each, ...change(each) } : each));
  return { ...battle, disputes };
}

function afterRuling(battle: Battle, ruling: EventData<'RulingMade'>): Battle {
  const { rulingId, reverses, voided, result, size, mission } = ruling;
  return {
    ...battle,
    ...(size && { size, mission }),
    sides: battle.sides.map((side) => {
      const ruled = ruling.sides.find(({ forceId }) => forceId === side.forceId);
      const filed = ruled && { side: ruled.side, held: ruled.held };
      return { ...side, live: false, filed, unwitnessed: filed ? undefined : side.unwitnessed };
    }),
    voided,
    result,
    confirmedBy: result && (result.unconfirmed ? 'nobody' : 'organiser'),
    disputes: battle.disputes.map((each) => (each.status === 'open' ? { ...each, status: 'ruled' } : each)),
    rulings: [...battle.rulings, { rulingId, reverses }],
  };
}

const PREPARATIONS: readonly Happening['type'][] = ['ArmyMustered', 'AgendasSealed', 'MissionSet', 'BattleBegan'];

export function evolve(before: Battle, { type, data }: Happening): Battle {
  const battle = PREPARATIONS.includes(type) ? { ...before, preparations: before.preparations + 1 } : before;
  switch (type) {
    case 'BattleOpened': {
      const { forces, ...terms } = data;
      return { ...battle, ...terms, sides: forces.map((force) => ({ ...force, rolls: [] })) };
    }
    case 'ArmyMustered':
      return withSides(battle, [data], { army: data.army, picks: undefined });
    case 'AgendasSealed':
      return withSides(battle, [data], { picks: { digest: data.pickDigest, blessings: data.blessings } });
    case 'AgendasRevealed': {
      const { picks } = sideOf(battle, data.forceId);
      return withSides(battle, [data], { picks: picks && { ...picks, agendas: data.agendas } });
    }
    case 'MissionSet':
      return { ...battle, mission: data.mission, missionRolled: data.dice !== undefined };
    case 'BattleBegan':
      return { ...withSides(battle, data.forces, { live: true }), began: true, liveUntil: data.endsAt };
    case 'BattleEnded':
      return withSides(battle, data.forces, { live: false });
    case 'BattleCalledOff':
      return { ...battle, calledOff: true };
    case 'DiceCommitted':
      return withSides(battle, [data], { commitment: data.commitment });
    case 'DiceRolled': {
      const rolls = [...sideOf(battle, data.forceId).rolls, data.proof];
      return withSides(battle, [data], { rolls, commitment: undefined });
    }
    case 'SecretsLapsed': {
      const { picks } = sideOf(battle, data.forceId);
      return withSides(battle, [data], { commitment: undefined, picks: picks?.agendas && picks });
    }
    case 'SideSubmitted':
      return withSides(battle, [data], {
        unwitnessed: { reportId: data.reportId, side: data.side },
        submissions: (sideOf(battle, data.forceId).submissions ?? 0) + 1,
      });
    case 'RollsWitnessed':
      return battle;
    case 'SideFiled':
      return withSides(battle, [data], {
        filed: { side: data.side, held: data.held },
        unwitnessed: undefined,
        live: false,
      });
    case 'ResultClaimed': {
      const { battleId, ...claim } = data;
      return { ...battle, claim };
    }
    case 'DeadlineRestarted':
      return { ...battle, claim: battle.claim && { ...battle.claim, confirmsAt: data.confirmsAt } };
    case 'BattleConfirmed':
      return { ...withSides(battle, battle.sides, { live: false }), result: data.result, confirmedBy: data.by };
    case 'DisputeOpened': {
      const { battleId, ...dispute } = data;
      return { ...battle, disputes: [...battle.disputes, { ...dispute, status: 'open', statements: [] }] };
    }
    case 'StatementMade': {
      const statement = { statementId: data.statementId, forceId: data.forceId, digest: data.statementDigest };
      return withDispute(battle, data.disputeId, ({ statements }) => ({ statements: [...statements, statement] }));
    }
    case 'DisputeWithdrawn':
      return withDispute(battle, data.disputeId, () => ({ status: 'withdrawn' }));
    case 'DisputeReopened':
      return withDispute(battle, data.disputeId, () => ({ status: 'open' }));
    case 'RulingMade':
      return afterRuling(battle, data);
    case 'StoryWritten':
      return { ...battle, story: [...battle.story, data.storyDigest] };
    case 'BattleTextModerated': {
      const others = battle.hidden.filter((digest) => !data.digests.includes(digest));
      return { ...battle, hidden: data.hidden ? [...others, ...data.digests] : others };
    }
  }
}

export function evolveAll(battle: Battle, events: readonly Happening[]): Battle {
  return events.reduce(evolve, battle);
}

/** For a force that is known to be in the battle. */
export function sideOf(battle: Battle, forceId: string): Side {
  const side = battle.sides.find((each) => each.forceId === forceId);
  if (!side) throw new Error(`${forceId} is not in ${battle.battleId}`);
  return side;
}

export function forcesOf(sides: readonly Side[]): { forceId: string }[] {
  return sides.map(({ forceId }) => ({ forceId }));
}

/** The latest word on what a side fielded. */
export function fieldedBy(side: Side): FiledSide | undefined {
  return side.filed?.side ?? side.unwitnessed?.side ?? side.army;
}

export function openDispute(battle: Battle): Dispute | undefined {
  return battle.disputes.find(({ status }) => status === 'open');
}

/** The scores that give this result. They name the winners only where the VP do not. */
export function statedAs({ sides }: BattleResult): BattleScores {
  const byVp = sides.every((side) => outcomeOf(side, sides) === side.outcome);
  return sides.map(({ forceId, vp, outcome }) => ({ forceId, vp, ...(!byVp && outcome === 'win' && { won: true }) }));
}

/** The scores that count or, until some do, the ones claimed. */
export function scoresOf(battle: Battle): BattleScores | undefined {
  return battle.result ? statedAs(battle.result) : battle.claim?.scores;
}

export function playedAtOf(battle: Battle): string | undefined {
  return battle.result?.playedAt ?? battle.claim?.playedAt;
}
