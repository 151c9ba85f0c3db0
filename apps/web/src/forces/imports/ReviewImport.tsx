import { Button, Checkbox, Grid, List, Text, TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { checkSupply, supplyUsed } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, useChange } from '../../api/api';
import { DoubtfulMatch } from '../../catalogues/DoubtfulMatch';
import { Form } from '../../ui/Form';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { count } from '../../ui/words';
import { useForce } from '../force';
import { SupplyBar } from '../SupplyBar';
import { keywordsIn } from '../typed-lists';

type Preview = Schemas['ImportPreview'];
type Unit = Schemas['ImportedUnit'];

interface Row {
  readonly unit: Unit;
  readonly taken: boolean;
  readonly name: string;
  readonly points: string;
  readonly models: string;
  readonly keywords: string;
}

const rowOf = (unit: Unit): Row => ({
  unit,
  taken: true,
  name: unit.name,
  points: String(unit.points),
  models: String(unit.models ?? 1),
  keywords: unit.keywords?.join(', ') ?? '',
});

function unitOf({ unit, name, points, models, keywords }: Row, keepPast: boolean): Unit {
  return {
    ...unit,
    name,
    points: Number(points),
    models: Number(models),
    composition: Number(models) === unit.models ? unit.composition : undefined,
    keywords: keywordsIn(keywords),
    past: keepPast ? unit.past : undefined,
  };
}

export function ReviewImport({ preview, onBack }: { preview: Preview; onBack: () => void }): ReactNode {
  const { force, path, address } = useForce();
  const navigate = useNavigate();
  const [edited, setEdited] = useState<Row[]>();
  const [keepPast, setKeepPast] = useState(true);
  const rows = edited ?? preview.units.map(rowOf);
  const edit = (index: number, change: Partial<Row>): void =>
    setEdited(rows.map((row, at) => (at === index ? { ...row, ...change } : row)));
  const matchFor = (index: number, { taken, name }: Row): ReactNode => {
    const [written, match] = [preview.units[index], preview.matches?.find((each) => each.index === index)];
    return (
      written &&
      match && (
        <div hidden={!taken}>
          <DoubtfulMatch
            written={written.datasheet}
            candidates={match.candidates}
            onPick={(fields) => edit(index, { ...rowOf({ ...written, ...fields }), name })}
          />
        </div>
      )
    );
  };
  const units = rows.filter(({ taken }) => taken).map((row) => unitOf(row, keepPast));
  const openingBalance = keepPast ? preview.openingBalance : undefined;
  const send = useChange(
    () =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/imports', {
        params: { path },
        body: { units, openingBalance },
      }),
    () => navigate(address),
  );

  // The force takes the units in before the screen moves on, and they must not count twice meanwhile.
  const [usedBefore] = useState(force.supplyUsed);
  const added = supplyUsed(units);
  const limit = openingBalance?.supplyLimit ?? force.supplyLimit;
  const needsApproval = openingBalance !== undefined || units.some(({ past }) => past);
  const misfit = checkSupply({ name: force.name, supplyLimit: limit }, usedBefore, added)?.refused.detail;
  const obstacle = (!edited && keepPast ? preview.outcome.refusal?.detail : undefined) ?? misfit;

  return (
    <Form
      action={needsApproval ? 'Send for approval' : `Add ${count(units.length, 'unit')}`}
      change={send}
      disabled={units.length === 0}
      onSubmit={() => send.mutate()}
    >
      {preview.warnings.length > 0 && (
        <Section title="To check">
          <List size="sm" spacing={4}>
            {preview.warnings.map(({ line, message }, index) => (
              <List.Item key={index}>
                {line !== undefined && <b>Line {line}: </b>}
                {message}
              </List.Item>
            ))}
          </List>
        </Section>
      )}
      {preview.outcome.needsApproval && (
        <Section title="Opening balance">
          <Text size="sm">
            This list brings a past{balanceInWords(preview.openingBalance)}. With it, the import waits for an organiser,
            and its units join when it is approved.
          </Text>
          <Checkbox
            label="Keep its XP, honours, scars and record"
            checked={keepPast}
            onChange={(event) => setKeepPast(event.currentTarget.checked)}
          />
        </Section>
      )}
      <Section
        title={preview.list.name ?? 'Units'}
        actions={
          <Button variant="default" onClick={onBack}>
            Read another list
          </Button>
        }
      >
        <Rows>
          {rows.map((row, index) => (
            <li key={index}>
              <UnitRow row={row} keepPast={keepPast} onChange={(change) => edit(index, change)} />
              {matchFor(index, row)}
            </li>
          ))}
        </Rows>
        <SupplyBar used={usedBefore + added} limit={limit} />
        <Text size="sm" role="status" c={obstacle ? 'red' : undefined}>
          {obstacle?.replace(/\.$/, '') ?? `It fits: ${usedBefore + added} of ${limit} points of supply`}.
        </Text>
      </Section>
    </Form>
  );
}

function balanceInWords({ rp, supplyLimit, battles, victories }: Preview['openingBalance'] = {}): string {
  const stated = [
    rp !== undefined && `${rp} RP`,
    supplyLimit !== undefined && `a Supply Limit of ${supplyLimit}`,
    battles !== undefined && count(battles, 'battle'),
    victories !== undefined && count(victories, 'victory', 'victories'),
  ].filter(Boolean);
  return stated.length > 0 ? `: ${stated.join(', ')}` : '';
}

function UnitRow({
  row,
  keepPast,
  onChange,
}: {
  row: Row;
  keepPast: boolean;
  onChange: (change: Partial<Row>) => void;
}): ReactNode {
  const { unit, taken } = row;
  const past = keepPast ? unit.past : undefined;
  const facts = [
    unit.datasheet !== unit.name && unit.datasheet,
    unit.enhancement,
    past && `${past.xp ?? 0} XP`,
    ...(past?.honours ?? []).map(({ name }) => name),
    ...(past?.scars ?? []),
  ];
  return (
    <Grid gutter="xs" align="center" role="group" aria-label={unit.name}>
      <Grid.Col span={{ base: 12, md: 3.5 }}>
        <Checkbox
          label={<b>{unit.name}</b>}
          description={facts.filter(Boolean).join(' · ')}
          checked={taken}
          onChange={(event) => onChange({ taken: event.currentTarget.checked })}
        />
      </Grid.Col>
      {taken && (
        <>
          <Grid.Col span={{ base: 8, md: 3 }}>
            <TextInput
              label="Name"
              required
              withAsterisk={false}
              value={row.name}
              onChange={(event) => onChange({ name: event.currentTarget.value })}
            />
          </Grid.Col>
          <Grid.Col span={{ base: 4, md: 1.5 }}>
            <TextInput
              label="Points"
              type="number"
              min={0}
              required
              withAsterisk={false}
              value={row.points}
              onChange={(event) => onChange({ points: event.currentTarget.value })}
            />
          </Grid.Col>
          <Grid.Col span={{ base: 3, md: 1 }}>
            <TextInput
              label="Models"
              type="number"
              min={1}
              required
              withAsterisk={false}
              value={row.models}
              onChange={(event) => onChange({ models: event.currentTarget.value })}
            />
          </Grid.Col>
          <Grid.Col span={{ base: 9, md: 3 }}>
            <TextInput
              label="Keywords"
              value={row.keywords}
              onChange={(event) => onChange({ keywords: event.currentTarget.value })}
            />
          </Grid.Col>
        </>
      )}
    </Grid>
  );
}
