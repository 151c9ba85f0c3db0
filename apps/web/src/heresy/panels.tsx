import { Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check, counted, Fighter, HERESY_LIMITS, Order } from '@warledger/rules/heresy';
import { useState, type ReactNode } from 'react';
import { api } from '../api/api';
import { Entries } from '../odds/Entries';
import { Choice, Switches, type Choices } from '../odds/fields';
import classes from '../odds/odds.module.css';
import { Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { AttackFields } from './AttackFields';
import { FIRST_ATTACK, FIRST_UNIT } from './draft';
import { Figures, StatusChips } from './fields';
import { Left, Roller, type Asked } from './Roller';
import { UnitFields } from './UnitFields';

const TYPING_MS = 250;

/** What is being edited, a way to change it, and what it was when the typing last paused. */
function useDraft<Draft>(first: Draft): [Draft, (part: Partial<Draft>) => void, Draft] {
  const [draft, setDraft] = useState(first);
  return [draft, (part) => setDraft({ ...draft, ...part }), useDebouncedValue(draft, TYPING_MS)[0]];
}

function Split({ title, editor, children }: { title: string; editor: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.layout}>
      <Stack gap="md">{editor}</Stack>
      <Section title={title}>{children}</Section>
    </div>
  );
}

export function AttackPanel(): ReactNode {
  const [draft, change, asked] = useDraft({ ...FIRST_ATTACK, firers: FIRST_UNIT });
  const overloads = asked.weapons.some(({ abilities }) => abilities?.overload);
  const attackAfter = (scattered: Asked['scattered']): Omit<typeof asked, 'firers'> => ({
    ...asked,
    ...(!overloads && { firers: undefined }),
    weapons: asked.weapons.map((each, at) => ({
      ...each,
      coversAfterScatter: scattered[at] ?? each.coversAfterScatter,
    })),
  });
  const editor = (
    <>
      <AttackFields attack={draft} change={change} />
      {overloads && (
        <Section title="Models that may misfire">
          <UnitFields unit={draft.firers} onChange={(firers) => change({ firers })} />
        </Section>
      )}
    </>
  );
  return (
    <Split title="Dice" editor={editor}>
      <Roller
        about={JSON.stringify(asked)}
        ask={({ scattered, ...dice }) =>
          api.post('/api/v1/heresy/attacks', { body: { attack: attackAfter(scattered), ...dice } })
        }
      >
        {({ result }) =>
          result && (
            <>
              <Left who="The target" unit={result.target} />
              {result.checksOwed.map(({ status, characteristic, penalty }) => (
                <Text key={status}>
                  It owes a {characteristic} Check{penalty > 0 && ` at −${penalty}`}, against being {status}.
                </Text>
              ))}
              {result.firers && (
                <Left who={`After ${counted(result.misfires, 'misfire')}, the firing unit`} unit={result.firers} />
              )}
            </>
          )
        }
      </Roller>
    </Split>
  );
}

const PURPOSES: Choices<Check['to']> = [
  ['resist', 'Resist a status'],
  ['lose-combat', 'Lose a combat'],
  ['recover', 'Lose a status in the End Phase'],
  ['instil-order', 'Instil Order'],
  ['reach-edge', 'Fall Back to the edge'],
  ['test', 'A plain Check'],
];

export function CheckPanel(): ReactNode {
  const [draft, change, check] = useDraft<Check & { unit: typeof FIRST_UNIT }>({
    to: 'resist',
    status: 'Routed',
    unit: FIRST_UNIT,
  });
  const which =
    draft.to === 'test'
      ? { characteristic: 'Characteristic' }
      : !['reach-edge', 'lose-combat'].includes(draft.to) && { status: 'Status' };
  const editor = (
    <Section title="Check">
      <Choice
        label="Purpose"
        choices={PURPOSES}
        value={draft.to}
        onChange={(to) => change({ to, characteristic: to === 'test' ? 'leadership' : undefined })}
      />
      <Figures of={draft} schema={Check} chosen={{ ...which, penalty: 'Penalty' }} change={change} />
      <UnitFields unit={draft.unit} onChange={(unit) => change({ unit })} />
    </Section>
  );
  return (
    <Split title="Dice" editor={editor}>
      <Roller
        about={JSON.stringify(check)}
        ask={({ throws, roll, platform }) =>
          api.post('/api/v1/heresy/checks', { body: { check, throws, roll, platform } })
        }
      >
        {({ result }) => result && <Left who="The unit" unit={result.unit} />}
      </Roller>
    </Split>
  );
}

