import { Injectable } from '@nestjs/common';
import { Ledger, order, type Deposit, type Order } from '@warledger/ledger';
import { Commands, found, Leagues, type Caller, type Receipt } from '@warledger/platform';
import { forceDecider, type ForceInput, type ForceRequest } from '../force.decider';
import type { Force } from '../force.state';
import { forcesThatFought, forcesWithHistory } from '../imports/imports.projection';
import type { Standing } from '../standing';
import { forceRows } from './forces.projection';

type Prepare = (force: Force) => Promise<ForceRequest> | ForceRequest;

/** Finds a caller's force, and puts their requests to it. */
@Injectable()
export class Forces {
  constructor(
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly leagues: Leagues,
  ) {}

  /** As it stands, or as it stood at the moment that the caller asked for. */
  async get({ league, asOf }: Caller, forceId: string): Promise<Force> {
    const force =
      asOf === undefined
        ? await this.ledger.read(forceRows).get(league, forceId)
        : (await this.ledger.stateOf(forceDecider, league, forceId, asOf)).state;
    return found(force, 'force');
  }

  async controlled(caller: Caller, forceId: string): Promise<Force> {
    const force = await this.get(caller, forceId);
    caller.mustControl(force);
    return force;
  }

  async standing(caller: Caller): Promise<Standing> {
    const { pack, version } = await this.leagues.rules(caller.league);
    return { pack, rules: version, byOrganiser: caller.is('organiser') };
  }

  async hasHistory({ league }: Caller, forceId: string): Promise<boolean> {
    return (await this.ledger.read(forcesWithHistory).get(league, forceId)) !== undefined;
  }

  async hasFought({ league }: Caller, forceId: string): Promise<boolean> {
    return (await this.ledger.read(forcesThatFought).get(league, forceId)) !== undefined;
  }

  async order(caller: Caller, forceId: string, prepare: Prepare, deposits?: readonly Deposit[]): Promise<Order> {
    const force = await this.controlled(caller, forceId);
    const { type, data } = await prepare(force);
    // Abusive text must be removable from any season.
    const moderates = type === 'EraseNotes' || (type === 'RenameForce' && caller.is('organiser'));
    if (!moderates) await this.leagues.openSeason(caller.league, force.seasonId);
    const { version, rulebooks } = await this.leagues.rules(caller.league);
    const input = { type, data: { ...data, rules: version, byOrganiser: caller.is('organiser') } } as ForceInput;
    return order(forceDecider, { id: forceId, rules: rulebooks, input, deposits });
  }

  ask(caller: Caller, forceId: string, prepare: Prepare, receiptId?: string): Promise<Receipt> {
    return this.commands.run(caller, () => this.order(caller, forceId, prepare), receiptId);
  }
}
