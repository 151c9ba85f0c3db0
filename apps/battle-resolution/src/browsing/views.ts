import type { BattleSideView, BattleSummary, BattleView, DisputeView, RulingView } from '@warledger/contracts';
import type { Commit, Deposit } from '@warledger/ledger';
import { found, type ForceFacts } from '@warledger/platform';
import { blessingsAllowed, type CrusadePack } from '@warledger/rules';
import { confirmsAt, liveUntil, statusOf, tasksOf } from '../battle/progress';
import { fieldedBy, playedAtOf, scoresOf, type Battle, type Happening, type Side } from '../battle/state';
import { gapOf } from '../preparation/preparation.decider';
import { reversedRulings } from '../rulings/standing';

/** Who fights in some battles: forces by id, and guests' names by digest. */
export interface Forces {
  readonly facts: ReadonlyMap<string, ForceFacts>;
  readonly guestNames: ReadonlyMap<string, Deposit>;
}

/** All that goes into the view of one battle. */
export interface Dossier {
  readonly battle: Battle;
  readonly history: readonly Commit<Happening>[];
  readonly pack: CrusadePack;
  readonly forces: Forces;
  /** What this reader may see of the vault, by digest. */
  readonly texts: ReadonlyMap<string, Deposit>;
  readonly hidden: readonly string[];
}

function scoreOf(battle: Battle, fighterId: string): Pick<BattleSideView, 'vp' | 'outcome'> {
  const own = ({ forceId }: { forceId: string }): boolean => forceId === fighterId;
  return { vp: scoresOf(battle)?.find(own)?.vp, outcome: battle.result?.sides.find(own)?.outcome };
}

function combatant(battle: Battle, side: Side, forces: Forces): BattleSummary['forces'][number] {
  const { forceId, name, faction, memberId } = found(forces.facts.get(side.forceId), 'force');
  return {
    forceId,
    name,
    faction,
    memberId,
    team: side.team,
    ...scoreOf(battle, forceId),
    points: fieldedBy(side)?.points,
    filed: side.filed !== undefined,
    waitingTo: tasksOf(battle, side),
  };
}

export function summaryOf(battle: Battle, openedAt: string, forces: Forces): BattleSummary {
  const { battleId, seasonId, size, mission, skirmish, claim, confirmedBy, matchedPlay, unranked } = battle;
  return {
    battleId,
    seasonId,
    status: statusOf(battle),
    size,
    mission,
    skirmish,
    openedAt,
    playedAt: playedAtOf(battle),
    claimedBy: claim?.forceId,
    confirmsAt: confirmsAt(battle),
    confirmedBy,
    liveUntil: liveUntil(battle),
    forces: battle.sides.map((side) => combatant(battle, side, forces)),
    guests: battle.guests?.map(({ nameDigest, ...guest }) => ({
      ...guest,
      name: forces.guestNames.get(nameDigest)?.text ?? 'A guest',
      ...scoreOf(battle, guest.guestId),
    })),
    matchedPlay,
    unranked,
  };
}

function sideView({ battle, pack, forces, texts }: Dossier, side: Side): BattleSideView {
  const { live = false, army, picks, commitment, rolls, unwitnessed, filed } = side;
  const gap = gapOf(battle, side);
  const secret = picks && texts.get(picks.digest);
  return {
    ...combatant(battle, side, forces),
    live,
    army,
    underdog: gap ? { gap, blessings: blessingsAllowed(pack, gap) } : undefined,
    picks: picks && {
      sealed: !picks.agendas,
      blessings: picks.blessings,
      agendas: picks.agendas ?? (secret && (JSON.parse(secret.text) as string[])),
    },
    commitment,
    rolls: [...rolls],
    unwitnessed,
    side: filed?.side,
    held: filed?.held === true && !battle.result,
  };
}

/** When, and by whom, the first event that passes the test was recorded. */
function stampOf({ history }: Dossier, test: (event: Happening) => boolean): { at: string; memberId?: string } {
  const { at, actor } = found(
    history.find(({ events }) => events.some(test)),
    'event',
  );
  return { at, memberId: actor.memberId };
}

function written(dossier: Dossier, digest: string): Omit<NonNullable<BattleView['story']>, 'version'> {
  const hidden = dossier.hidden.includes(digest);
  const stamp = stampOf(dossier, ({ data }) => Object.values(data).includes(digest));
  return { ...stamp, hidden, text: hidden ? undefined : dossier.texts.get(digest)?.text };
}

function disputesOf(dossier: Dossier): DisputeView[] {
  return dossier.battle.disputes.map((dispute) => ({
    ...dispute,
    ...stampOf(dossier, ({ type, data }) => type === 'DisputeOpened' && data.disputeId === dispute.disputeId),
    statements: dispute.statements.map(({ digest, ...statement }) => ({ ...statement, ...written(dossier, digest) })),
  }));
}

function rulingsOf({ battle, history, texts }: Dossier): RulingView[] {
  const reversed = reversedRulings(battle.rulings);
  return history.flatMap(({ events, at, actor: { memberId } }) =>
    events.flatMap(({ type, data }) => {
      if (type !== 'RulingMade') return [];
      const { rulingId, verdict, ownGame, reverses, letStand } = data;
      const reason = texts.get(data.reasonDigest)?.text;
      return { rulingId, verdict, at, memberId, reason, ownGame, reverses, inForce: !reversed.has(rulingId), letStand };
    }),
  );
}

export function battleView(dossier: Dossier): BattleView {
  const { battle, forces } = dossier;
  const story = battle.story.at(-1);
  return {
    ...summaryOf(battle, stampOf(dossier, () => true).at, forces),
    rules: battle.rules,
    forces: battle.sides.map((side) => sideView(dossier, side)),
    claimedScores: battle.claim?.scores,
    disputes: disputesOf(dossier),
    rulings: rulingsOf(dossier),
    story: story === undefined ? undefined : { version: battle.story.length, ...written(dossier, story) },
  };
}
