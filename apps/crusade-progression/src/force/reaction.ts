import type { BattleResult, CardsRuling, DomainEvent, ForceResult } from '@warledger/contracts';
import { order, type Commit, type Order, type Reaction } from '@warledger/ledger';
import { Leagues } from '@warledger/platform';
import type { Rulebooks, RulesVersion } from '@warledger/rules';
import { sameTeam } from '@warledger/rules/teams';
import { underTheCap } from '../pacing/under-the-cap';
import { withCarriedPast } from './carried-past';
import { force } from './force';
import type { BattleNews, ForceInput, InputData, RosterChange } from './inputs';

export const SERVICE = 'crusade-progression';

export function toForce(rulebooks: Rulebooks, input: ForceInput): Order {
  return order(force, { id: input.data.forceId, rules: rulebooks, input });
}

function resultFor(forceId: string, result: BattleResult | undefined): ForceResult | undefined {
  const own = result?.sides.find((side) => side.forceId === forceId);
  if (!result || !own) return undefined;
  const opponents = result.sides.filter(
    (side) => !sameTeam(side, own) && (own.outcome === 'draw' || side.outcome !== own.outcome),
  );
  return { won: own.outcome === 'win', vp: own.vp, opponentVp: Math.max(0, ...opponents.map((side) => side.vp)) };
}

/** A ruling as each of its forces hears it. */
export function rulingInputs(ruling: CardsRuling, rulingId: string): ForceInput[] {
  const { battleId, rules, letStand, voided } = ruling;
  return ruling.forces.map(({ forceId }) => {
    const { side, held } = ruling.sides.find((each) => each.forceId === forceId) ?? {};
    const news = voided ? {} : { side, held, result: resultFor(forceId, ruling.result) };
    return { type: 'ApplyRuling', data: { forceId, battleId, rulingId, rules, letStand, ...news } };
  });
}

/** One commit may file a side and confirm the result, and a stream hears of a commit once. */
function battleInputs(events: readonly DomainEvent[]): ForceInput[] {
  const ruling = events.findLast((event) => event.type === 'RulingMade');
  if (ruling) return ruling.data.matchedPlay ? [] : rulingInputs(ruling.data, ruling.data.rulingId);
  const news = new Map<string, InputData<'RecordBattle'>>();
  const tell = (forceId: string, rules: RulesVersion, more: BattleNews): unknown =>
    news.set(forceId, { forceId, rules, ...news.get(forceId), ...more });
  for (const { type, data } of events) {
    if (type === 'SideFiled')
      tell(data.forceId, data.rules, { battleId: data.battleId, side: data.side, held: data.held });
    if (type !== 'BattleConfirmed' || data.result.matchedPlay) continue;
    for (const { forceId } of data.result.sides.filter(({ guest }) => !guest)) {
      tell(forceId, data.result.rules, { battleId: data.battleId, result: resultFor(forceId, data.result) });
    }
  }
  return [...news.values()].map((data) => ({ type: 'RecordBattle', data }));
}

function rosterChange({ type, data }: DomainEvent, bringsPast: boolean): RosterChange | undefined {
  switch (type) {
    case 'ForceStarted': {
      if (data.matchedPlay) return undefined;
      const { seasonId, memberId, name, faction, supplyLimit } = data;
      return { kind: 'started', details: { seasonId, memberId, name, faction }, supplyLimit };
    }
    case 'ForceRenamed':
      return { kind: 'amended', details: { name: data.name } };
    case 'ForceHandedOver':
      return { kind: 'amended', details: { memberId: data.memberId } };
    case 'UnitAdded':
      return {
        kind: 'added',
        unitId: data.unitId,
        unit: data.unit,
        ...(data.unit.enhancement && !bringsPast && { paysForEnhancement: true }),
      };
    case 'ForceRepriced':
      return data.rpAdvanced ? { kind: 'advance', rp: data.rpAdvanced } : undefined;
    case 'LeavePeriodEnded':
      return { kind: 'leave', rp: data.rp };
    case 'UnitChanged':
      if (data.change === 'points') return { kind: 'repriced', unitId: data.unitId, points: data.unit.points };
      return {
        kind: 'changed',
        unitId: data.unitId,
        unit: data.unit,
        ...(data.change === 'name' && { only: ['name'] }),
      };
    case 'UnitRemoved':
    case 'UnitRestored':
      return { kind: type === 'UnitRemoved' ? 'removed' : 'restored', unitId: data.unitId };
    case 'OpeningBalanceApproved':
      // Roster moves the Supply Limit itself, and says so in an event of its own.
      return { kind: 'opening-balance', balance: { ...data.balance, supplyLimit: undefined } };
    case 'SupplyLimitChanged':
      return { kind: 'supply', change: data.change, reason: data.reason ?? 'Order of Battle' };
    default:
      return undefined;
  }
}

function rosterInputs({ events, cause }: Commit<DomainEvent>, current: RulesVersion): ForceInput[] {
  for (const { type, data } of events) {
    if (type !== 'RefitApplied' && type !== 'RefitRefused') continue;
    const refusal = type === 'RefitRefused' ? { code: data.code, detail: data.detail } : undefined;
    return [
      { type: 'SettleRefit', data: { forceId: data.forceId, rules: current, choiceId: data.requisitionId, refusal } },
    ];
  }
  // What roster does at the cards' bidding is already on them, except a corrected unit's new name or price.
  const news = cause?.source === SERVICE ? events.filter(({ type }) => type === 'UnitChanged') : events;
  const byForce = new Map<string, InputData<'FollowRoster'>>();
  const bringsPast = events.some(({ type }) => type === 'OpeningBalanceApproved' || type === 'ForceCarriedOver');
  for (const event of news) {
    const change = rosterChange(event, bringsPast);
    if (!change || !('forceId' in event.data) || !event.data.forceId) continue;
    const { forceId } = event.data;
    const data = byForce.get(forceId) ?? {
      forceId,
      rules: 'rules' in event.data ? event.data.rules : current,
      changes: [],
    };
    byForce.set(forceId, { ...data, changes: [...data.changes, change] });
  }
  return [...byForce.values()].map((data) => ({ type: 'FollowRoster', data }));
}

export const reaction: Reaction<DomainEvent> = {
  to: [
    'ForceStarted',
    'ForceRenamed',
    'ForceHandedOver',
    'UnitAdded',
    'UnitChanged',
    'UnitRemoved',
    'UnitRestored',
    'OpeningBalanceApproved',
    'SupplyLimitChanged',
    'ForceRepriced',
    'LeavePeriodEnded',
    'RefitApplied',
    'RefitRefused',
    'SideFiled',
    'BattleConfirmed',
    'RulingMade',
  ],
  async orders(commit, ledger) {
    const { version, rulebooks } = await new Leagues(ledger).rules(commit.league);
    const inputs =
      commit.source === 'roster'
        ? await Promise.all(rosterInputs(commit, version).map((input) => withCarriedPast(input, commit, ledger)))
        : await underTheCap(ledger, commit, battleInputs(commit.events));
    return inputs.map((input) => toForce(rulebooks, input));
  },
};
