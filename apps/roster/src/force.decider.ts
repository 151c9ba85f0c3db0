import type { EventData, RosterEvent } from '@warledger/contracts';
import type { Decider } from '@warledger/ledger';
import { refuse, type Rulebooks, type RulesVersion } from '@warledger/rules';
import { raiseSupply, type RaiseSupply } from './alliances/supply-rises.decider';
import { followCards, type FollowCards } from './cards/follow-cards.decider';
import { entryOf, evolve, type Decision, type Force } from './force.state';
import {
  approveImport,
  closeImport,
  importUnits,
  type ApproveImport,
  type CloseImport,
  type ImportUnits,
} from './imports/imports.decider';
import { repriceForce, repriceUnit, type RepriceForce, type RepriceUnit } from './points/reprice.decider';
import type { Standing } from './standing';
import {
  addUnits,
  changeDatasheet,
  editUnit,
  removeUnit,
  restoreUnit,
  type ChangeDatasheet,
  type EditUnit,
  type Recruit,
  type RestoreUnit,
} from './units/units.decider';

type StartForce = Omit<EventData<'ForceStarted'>, 'supplyLimit'>;

/** What a member asks of a force that has started. */
export type ForceRequest =
  | { type: 'RenameForce'; data: { name: string } }
  | { type: 'HandOverForce'; data: { memberId: string } }
  | { type: 'AddUnit'; data: Recruit & { hasFought?: boolean } }
  | { type: 'EditUnit'; data: EditUnit }
  | { type: 'ChangeDatasheet'; data: ChangeDatasheet }
  | { type: 'RemoveUnit'; data: { unitId: string } }
  | { type: 'RestoreUnit'; data: RestoreUnit }
  | { type: 'RepriceUnit'; data: RepriceUnit }
  | { type: 'WriteNotes'; data: { unitId?: string; notesDigest?: string } }
  | { type: 'EraseNotes'; data: { unitId?: string } }
  | { type: 'ImportUnits'; data: ImportUnits }
  | { type: 'ApproveImport'; data: ApproveImport }
  | { type: 'RejectImport'; data: CloseImport }
  | { type: 'WithdrawImport'; data: CloseImport };

export type ForceInput =
  | { type: 'StartForce'; data: StartForce }
  | { type: 'FollowCards'; data: FollowCards }
  | { type: 'RaiseSupply'; data: RaiseSupply }
  | { type: 'RepriceForce'; data: RepriceForce }
  | (ForceRequest & { data: { rules: RulesVersion; byOrganiser: boolean } });

export const forceDecider: Decider<Rulebooks, Force | undefined, ForceInput, RosterEvent> = {
  kind: 'force',
  initial: undefined,
  evolve,
  decide(rulebooks, force, input, { actor }) {
    const pack = rulebooks(input.data.rules);
    if (input.type === 'StartForce') {
      if (force) return refuse('force-conflict', `${force.name} has already started.`);
      const supplyLimit = input.data.matchedPlay ? 0 : pack.force.startingSupplyLimit;
      return [{ type: 'ForceStarted', data: { ...input.data, supplyLimit } }];
    }
    if (!force) return refuse('force-not-found', 'There is no such force.');
    if (input.type === 'FollowCards') return followCards(force, input.data);
    if (input.type === 'RaiseSupply') return raiseSupply(force, input.data);
    if (input.type === 'RepriceForce') return repriceForce(pack, force, input.data);

    // Checked here as well as at the door, because the force may have been handed over in between.
    const { rules, byOrganiser } = input.data;
    if (!byOrganiser && actor.memberId !== force.memberId) {
      return refuse('force-forbidden', `${force.name} is another player's force.`);
    }
    return answer({ pack, rules, byOrganiser }, force, input);
  },
};

function answer(standing: Standing, force: Force, { type, data }: ForceRequest): Decision {
  const { forceId } = force;
  switch (type) {
    case 'RenameForce':
      return data.name === force.name ? [] : [{ type: 'ForceRenamed', data: { forceId, name: data.name } }];
    case 'HandOverForce': {
      const { memberId } = data;
      return memberId === force.memberId ? [] : [{ type: 'ForceHandedOver', data: { forceId, memberId } }];
    }
    case 'AddUnit':
      return addUnits(standing, force, [data], data.hasFought);
    case 'EditUnit':
      return editUnit(standing, force, data);
    case 'ChangeDatasheet':
      return changeDatasheet(standing, force, data);
    case 'RemoveUnit':
      return removeUnit(standing, force, data.unitId);
    case 'RestoreUnit':
      return restoreUnit(standing, force, data);
    case 'RepriceUnit':
      return repriceUnit(standing, force, data);
    case 'WriteNotes':
    case 'EraseNotes': {
      const { unitId } = data;
      const subject = unitId === undefined ? force : entryOf(force, unitId);
      if ('refused' in subject) return subject;
      if (type === 'EraseNotes') return [{ type: 'NotesErased', data: { forceId, unitId } }];
      return [{ type: 'NotesWritten', data: { forceId, unitId, notesDigest: data.notesDigest } }];
    }
    case 'ImportUnits':
      return importUnits(standing, force, data);
    case 'ApproveImport':
      return approveImport(standing, force, data);
    case 'RejectImport':
      return closeImport(force, 'ImportRejected', data);
    case 'WithdrawImport':
      return closeImport(force, 'ImportWithdrawn', data);
  }
}
