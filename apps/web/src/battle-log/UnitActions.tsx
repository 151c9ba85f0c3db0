import { Group } from '@mantine/core';
import { isA, type StatedAction } from '@warledger/rules/battle-log';
import type { ReactNode } from 'react';
import { Action } from '../battles/battle/Action';
import { DialogButton } from '../ui/Dialog';
import { AttackForm } from './AttackForm';
import { ChargeForm, FallBackForm, PsychicForm, type UnitDialog } from './phase-forms';
import type { LoggedUnit } from './reads';
import { act, mayAnswer, type Seat } from './seat';
import { UnitMenu, WoundsCorrection } from './UnitMenu';

type Body = [LoggedUnit, ...LoggedUnit[]];
type Offer = readonly [label: string, does: StatedAction | ((dialog: UnitDialog) => ReactNode)];

function exits({ log, pack }: Seat, [{ key: unit, did, aboard }]: Body): Offer[] {
  if (did.some((deed) => deed !== 'tested')) return [];
  const hasStood = log.units
    .find(({ key }) => key === aboard)
    ?.did.every((deed) => ['tested', 'stayed'].includes(deed));
  const fighting: Offer = ['Combat Disembark', { type: 'disembark', unit, combat: true }];
  return [['Disembark', { type: 'disembark', unit }], ...(pack.battle.combatDisembark && hasStood ? [fighting] : [])];
}

function moves(seat: Seat, body: Body): Offer[] {
  const [{ log }, [{ key: unit, place, did, forceId }]] = [seat, body];
  if (place === 'reserves') return [['Arrive', { type: 'arrive', unit }]];
  if (place === 'embarked') return exits(seat, body);
  if (did.some((deed) => deed === 'moved' || deed === 'advanced' || deed === 'fell-back')) {
    return log.units
      .filter((each) => each.forceId === forceId && each.capacity && each.modelsLeft > 0 && each.key !== unit)
      .map(({ key, name }) => [`Embark in ${name}`, { type: 'embark', unit, transport: key }]);
  }
  if (did.some((deed) => deed === 'arrived' || deed === 'bailed-out' || deed === 'stayed')) return [];
  return [
    ['Move', { type: 'move', unit, move: 'normal' }],
    ['Advance', { type: 'move', unit, move: 'advance' }],
    ['Fall Back', FallBackForm],
  ];
}

/** What is worth a button now. The server has the last word on each. */
function offers(seat: Seat, body: Body): Offer[] {
  const { log, pack, forceId } = seat;
  const [{ key: unit, place, testDue, did }] = body;
  const { phase, turn } = log.clock ?? {};
  if (!phase) {
    const inches = Math.max(
      ...log.units.map((each) => (each.key === unit || each.aboard === unit ? (each.scouts ?? 0) : 0)),
    );
    return inches > 0 && place === 'battlefield' && did.length === 0
      ? [['Scout', { type: 'scout', unit, inches }]]
      : [];
  }
  if (testDue) return [[phase === 'morale' ? 'Morale test' : 'Battle-shock test', { type: 'test', unit }]];
  const own = turn === forceId;
  if (own && phase === 'movement') return moves(seat, body);
  if (place !== 'battlefield') return [];
  if (log.effects.some(({ boon, units }) => boon?.overwatch && units.includes(unit)))
    return [['Fire Overwatch', AttackForm]];
  if (phase === 'psychic' && isA(body, 'PSYKER'))
    return [own ? ['Psychic test', PsychicForm] : ['Deny the Witch', { type: 'deny', unit }]];
  if (own && phase === 'charge' && !did.includes('declared-charge')) return [['Charge', ChargeForm]];
  if (!('attacks' in pack)) return [];
  if (phase === 'fight') return [['Fight', AttackForm]];
  return own && phase === 'shooting' ? [['Shoot', AttackForm]] : [];
}

export function UnitActions({ seat, body }: { seat: Seat; body: Body }): ReactNode {
  const { log, forceId, referee } = seat;
  const [head] = body;
  if (!forceId || !log.first) return null;
  const playing = head.modelsLeft > 0 && !log.over;
  const all: Offer[] = [
    ...(playing && head.forceId === forceId ? offers(seat, body) : []),
    ...(playing && log.clock ? [['Other', UnitMenu] as const] : []),
    ...(referee && log.clock ? [['Correct', WoundsCorrection] as const] : []),
  ];
  return (
    <Group gap={6} align="flex-start">
      {all.map(([label, Does]) => {
        const look = {
          px: 'xs',
          h: 44,
          disabled: log.roll !== undefined && !(Does === UnitMenu && mayAnswer(log)),
          variant: Does === UnitMenu ? 'subtle' : 'default',
        };
        return typeof Does === 'function' ? (
          <DialogButton key={label} label={label} title={`${head.name}: ${label}`} {...look}>
            {(close) => <Does seat={seat} body={body} close={close} />}
          </DialogButton>
        ) : (
          <Action key={label} {...look} send={() => act(seat, Does)}>
            {label}
          </Action>
        );
      })}
    </Group>
  );
}
