import { Type, type Static } from '@sinclair/typebox';
import { ChoiceKind, id, time } from '@warledger/contracts';
import { oneOf } from '@warledger/rules';
import type { Chronicled } from '../force/forces';
import { describe } from './replay';
import { isChoice, stepOf } from './script';

export const ChoiceView = Type.Object({
  choiceId: id('the choice'),
  kind: ChoiceKind,
  unitId: Type.Optional(id('the unit')),
  summary: Type.String(),
  status: oneOf(
    ['pending', 'made', 'refunded', 'retracted', 'revoked', 'stands'],
    'Where it stands. `stands` means that an organiser let it stand.',
  ),
  because: Type.Optional(Type.String({ description: 'The rule that it broke.' })),
  reason: Type.Optional(Type.String({ description: 'The reason given for a grant or a retraction. Members only.' })),
  at: time('When it was made.'),
  memberId: Type.Optional(id('who made it')),
});
export type ChoiceView = Static<typeof ChoiceView>;

type Listed = Omit<ChoiceView, 'reason'> & { reasonDigest?: string };

/** Every honour, requisition and grant of a force, in order, with what became of it. */
export function listChoices({ history, state, pack }: Chronicled): Listed[] {
  const fates = new Map<string | undefined, Partial<Listed>>();
  for (const { type, data } of history.flatMap((commit) => commit.events)) {
    if (type === 'GrantMade') fates.set(data.choiceId, { reasonDigest: data.reasonDigest });
    if (type === 'RequisitionRefunded') fates.set(data.requisitionId, { status: 'refunded', because: data.detail });
    if (type === 'CardsCorrected') fates.set(data.retracted, { status: 'retracted', reasonDigest: data.reasonDigest });
  }
  for (const { choiceId, outcome, because } of state.dependants) {
    fates.set(choiceId, { ...fates.get(choiceId), status: outcome === 'stands' ? 'stands' : 'revoked', because });
  }
  return history.flatMap((commit): Listed | [] => {
    const step = stepOf(commit);
    if (!step || !isChoice(step)) return [];
    const { choiceId } = step.data;
    const status = state.refit?.requisitionId === choiceId ? 'pending' : 'made';
    return {
      choiceId,
      ...describe(pack, state.books, step),
      status,
      at: commit.at,
      memberId: commit.actor.memberId,
      ...fates.get(choiceId),
    };
  });
}
