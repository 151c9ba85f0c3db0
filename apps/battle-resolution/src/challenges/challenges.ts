import { Injectable } from '@nestjs/common';
import type { ChallengeEvent } from '@warledger/contracts';
import { deposit, Ledger, Refusal, type Commit, type Order } from '@warledger/ledger';
import { accepted, Commands, forceFacts, found, Leagues, receiptOf } from '@warledger/platform';
import type { Caller, ForceFacts, Receipt } from '@warledger/platform';
import { findEntry, unknownSize } from '@warledger/rules';
import { Battles } from '../battle/battles';
import { mustBePlaying } from '../pacing/attendance';
import { opening } from './agreed-battles';
import { board } from './board';
import { challengeDecider, toChallenge, type Challenge } from './challenge.decider';

export interface ChallengeRequest {
  readonly forceId: string;
  readonly size: string;
  readonly to?: string;
  readonly playAt?: string;
  readonly where?: string;
  readonly expiresAt?: string;
}

const MAX_OPEN_EACH = 10;

function mustBeOpponents(challenger: ForceFacts, opponent: ForceFacts): void {
  if (challenger.memberId === opponent.memberId) {
    throw new Refusal('own-opponent', 'A challenge is between the forces of two different players.');
  }
  if (challenger.seasonId !== opponent.seasonId) {
    throw new Refusal('different-seasons', `${challenger.name} and ${opponent.name} belong to different seasons.`);
  }
  mustBePlaying([challenger, opponent]);
}

/** Gathers the facts for each command about a challenge, and checks who may give it. */
@Injectable()
export class Challenges {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly commands: Commands,
    private readonly battles: Battles,
  ) {}

  async get({ league, asOf }: Caller, challengeId: string): Promise<Challenge> {
    return found((await this.ledger.stateOf(challengeDecider, league, challengeId, asOf)).state, 'challenge');
  }

  post(caller: Caller, request: ChallengeRequest): Promise<Receipt> {
    return this.commands.run(caller, () => this.posting(caller, request));
  }

  /** The receipt's id is the battle's. */
  async accept(caller: Caller, challengeId: string, forceId: string): Promise<Receipt> {
    const commit = await this.commands.commit(caller, () => this.accepting(caller, challengeId, forceId));
    const { events, league, actor, correlation } = commit as Commit<ChallengeEvent>;
    const { battle } = found(
      events.find((event) => event.type === 'ChallengeAccepted'),
      'challenge',
    ).data;
    try {
      const order = await opening(this.ledger, league, battle);
      const key = `challenge:${challengeId}`;
      const opened = await this.ledger.execute({ ...order, league, actor, correlation, key });
      caller.reached(league, opened);
      await this.battles.settleIfClosed(caller, opened);
    } catch (error) {
      // This is a retry, and the timer has opened the battle meanwhile.
      if (!(error instanceof Refusal && error.code === 'battle-conflict')) throw error;
    }
    return receiptOf(commit, battle.battleId);
  }

  withdraw(caller: Caller, challengeId: string): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      caller.mustControl(await this.force(caller, (await this.get(caller, challengeId)).forceId));
      return toChallenge(challengeId, { type: 'WithdrawChallenge', data: {} });
    });
  }

  decline(caller: Caller, challengeId: string): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { to } = await this.get(caller, challengeId);
      if (to) caller.mustControl(await this.force(caller, to.forceId));
      return toChallenge(challengeId, { type: 'DeclineChallenge', data: {} });
    });
  }

  private async posting(caller: Caller, { forceId, to, where, ...terms }: ChallengeRequest): Promise<Order> {
    const { league } = caller;
    const force = await this.force(caller, forceId);
    caller.mustControl(force);
    const { seasonId } = await this.leagues.openSeason(league, force.seasonId);
    if (to) mustBeOpponents(force, await this.force(caller, to));
    else mustBePlaying([force]);
    const { pack } = await this.leagues.rules(league);
    const size = accepted(findEntry(pack.battleSizes, terms.size)?.id ?? unknownSize(pack, terms.size));

    const own = { forceIds: forceId, 'challenge.forceId': forceId, 'challenge.status': 'open' };
    if ((await this.ledger.read(board).find(league, { where: own, limit: MAX_OPEN_EACH })).length >= MAX_OPEN_EACH) {
      throw new Refusal('too-many-challenges', `A force can have ${MAX_OPEN_EACH} challenges open. Withdraw one.`);
    }
    const challengeId = caller.newId('challenge');
    const place = where?.trim() ? deposit('notes', where.trim()) : undefined;
    const posting = { ...terms, challengeId, forceId, seasonId, size, whereDigest: place?.digest };
    const data = to ? { ...posting, to: { forceId: to } } : posting;
    return toChallenge(challengeId, { type: 'PostChallenge', data }, place && [place]);
  }

  private async accepting(caller: Caller, challengeId: string, forceId: string): Promise<Order> {
    const challenge = await this.get(caller, challengeId);
    const force = await this.force(caller, forceId);
    caller.mustControl(force);
    await this.leagues.openSeason(caller.league, challenge.seasonId);
    mustBeOpponents(await this.force(caller, challenge.forceId), force);
    // House rules may have dropped the size since, and the battle must be sure to open.
    const { pack, version: rules } = await this.leagues.rules(caller.league);
    accepted(findEntry(pack.battleSizes, challenge.size) ?? unknownSize(pack, challenge.size));
    const data = { forceId, battleId: caller.newId('battle'), rules };
    return toChallenge(challengeId, { type: 'AcceptChallenge', data });
  }

  private async force({ league }: Caller, forceId: string): Promise<ForceFacts> {
    return found(await this.ledger.read(forceFacts).get(league, forceId), 'force');
  }
}
