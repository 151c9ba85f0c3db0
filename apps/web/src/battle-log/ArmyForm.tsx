import { Button, Text } from '@mantine/core';
import type { Card } from '@warledger/rules';
import { LOG_LIMITS, type StatedUnit } from '@warledger/rules/battle-log';
import { useState, type ReactNode } from 'react';
import { reads } from '../api/api';
import { Choices } from '../battles/controls/Choices';
import { Fold } from '../battles/controls/Fold';
import { randomToken } from '../battles/dice';
import { Loaded } from '../ui/states';
import { asStated, plainUnit, recall, remember } from './army-draft';
import { PlayForm, type InDialog } from './PlayForm';
import { UnitFields } from './UnitFields';

export function ArmyForm(dialog: InDialog): ReactNode {
  const { battle, path, forceId = '' } = dialog.seat;
  const params = { path: { league: path.league, forceId } };
  const query = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/cards/{forceId}',
    { params },
    { enabled: !battle.matchedPlay },
  );
  if (battle.matchedPlay) return <Units {...dialog} cards={[]} />;
  const mustered = battle.forces.find((side) => side.forceId === forceId)?.army?.units;
  return (
    <Loaded query={query}>
      {({ cards }) => (
        <Units
          {...dialog}
          cards={cards.filter((card) => mustered?.some(({ unitId }) => unitId === card.unitId) ?? true)}
        />
      )}
    </Loaded>
  );
}

function Units({ cards, ...dialog }: InDialog & { cards: readonly Card[] }): ReactNode {
  const { log, forceId = '', pack } = dialog.seat;
  const fielded = log.units.filter((unit) => unit.forceId === forceId).map(asStated);
  const [known, setKnown] = useState(() => {
    const all = [...cards.map((card) => plainUnit(card.unitId, card.name, card)), ...recall(forceId), ...fielded];
    return [...new Map(all.map((unit) => [unit.key, unit])).values()];
  });
  const offered = known.filter(({ unitId }) => !unitId || cards.some((card) => card.unitId === unitId));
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
        Check each unit against its datasheet: the figures start as placeholders. This device remembers what you type.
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
        Add a unit with no card
      </Button>
    </PlayForm>
  );
}
