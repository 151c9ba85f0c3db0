import { Injectable } from '@nestjs/common';
import { deposit, Ledger, Refusal, type Order } from '@warledger/ledger';
import { Commands, found, Leagues, type Caller, type ForceFacts, type Receipt } from '@warledger/platform';
import { cardOf, keywordsOf, type Refused } from '@warledger/rules';
import { corePack, CORE_PACKS, LOG_LIMITS } from '@warledger/rules/battle-log';
import type { Action, FieldedUnit, StatedAction, StatedUnit } from '@warledger/rules/battle-log';
import { combatCardOf } from '@warledger/rules/combat';
import { Battles, partyOf } from '../battle/battles';
import { checkStands } from '../battle/progress';
import { sideOf, type Battle } from '../battle/state';
import { Cards } from '../cards/cards';
import type { BattleLog } from './log';
import { logDecider, staleCommitment, toLog, type LogInput } from './log.decider';

export interface LogTerms {
  readonly pack: string;
  readonly startingCp?: number;
  readonly forces?: readonly { readonly forceId: string; readonly startingCp: number }[];
}

export interface PlayRequest {
  readonly forceId?: string;
  readonly action: StatedAction;
  readonly platform?: { readonly commitment: string; readonly nonce: string };
}

interface Seat {
  readonly battle: Battle;
  readonly forces: readonly ForceFacts[];
  /** The caller is an organiser who does not play in the battle. */
  readonly referee: boolean;
  readonly actAs: (forceId: string | undefined) => ForceFacts;
}

const refusal = ({ refused }: Refused): Refusal => new Refusal(refused.code, refused.detail);

function mustReferee({ referee }: Seat): void {
  if (!referee)
    throw new Refusal('log-forbidden', 'Only an organiser who is not playing can correct a log. Ask to undo.');
}

