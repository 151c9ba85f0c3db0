import { Injectable } from '@nestjs/common';
import { Ledger, upsert, type Deposit, type Projection } from '@warledger/ledger';
import { Commands, found, Leagues, type Caller, type Receipt } from '@warledger/platform';
import type { CrusadePack } from '@warledger/rules';
import { force } from './force';
import type { ForceInput, InputFields, InputType } from './inputs';
import { toForce } from './reaction';
import { evolve, noForce, type ForceCommit, type ForceEvent, type ForceState } from './state';

export const forceStates: Projection<ForceState, ForceEvent> = {
  name: 'cards',
  version: 1,
  indexes: [{ seasonId: 1, memberId: 1 }],
  snapshotOf: force.kind,
  project: (event) => [upsert(event.data.forceId, noForce, (state) => evolve(state, event))],
};

/** A force at one moment, with the rules that its cards are read by. */
export interface Snapshot {
  readonly state: ForceState;
  readonly pack: CrusadePack;
}

export interface Chronicled extends Snapshot {
  readonly history: readonly ForceCommit[];
}

export interface Instruction<T extends InputType> {
  readonly type: T;
  readonly fields: InputFields<T>;
  readonly deposits?: readonly Deposit[];
}

export function foldHistory(history: readonly ForceCommit[]): ForceState {
  return history.flatMap((commit) => commit.events).reduce<ForceState>(evolve, noForce);
}

/** Reads forces for a caller, and takes the caller's commands to them. */
@Injectable()
export class Forces {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly commands: Commands,
  ) {}

  /** The force now, or at the moment that the caller asked for. */
  async read(caller: Caller, forceId: string): Promise<Snapshot> {
    if (caller.asOf !== undefined) return this.readHistory(caller, forceId);
    const state = found(await this.ledger.read(forceStates).get(caller.league, forceId), 'force');
    return { state, pack: (await this.leagues.rules(caller.league)).pack };
  }

  /** An earlier moment is read by the rules that the force last played under, so later house rules leave it alone. */
  async readHistory(caller: Caller, forceId: string): Promise<Chronicled> {
    const history = await this.ledger.historyOf(force, caller.league, forceId, caller.asOf);
    const last = found(history.at(-1), 'force');
    const { pack, rulebooks } = await this.leagues.rules(caller.league);
    return {
      history,
      state: foldHistory(history),
      pack: caller.asOf === undefined ? pack : rulebooks(last.input.data.rules),
    };
  }

  /** For the force's player or an organiser, unless `anyMember` is set. The receipt carries `id`. */
  command<T extends InputType>(
    caller: Caller,
    forceId: string,
    id: string,
    prepare: (state: ForceState) => Instruction<T> | Promise<Instruction<T>>,
    { anyMember = false } = {},
  ): Promise<Receipt> {
    return this.commands.run(
      caller,
      async () => {
        const { state } = await this.read(caller, forceId);
        if (!anyMember) caller.mustControl({ memberId: state.memberId, name: state.books.name });
        await this.leagues.openSeason(caller.league, state.seasonId);
        const { type, fields, deposits } = await prepare(state);
        const { version: rules, rulebooks } = await this.leagues.rules(caller.league);
        return { ...toForce(rulebooks, { type, data: { ...fields, forceId, rules } } as ForceInput), deposits };
      },
      id,
    );
  }
}
