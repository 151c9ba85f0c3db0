import type { Dependant } from '@warledger/contracts';
import { isRefused, refuse, supplyUsed, type Books, type Refused, type Rulebooks } from '@warledger/rules';
import type { InputData } from '../force/inputs';
import type { Fact, ForceState } from '../force/state';
import { brokenRules } from './broken-rules';
import { difference } from './difference';
import { describe, replay, type Replayed } from './replay';
import { corrected, isChoice, type Correction, type Script } from './script';

/** The choices whose standing is no longer what it was. */
function newlyTouched(before: readonly Dependant[], after: readonly Dependant[], retracted?: string): Dependant[] {
  const was = new Map(before.map(({ choiceId, outcome }) => [choiceId, outcome]));
  const still = new Set([retracted, ...after.map(({ choiceId }) => choiceId)]);
  const reinstated = before
    .filter(({ choiceId }) => !still.has(choiceId))
    .map(({ because, ...choice }): Dependant => ({ ...choice, outcome: 'reinstated' }));
  return [...after.filter(({ choiceId, outcome }) => was.get(choiceId) !== outcome), ...reinstated];
}

const excess = (books: Books): number => Math.max(0, supplyUsed(books.cards) - books.supplyLimit);

/** A player may take back an honour, a requisition or the late joiner's grant only while nothing else rests on it. */
function checkRetraction(
  rulebooks: Rulebooks,
  state: ForceState,
  { steps }: Script,
  { choiceId, byOrganiser }: InputData<'Retract'>,
  replayed: Replayed,
): Refused | undefined {
  const index = steps.findIndex((each) => isChoice(each) && each.data.choiceId === choiceId);
  const step = steps[index];
  if (!step || !isChoice(step)) {
    return refuse('choice-not-found', `${state.books.name} has no honour, requisition or grant ${choiceId} to retract`);
  }
  if (byOrganiser) return undefined;
  const { kind, unitId, summary } = describe(rulebooks(step.data.rules), state.books, step);
  if (kind !== 'honour' && kind !== 'requisition' && kind !== 'late-grant')
    return refuse('role-forbidden', `Only an organiser can retract ${summary}`);
  const depends = (what: string): Refused =>
    refuse('has-dependants', `${summary} cannot be retracted, because ${what}. An organiser can do it`);
  const unitIds = step.type === 'TakeLateGrant' ? step.data.unitIds : [unitId];
  const fielded = steps
    .slice(index)
    .some(
      (later) => later.type === 'RecordBattle' && later.data.side?.units.some((unit) => unitIds.includes(unit.unitId)),
    );
  if (fielded) return depends('the unit has fought since');
  const [dependant] = newlyTouched(state.dependants, replayed.dependants, choiceId).filter(
    ({ outcome }) => outcome !== 'reinstated',
  );
  if (dependant) return depends(`${dependant.summary} rests on it`);
  const { books } = replayed.state;
  if (excess(books) <= excess(state.books)) return undefined;
  return depends(`${supplyUsed(books.cards)} points of supply are in use and the limit would be ${books.supplyLimit}`);
}

/** Plays the corrected script from the start, and gives the difference from today as events. */
export function correct(
  rulebooks: Rulebooks,
  state: ForceState,
  script: Script,
  correction: Correction,
): Fact[] | Refused {
  const { type, data } = correction;
  const edited = corrected(script, correction);
  const replayed = replay(rulebooks, edited);
  if (type === 'Retract') {
    const fault = checkRetraction(rulebooks, state, script, data, replayed);
    if (isRefused(fault)) return fault;
    const dependants = newlyTouched(state.dependants, replayed.dependants, data.choiceId);
    return [
      { type: 'CardsCorrected', data: { retracted: data.choiceId, reasonDigest: data.reasonDigest, dependants } },
      ...difference(state.books, replayed.state.books, 'Retraction'),
    ];
  }
  const { battleId } = data;
  const battle = replayed.state.battles.find((each) => each.battleId === battleId);
  const dependants = newlyTouched(state.dependants, replayed.dependants);
  const broken = brokenRules(rulebooks, edited, data);
  return [
    { type: 'CardsCorrected', data: { dependants, ...(broken.length > 0 && { brokenRules: broken }) } },
    { type: 'BattleRecorded', data: { battle: battle ?? { battleId, filed: false } } },
    ...difference(state.books, replayed.state.books, "Organiser's ruling"),
  ];
}
