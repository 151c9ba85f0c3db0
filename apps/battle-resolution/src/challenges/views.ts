import { Injectable } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Attendance, id, time } from '@warledger/contracts';
import { Ledger } from '@warledger/ledger';
import { forceFacts, found, Leagues, type Caller } from '@warledger/platform';
import { crusadePoints, label, oneOf, runningBalance, runningTotal, supplyUsed, total } from '@warledger/rules';
import { cardCopies, noCards } from '../cards/cards.projections';
import { STATUSES, type Challenge } from './challenge.decider';

export const ChallengeStatus = oneOf(STATUSES, 'Where it stands.');

const Contender = Type.Object(
  {
    forceId: id('the force'),
    memberId: id('its player'),
    name: label('Its name.'),
    faction: label('Its faction.'),
    attendance: Attendance,
    supplyUsed: Type.Optional(runningTotal('The points of its units.')),
    supplyLimit: Type.Optional(runningTotal('Its Supply Limit.')),
    crusadePoints: Type.Optional(runningBalance('The Crusade points of all its units.')),
  },
  { title: 'Contender', description: 'A force as it is today. In matched play it has no supply or Crusade points.' },
);
type Contender = Static<typeof Contender>;

export const ChallengeView = Type.Object(
  {
    challengeId: id('the challenge'),
    seasonId: id('its season'),
    status: ChallengeStatus,
    size: label("The battle size's id."),
    playAt: Type.Optional(time('When the game is to be played.')),
    where: Type.Optional(Type.String({ description: 'Plain text. Members only.' })),
    expiresAt: time('When it lapses, unless it is accepted.'),
    challenger: Contender,
    opponent: Type.Optional(Contender),
    battleId: Type.Optional(id('the battle that it opened')),
  },
  { title: 'Challenge', description: '`opponent` is the force that was challenged, or that accepted.' },
);
export type ChallengeView = Static<typeof ChallengeView>;

@Injectable()
export class ChallengeViews {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  async of(caller: Caller, challenges: readonly Challenge[]): Promise<ChallengeView[]> {
    const digests = caller.is('player') ? challenges.flatMap(({ whereDigest }) => whereDigest ?? []) : [];
    const forceIds = challenges.flatMap(({ forceId, by, to }) => [forceId, (by ?? to)?.forceId ?? forceId]);
    const [places, forces] = await Promise.all([
      this.ledger.vault.getMany(caller.league, digests),
      this.contenders(caller.league, [...new Set(forceIds)]),
    ]);
    return challenges.map(({ forceId, to, by, whereDigest = '', ...challenge }) => ({
      ...challenge,
      where: places.get(whereDigest)?.text,
      challenger: found(forces.get(forceId), 'force'),
      opponent: forces.get((by ?? to)?.forceId ?? ''),
    }));
  }

  private async contenders(league: string, forceIds: readonly string[]): Promise<Map<string, Contender>> {
    const [{ pack }, { seasons }, facts] = await Promise.all([
      this.leagues.rules(league),
      this.leagues.get(league),
      this.ledger.read(forceFacts).getMany(league, forceIds),
    ]);
    const contenders = facts.map(async ({ forceId, seasonId, memberId, name, faction, attendance = 'active' }) => {
      const force: Contender = { forceId, memberId, name, faction, attendance };
      if (seasons.find((season) => season.seasonId === seasonId)?.kind !== 'crusade') return force;
      const { cards, supplyLimit } = ((await this.ledger.read(cardCopies).get(league, forceId)) ?? noCards).books;
      const points = total(cards, (card) => crusadePoints(pack, card));
      return { ...force, supplyUsed: supplyUsed(cards), supplyLimit, crusadePoints: points };
    });
    return new Map((await Promise.all(contenders)).map((force) => [force.forceId, force]));
  }
}