const FIGHTERS: Fighter[] = [
  { name: 'Legionaries', initiative: 4 },
  { name: 'Sergeant with a power fist', initiative: 4, modifier: '-3' },
];

export function CombatPanel(): ReactNode {
  const [draft, change, asked] = useDraft({ fighters: FIGHTERS });
  const fighters = asked.fighters.map((each, at) => ({ ...each, name: each.name || `Fighter ${at + 1}` }));
  const order = useQuery({
    queryKey: ['heresy-combat', fighters],
    queryFn: () => api.post('/api/v1/heresy/combats', { body: { fighters } }),
    placeholderData: keepPreviousData,
  });
  const editor = (
    <Section title="Fighters">
      <Entries<Fighter>
        noun="Fighter"
        entries={draft.fighters}
        most={HERESY_LIMITS.fighters}
        additions={{ 'Add a fighter': { name: '', initiative: 4 } }}
        onChange={(next) => change({ fighters: next })}
      >
        {(fighter, changeFighter) => (
          <>
            <Figures
              of={fighter}
              schema={Fighter}
              typed={{ initiative: 'Initiative' }}
              chosen={{ modifier: 'Weapon modifier', duellistsEdge: "Duellist's Edge" }}
              change={changeFighter}
            />
            <StatusChips value={fighter.statuses} onChange={(statuses) => changeFighter({ statuses })} />
            <Switches
              label="Charge"
              names={{ impact: 'Charged with Impact (I)' }}
              value={fighter}
              onChange={changeFighter}
            />
          </>
        )}
      </Entries>
    </Section>
  );
  return (
    <Split title="Initiative Steps" editor={editor}>
      <Loaded query={order}>
        {({ steps }) =>
          steps.map((step) => (
            <div key={step.initiative}>
              <Text fw={600}>Step {step.initiative}</Text>
              {step.fighters.map(({ name, reason, focusBonus }, at) => (
                <Text key={at} size="sm">
                  {name}: {reason}.{focusBonus > 0 && ` +${focusBonus} to Focus Rolls in a Challenge.`}
                </Text>
              ))}
            </div>
          ))
        }
      </Loaded>
    </Split>
  );
}

const DEEDS: Choices<Order['to']> = Order.properties.to.anyOf.map(({ const: to }) => [to, to.replace('-', ' ')]);
const PLACES = {
  lockedInCombat: 'Locked in Combat',
  outflanked: 'Outflanked this turn',
  inEnemyZone: "In the enemy's zone",
};

export function OrderPanel(): ReactNode {
  const [draft, change, order] = useDraft<Order & { unit: typeof FIRST_UNIT }>({
    to: 'charge',
    unit: FIRST_UNIT,
    capacity: 10,
    nearestEnemy: 12,
  });
  const ruling = useQuery({
    queryKey: ['heresy-order', order],
    queryFn: () => api.post('/api/v1/heresy/orders', { body: { order } }),
  });
  const typed = {
    ...(draft.to === 'embark' && { capacity: 'Free capacity' }),
    ...(draft.to === 'outflank' && { nearestEnemy: 'Inches to an enemy' }),
  };
  const editor = (
    <Section title="Order">
      <Choice label="May the unit" choices={DEEDS} value={draft.to} onChange={(to) => change({ to })} />
      <Figures of={draft} schema={Order} typed={typed} change={change} />
      <Switches label="Situation" names={PLACES} value={draft} onChange={change} />
      <UnitFields unit={draft.unit} onChange={(unit) => change({ unit })} />
    </Section>
  );
  return (
    <Split title="Ruling" editor={editor}>
      <Loaded query={ruling}>{(answer) => <Text>{answer.ruling}</Text>}</Loaded>
    </Split>
  );
}
