import type { Decider, Occasion } from '@warledger/ledger';
import { isRefused, refuse, type Refused, type Rulebooks } from '@warledger/rules';
import { recordBattle } from '../battles/record-battle';
import { chooseSetback } from '../battles/settle-setback';
import { correct } from '../corrections/correct';
import { play } from '../corrections/replay';
import { scriptOf, type Recorded } from '../corrections/script';
import { chooseHonour } from '../honours/choose-honour';
import { commitRoll, recordRoll, revealRoll, witnessRoll } from '../honours/rolls';
import { chooseLateGrant } from '../pacing/late-grant';
import { duringRefit, purchase, settleRefit } from '../requisitions/purchase';
import type { ForceInput } from './inputs';
import { followRoster } from './roster';
import { evolve, evolveAll, noForce, type ForceEvent, type Fact, type ForceState } from './state';

type ForceOccasion = Pick<Occasion, 'actor' | 'position'> & { history: readonly (Recorded & { position: number })[] };
type Decision = ForceEvent[] | Refused;

function factsFor(
  rulebooks: Rulebooks,
  state: ForceState,
  input: Exclude<ForceInput, { type: 'LapseSecrets' }>,
  { actor, history }: ForceOccasion,
): Fact[] | Refused {
  const pack = rulebooks(input.data.rules);
  switch (input.type) {
    case 'FollowRoster':
      return followRoster(pack, state, input.data.changes);
    case 'RecordBattle':
      return recordBattle(pack, state, input.data);
    case 'ApplyRuling':
      return correct(rulebooks, state, scriptOf(history), input);
    case 'Retract':
      if ((input.data.previewedAt ?? Infinity) < (history.at(-1)?.position ?? 0)) {
        return refuse('preview-conflict', `${state.books.name} has changed since the preview; look at a new one`);
      }
      return correct(rulebooks, state, scriptOf(history), input);
    case 'TakeHonour':
      return chooseHonour(pack, state, input.data);
    case 'CommitRoll':
      return commitRoll(pack, state, input.data);
    case 'RevealRoll':
      return revealRoll(pack, state, input.data);
    case 'RecordRoll':
      return recordRoll(pack, state, input.data);
    case 'WitnessRoll':
      return witnessRoll(state, input.data.rollId, actor.memberId);
    case 'BuyRequisition':
      return purchase(pack, state, input.data);
    case 'SettleRefit':
      return settleRefit(rulebooks, state, input.data);
    case 'SettleSetback':
      return chooseSetback(pack, state, input.data, actor.memberId);
    case 'TakeLateGrant':
      return chooseLateGrant(pack, state, input.data);
    case 'MakeGrant': {
      const { choiceId, grant, reasonDigest } = input.data;
      const changes = play(pack, state.books, input);
      return isRefused(changes)
        ? changes
        : [{ type: 'GrantMade', data: { choiceId, unitId: grant.unitId, reasonDigest } }, ...changes];
    }
    default:
      return play(pack, state.books, input);
  }
}

function inContext(facts: readonly Fact[], { data }: ForceInput): ForceEvent[] {
  const context = {
    forceId: data.forceId,
    ...('battleId' in data && { battleId: data.battleId }),
    ...('rulingId' in data && { rulingId: data.rulingId }),
  };
  return facts.map(({ type, data }) => ({ type, data: { ...context, ...data } }) as ForceEvent);
}

/** Lands, in order, the battles and rulings that were held back while a refit was open. */
function catchUp(
  rulebooks: Rulebooks,
  state: ForceState,
  input: ForceInput,
  settlement: ForceEvent[],
  occasion: ForceOccasion,
): ForceEvent[] {
  const deferred = new Set(state.refit?.deferred);
  const events = [...settlement];
  let now = evolveAll(state, settlement);
  for (const held of occasion.history.filter(({ position }) => deferred.has(position))) {
    const before = occasion.history.filter(({ position }) => position < held.position || !deferred.has(position));
    // A ruling must know of the settlement, which may have refunded the refit.
    const history = [...before, { ...held, input, events: settlement }];
    const landed = decide(rulebooks, now, held.input, { ...occasion, position: held.position, history });
    if (isRefused(landed)) throw new Error(`A battle or ruling was refused: ${landed.refused.detail}`);
    events.push(...landed);
    now = evolveAll(now, landed);
  }
  return events;
}

function decide(rulebooks: Rulebooks, state: ForceState, input: ForceInput, occasion: ForceOccasion): Decision {
  const { type } = input;
  const isNews = type === 'RecordBattle' || type === 'ApplyRuling';
  if (!state.forceId && type !== 'FollowRoster') {
    return isNews ? [] : refuse('force-not-found', `There is no force ${input.data.forceId}`);
  }
  // An archive carries no seed, so after a restore an unrolled honour is committed to again.
  if (input.type === 'LapseSecrets') {
    return state.rolls.some(({ dice }) => !dice) ? inContext([{ type: 'SecretsLapsed', data: {} }], input) : [];
  }
  if (state.refit && type !== 'FollowRoster' && type !== 'SettleRefit') {
    // Waiting in the inbox would block roster's answer, which comes behind it.
    if (isNews) return inContext([{ type: 'UpdateDeferred', data: { position: occasion.position } }], input);
    return duringRefit(state.books.name, state.refit.requisition);
  }
  const facts = factsFor(rulebooks, state, input, occasion);
  if (isRefused(facts)) return facts;
  const events = inContext(facts, input);
  return type === 'SettleRefit' && events.length > 0 ? catchUp(rulebooks, state, input, events, occasion) : events;
}

/** One stream for each force: its RP, supply and every Crusade card. */
export const force: Decider<Rulebooks, ForceState, ForceInput, ForceEvent> = {
  kind: 'force',
  initial: noForce,
  decide,
  evolve,
  needsHistory: ({ refit }, { type }) =>
    refit ? type === 'SettleRefit' && refit.deferred.length > 0 : type === 'ApplyRuling' || type === 'Retract',
  isWaiting: (state) => state.refit !== undefined,
};
