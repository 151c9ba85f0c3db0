import type { Dependant } from '@warledger/contracts';
import {
  applyGrant,
  buyRequisition,
  findEntry,
  isRefused,
  moveCounter,
  setBadge,
  settleSetback,
  takeHonour,
  type BookChange,
  type Books,
  type CrusadePack,
  type Refused,
  type Rulebooks,
} from '@warledger/rules';
import { LATE_GRANT, takeLateGrant } from '@warledger/rules/pacing';
import { recordBattle } from '../battles/record-battle';
import { followRoster } from '../force/roster';
import { evolveAll, noForce, type ForceState } from '../force/state';
import { chooseLateGrant } from '../pacing/late-grant';
import type { Choice, Script } from './script';

/** What a choice does to the books. With `standing`, an honour or requisition is let through whatever it breaks. */
export function play(
  pack: CrusadePack,
  books: Books,
  { type, data }: Choice,
  standing = false,
): BookChange[] | Refused {
  switch (type) {
    case 'TakeHonour':
      return takeHonour(pack, books, data.unitId, data.choice, { dice: data.dice, standing });
    case 'BuyRequisition': {
      const bought = buyRequisition(pack, books, data.order, { standing });
      return isRefused(bought) ? bought : bought.changes;
    }
    case 'MakeGrant':
      return applyGrant(pack, books, data.grant);
    case 'TakeLateGrant':
      return takeLateGrant(pack, books, data.grant, data.unitIds);
    case 'MoveCounter':
      return moveCounter(pack, books, data.move);
    case 'SetBadge':
      return setBadge(books, data.unitId, data.badge, data.held);
    case 'SettleSetback':
      return settleSetback(pack, books, data.unitId, data.setback);
  }
}

export type Described = Pick<Dependant, 'kind' | 'unitId' | 'summary'>;

function name(pack: CrusadePack, { type, data }: Choice): [Dependant['kind'], string | undefined, string] {
  switch (type) {
    case 'TakeHonour': {
      const { trait, relic, veteranHonour, weapon = '', modifications = [] } = data.choice;
      return ['honour', data.unitId, trait ?? relic ?? veteranHonour ?? `${weapon} (${modifications.join(', ')})`];
    }
    case 'BuyRequisition':
      return [
        'requisition',
        data.order.unitId,
        findEntry(pack.requisitions, data.order.requisition)?.name ?? data.order.requisition,
      ];
    case 'MakeGrant':
      return ['grant', data.grant.unitId, 'A grant or penalty'];
    case 'TakeLateGrant':
      return ['late-grant', undefined, LATE_GRANT];
    case 'MoveCounter':
      return [
        'counter',
        data.move.unitId,
        `${data.move.amount} ${findEntry(pack.counters, data.move.counter)?.name ?? ''}`,
      ];
    case 'SetBadge':
      return ['badge', data.unitId, data.held ? data.badge : `Removing ${data.badge}`];
    case 'SettleSetback':
      return ['setback', data.unitId, 'The result of a failed Out of Action test'];
  }
}

export function describe(pack: CrusadePack, books: Books, choice: Choice): Described {
  const [kind, unitId, what] = name(pack, choice);
  const card = [...books.cards, ...books.departed.map((gone) => gone.card)].find((each) => each.unitId === unitId);
  return card ? { kind, unitId, summary: `${what} for ${card.name}` } : { kind, summary: what };
}

export interface Replayed {
  readonly state: ForceState;
  /** The choices that the rules would have refused. */
  readonly dependants: Dependant[];
}

/** Plays a script from the start, each step under the rules that it was first decided by. */
export function replay(rulebooks: Rulebooks, { steps, letStand }: Script): Replayed {
  const standing = new Set([...letStand.values()].flat());
  let state = noForce;
  const dependants: Dependant[] = [];
  for (const step of steps) {
    const pack = rulebooks(step.data.rules);
    if (step.type === 'FollowRoster') state = evolveAll(state, followRoster(pack, state, step.data.changes));
    else if (step.type === 'RecordBattle') state = evolveAll(state, recordBattle(pack, state, step.data));
    else {
      const legal =
        step.type === 'TakeLateGrant' ? chooseLateGrant(pack, state, step.data) : play(pack, state.books, step);
      const changes =
        isRefused(legal) && standing.has(step.data.choiceId) ? play(pack, state.books, step, true) : legal;
      if (isRefused(legal)) {
        const outcome = isRefused(changes) ? 'revoked' : 'stands';
        dependants.push({
          choiceId: step.data.choiceId,
          ...describe(pack, state.books, step),
          outcome,
          because: legal.refused.detail,
        });
      }
      if (!isRefused(changes)) state = evolveAll(state, changes);
    }
  }
  return { state, dependants };
}
