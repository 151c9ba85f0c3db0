import { Value } from '@sinclair/typebox/value';
import { createHash } from 'node:crypto';
import { EVENT_CONTRACTS } from '@warledger/contracts';
import { cardOf, crusade10e, fileSide, isRefused, standardRules, type CrusadePack, type Unit } from '@warledger/rules';
import type { BattleFacts, Card, FiledSide, RequisitionOrder, SideReport } from '@warledger/rules';
import { force } from '../force/force';
import type { ForceInput, InputFields, InputType } from '../force/inputs';
import { evolveAll, noForce, type ForceCommit } from '../force/state';

/** The id that a name has in these tests. */
export const idOf = (name: string, kind = 'unit') =>
  `${kind}_${createHash('sha256').update(name).digest('hex').slice(0, 20)}`;
export const OWNER = idOf('owner', 'member');
export const DIGEST = '0'.repeat(64);

const CHOICES = ['TakeHonour', 'BuyRequisition', 'MakeGrant', 'MoveCounter', 'SetBadge', 'SettleSetback'];
const ROLLS = ['CommitRoll', 'RecordRoll'];

export const WIN = { won: true, vp: 70, opponentVp: 50 };
export const LOSS = { won: false, vp: 50, opponentVp: 70 };

export function unit(name: string, keywords: string[], more: Partial<Unit> = {}): Unit {
  const lists = { factionKeywords: ['NECRONS'], selectableKeywords: [], grantedKeywords: [], wargear: [] };
  return { name, datasheet: name, points: 100, models: 5, keywords, weapons: ['Gun', 'Blade'], ...lists, ...more };
}

/** One force's stream in memory. It stores JSON and checks each event against its contract, as the ledger does. */
export class Campaign {
  state = noForce;
  history: ForceCommit[] = [];
  /** Each is a version of the house rules; the last is in force. */
  packs: CrusadePack[];

  constructor(pack = crusade10e, name = 'Ashen Host', faction = 'NECRONS') {
    this.packs = [pack];
    this.must('FollowRoster', {
      changes: [
        {
          kind: 'started',
          details: { seasonId: idOf('first', 'season'), memberId: OWNER, name, faction },
          supplyLimit: 1000,
        },
      ],
    });
  }

  get books() {
    return this.state.books;
  }

  get pack() {
    return this.packs.at(-1)!;
  }

  /** Gives the id of the choice or roll, or the refusal. */
  send<T extends InputType>(type: T, fields: Partial<InputFields<T>>, memberId = OWNER) {
    const rules = { ...standardRules, houseRules: this.packs.length - 1 };
    const position = this.history.length + 1;
    const id = idOf(String(position), 'choice');
    const made = CHOICES.includes(type) ? { choiceId: id } : ROLLS.includes(type) && { rollId: id };
    const input: ForceInput = JSON.parse(
      JSON.stringify({ type, data: { ...made, ...fields, forceId: idOf('host', 'force'), rules } }),
    );
    const occasion = {
      at: new Date(position * 1000).toISOString(),
      actor: { accountId: memberId, memberId },
      position,
    };
    const history = force.needsHistory!(this.state, input) ? this.history : [];
    const decision = force.decide(({ houseRules }) => this.packs[houseRules], this.state, input, {
      ...occasion,
      history,
    });
    if (isRefused(decision)) return decision;
    const commit: ForceCommit = JSON.parse(
      JSON.stringify({ ...occasion, source: 'crusade-progression', input, events: decision }),
    );
    for (const { type, data } of commit.events) {
      if (!Value.Check(EVENT_CONTRACTS.get(type)!.schema, data))
        throw new Error(`${type} breaks its contract: ${JSON.stringify(data)}`);
    }
    this.history.push(commit);
    this.state = evolveAll(this.state, commit.events);
    return id;
  }

  must<T extends InputType>(type: T, fields: Partial<InputFields<T>>, memberId?: string): string {
    const outcome = this.send(type, fields, memberId);
    if (isRefused(outcome)) throw new Error(outcome.refused.detail);
    return outcome;
  }

  add(...units: Unit[]) {
    this.must('FollowRoster', {
      changes: units.map((each) => ({ kind: 'added', unitId: idOf(each.name), unit: each })),
    });
    return this;
  }

  card(unitId: string): Card {
    return cardOf(this.books, unitId)!;
  }

  side(report: SideReport, battle: Partial<BattleFacts> = {}): FiledSide {
    const side = fileSide(this.pack, { size: 'onslaught', ...battle }, this.books, report);
    if (isRefused(side)) throw new Error(side.refused.detail);
    return side;
  }

  fight(battleId: string, report: SideReport, result = WIN) {
    const side = this.side(report);
    this.must('RecordBattle', { battleId, side, result });
    return side;
  }

  /** Buys a requisition, and has roster accept any refit at once. */
  buy(order: RequisitionOrder) {
    const choiceId = this.send('BuyRequisition', { order });
    if (this.state.refit && !isRefused(choiceId)) this.must('SettleRefit', { choiceId });
    return choiceId;
  }

  rule(news: Omit<InputFields<'ApplyRuling'>, 'rulingId' | 'letStand'>, letStand: string[] = []) {
    this.must('ApplyRuling', { ...news, rulingId: idOf(String(this.history.length), 'ruling'), letStand });
    return this.history.at(-1)!.events.find((event) => event.type === 'CardsCorrected')?.data.dependants;
  }
}

export const LORD = idOf('Lord');
export const SQUAD = idOf('Squad');
export const [FIRST, SECOND] = [idOf('first', 'battle'), idOf('second', 'battle')];
export const d6 = (value: number) => ({ value, source: 'table' as const });
export const codeOf = (outcome: unknown) => (isRefused(outcome) ? outcome.refused.code : undefined);

/** Earns the Lord 6 XP, and so its first rank. */
export const LORD_RISES = { units: [{ unitId: LORD, kills: 6 }, { unitId: SQUAD }], marked: [LORD] };

export function ashenHost(policies: Partial<CrusadePack['policies']> = {}) {
  const pack = { ...crusade10e, policies: { ...crusade10e.policies, ...policies } };
  return new Campaign(pack).add(unit('Lord', ['CHARACTER', 'INFANTRY']), unit('Squad', ['INFANTRY']));
}