/** Gathers what a command to a battle's log needs, and lets only its players and organisers give one. */
@Injectable()
export class BattleLogs {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly commands: Commands,
    private readonly battles: Battles,
    private readonly cards: Cards,
  ) {}

  async get(league: string, battleId: string, position?: number): Promise<BattleLog | undefined> {
    return (await this.ledger.stateOf(logDecider, league, battleId, position)).state;
  }

  open(
    caller: Caller,
    battleId: string,
    { pack: packId, startingCp = 0, forces: stated = [] }: LogTerms,
  ): Promise<Receipt> {
    return this.run(caller, battleId, ({ battle }) => {
      const pack = corePack(packId);
      const known = CORE_PACKS.map(({ id }) => id).join(', ');
      if (!pack) throw new Refusal('unknown-pack', `A log follows one of ${known}, and not "${packId}".`);
      if (battle.sides.length !== 2 || battle.guests?.length) {
        throw new Refusal('not-a-duel', "A log is for a battle between two of the league's forces.");
      }
      const forces = battle.sides.map(({ forceId }) => stated.find((each) => each.forceId === forceId) ?? { forceId });
      if (!stated.every((each) => forces.includes(each))) {
        throw new Refusal('not-in-battle', "Starting CP can be stated once for each of this battle's forces.");
      }
      const seed = deposit('dice-seed', '');
      const data = {
        battleId,
        pack: { id: pack.id, version: pack.version },
        forces,
        startingCp,
        commitment: seed.digest,
      };
      return toLog(battleId, { type: 'OpenLog', data }, [seed]);
    });
  }

  play(caller: Caller, battleId: string, { forceId, action: stated, platform }: PlayRequest): Promise<Receipt> {
    const { league } = caller;
    return this.run(caller, battleId, async (seat) => {
      if (stated.type === 'correct') mustReferee(seat);
      const force = seat.actAs(forceId);
      const action: Action =
        stated.type === 'field'
          ? { ...stated, units: await this.withCards(league, seat.battle, force, stated.units) }
          : stated;
      const names = Object.fromEntries(seat.forces.map((each) => [each.forceId, each.name]));
      const data = { forceId: force.forceId, action, names };
      if (!platform) return toLog(battleId, { type: 'LogPlay', data });
      const seed = await this.ledger.vault.get(league, platform.commitment);
      if (!seed) throw refusal(staleCommitment());
      const next = deposit('dice-seed', '');
      const terms = { seed: seed.salt, nonce: platform.nonce, next: next.digest };
      return toLog(battleId, { type: 'LogPlay', data: { ...data, platform: terms } }, [next]);
    });
  }

  /** An archive carries no secret, so after a restore the open commitment has no seed. */
  readyDice(caller: Caller, battleId: string): Promise<Receipt> {
    return this.run(caller, battleId, async () => {
      const { commitment: lost } = found(await this.get(caller.league, battleId), 'log');
      if (await this.ledger.vault.get(caller.league, lost)) return toLog(battleId, { type: 'ReplaceSeed', data: {} });
      const seed = deposit('dice-seed', '');
      return toLog(battleId, { type: 'ReplaceSeed', data: { lost, commitment: seed.digest } }, [seed]);
    });
  }

  asSide(
    caller: Caller,
    battleId: string,
    forceId: string | undefined,
    input: (forceId: string) => LogInput,
  ): Promise<Receipt> {
    return this.run(caller, battleId, ({ actAs }) => toLog(battleId, input(actAs(forceId).forceId)));
  }

  rewind(caller: Caller, battleId: string, from: number, reason: string): Promise<Receipt> {
    return this.run(caller, battleId, (seat) => {
      mustReferee(seat);
      return toLog(battleId, { type: 'OrderUndo', data: { from, reason } });
    });
  }

  private run(caller: Caller, battleId: string, intend: (seat: Seat) => Order | Promise<Order>): Promise<Receipt> {
    return this.commands.run(caller, async () => intend(await this.seat(caller, battleId)));
  }

  private async seat(caller: Caller, battleId: string): Promise<Seat> {
    const battle = await this.battles.get(caller.league, battleId);
    const forces = await this.battles.forces(caller.league, battle.sides);
    const { forceIds } = partyOf(caller, forces);
    const referee = forceIds.length === 0;
    await this.leagues.openSeason(caller.league, battle.seasonId);
    const fault = checkStands(battle);
    if (fault) throw refusal(fault);
    if (battle.result && !referee) {
      throw new Refusal('confirmed-conflict', 'The result is confirmed, so only an organiser can change the log.');
    }
    const actAs = (named: string | undefined): ForceFacts => {
      const wanted = named ?? (forceIds.length === 1 ? forceIds[0] : undefined);
      if (wanted === undefined) throw new Refusal('force-needed', 'Name the force that you act for, in forceId.');
      const force = forces.find(({ forceId }) => forceId === wanted);
      if (!force) throw new Refusal('not-in-battle', `The force ${wanted} is not in this battle.`);
      // Even an organiser, when playing, cannot act or consent for the opponent.
      if (referee || forceIds.includes(wanted)) return force;
      throw new Refusal('log-forbidden', `${force.name} is your opponent's force.`);
    };
    return { battle, forces, referee, actAs };
  }

  /** A unit fights with the honours and scars that it was mustered with or, if there was no muster, has now. */
  private async withCards(
    league: string,
    battle: Battle,
    force: ForceFacts,
    units: StatedUnit[],
  ): Promise<FieldedUnit[]> {
    if (units.every(({ unitId }) => unitId === undefined)) return units;
    const books = await this.cards.current(league, force);
    const { army } = sideOf(battle, force.forceId);
    return units.map((unit) => {
      if (unit.unitId === undefined) return unit;
      const card = cardOf(books, unit.unitId);
      if (!card) throw new Refusal('unknown-unit', `${force.name} has no unit with the id ${unit.unitId}.`);
      const mustered = army ? army.units.find(({ unitId }) => unitId === unit.unitId) : card;
      if (!mustered) throw new Refusal('not-as-mustered', `${card.name} was not mustered.`);
      const keywords = [...new Set([...keywordsOf(card), ...(unit.keywords ?? [])])];
      if (keywords.length > LOG_LIMITS.keywords) {
        throw new Refusal(
          'over-limit',
          `A unit may have ${LOG_LIMITS.keywords} keywords; ${card.name} has ${keywords.length}.`,
        );
      }
      const { honours, scars, points } = mustered;
      return { ...unit, points, keywords, card: combatCardOf({ ...card, honours, scars }) };
    });
  }
}
