import { Button, Text } from '@mantine/core';
import { LOG_LIMITS, type StatedUnit } from '@warledger/rules/battle-log';
import { useState, type ReactNode } from 'react';
import { reads } from '../api/api';
import { Choices } from '../battles/controls/Choices';
import { Fold } from '../battles/controls/Fold';
import { randomToken } from '../battles/dice';
import { Loaded } from '../ui/states';
import { asStated, listedUnits, plainUnit, recall, remember } from './army-draft';
import { PlayForm, type InDialog } from './PlayForm';
import { UnitFields } from './UnitFields';

export function ArmyForm(dialog: InDialog): ReactNode {
  return dialog.seat.battle.matchedPlay ? <FromList {...dialog} /> : <FromCards {...dialog} />;
}

function FromList(dialog: InDialog): ReactNode {
  const { path, forceId = '' } = dialog.seat;
  const params = { path: { league: path.league, forceId } };
  return (
    <Loaded query={reads.useQuery('get', '/api/v1/leagues/{league}/entries/{forceId}', { params })}>
      {(entry) => <Units {...dialog} army={listedUnits(entry)} />}
    </Loaded>
  );
}

function FromCards(dialog: InDialog): ReactNode {
  const { battle, path, forceId = '' } = dialog.seat;
  const params = { path: { league: path.league, forceId } };
  const query = reads.useQuery('get', '/api/v1/leagues/{league}/cards/{forceId}', { params });
  const mustered = battle.forces.find((side) => side.forceId === forceId)?.army?.units;
  return (
    <Loaded query={query}>
      {({ cards }) => (
        <Units
          {...dialog}
          army={cards
            .filter((card) => mustered?.some(({ unitId }) => unitId === card.unitId) ?? true)
            .map((card) => plainUnit(card.unitId, card.name, card))}
        />
      )}
    </Loaded>
  );
}

function Units({ army, ...dialog }: InDialog & { army: readonly StatedUnit[] }): ReactNode {
  const { battle, log, forceId = '', pack } = dialog.seat;
  const fielded = log.units.filter((unit) => unit.forceId === forceId).map(asStated);
  const [known, setKnown] = useState(() => {
    const all = [...army, ...recall(forceId), ...fielded];
    return [...new Map(all.map((unit) => [unit.key, unit])).values()];
  });
  // The device may remember a card that stays at home, or a unit of an earlier list.
  const offered = known.filter(({ key, unitId }) =>
    unitId
      ? army.some((unit) => unit.unitId === unitId)
      : !key.startsWith(forceId) || army.some((unit) => unit.key === key),
  );
  const [keys, setKeys] = useState(() => (fielded.length > 0 ? fielded : offered).map(({ key }) => key));
  const chosen = (key: string | undefined): string | undefined => keys.find((each) => each === key);
  const units = offered
    .filter(({ key }) => chosen(key))
    .map((unit) => ({ ...unit, leads: chosen(unit.leads), aboard: chosen(unit.aboard) }));
  const keep = (next: StatedUnit[]): void => {
    setKnown(next);
    remember(forceId, next);
  };
  const add = (): void => {
    const unit = plainUnit(randomToken(), `Unit ${known.length + 1}`);
    keep([...known, unit]);
    setKeys([...keys, unit.key]);
  };
  return (
    <PlayForm {...dialog} label="Field these units" action={units.length > 0 ? { type: 'field', units } : undefined}>
      <Choices
        label="Units"
        options={offered.map(({ key, name }) => ({ id: key, name }))}
        value={keys}
        max={LOG_LIMITS.units}
        onChange={setKeys}
      />
      <Text size="sm" c="dimmed">
        Check each unit against its datasheet: the figures start as placeholders
        {'attacks' in pack && ', and every weapon as a ranged one'}. This device remembers what you type.
      </Text>
      {units.map((unit) => (
        <Fold
          key={unit.key}
          inner
          title={`${unit.name}: ${unit.groups.map(({ models, toughness, wounds }) => `${models} × T${toughness} W${wounds}`).join(', ')}`}
        >
          <UnitFields
            pack={pack}
            unit={unit}
            others={units.filter((other) => other !== unit)}
            change={(part) => keep(known.map((each) => (each.key === unit.key ? { ...each, ...part } : each)))}
          />
        </Fold>
      ))}
      <Button variant="default" onClick={add}>
        {battle.matchedPlay ? 'Add a unit' : 'Add a unit with no card'}
      </Button>
    </PlayForm>
  );
}
