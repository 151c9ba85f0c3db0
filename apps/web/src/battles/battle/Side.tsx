import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { total, type BookChange } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, reads } from '../../api/api';
import { useLeague } from '../../league/league';
import { WentUnrewarded } from '../../pacing/Unrewarded';
import { Section } from '../../ui/Page';
import { Refusal } from '../../ui/states';
import { count, signed } from '../../ui/words';
import { FiledSideView } from '../FiledSideView';
import { isOpen, isReported, type BattleSide } from '../reads';
import { nameIn } from '../rules';
import { Action } from './Action';
import { Proofs } from './Proofs';
import type { BattleInView } from './view';

interface SideProps {
  readonly view: BattleInView;
  readonly side: BattleSide;
  /** The last event of an earlier moment. */
  readonly upTo?: number;
}

export function Side({ view, side, upTo }: SideProps): ReactNode {
  const { battle, pack, params } = view;
  const { forceId, name, unwitnessed, held } = side;
  const army = side.side ?? unwitnessed?.side ?? side.army;
  // A ruling's events are the difference over the force's whole history, and not this battle's gains.
  const corrected = battle.rulings.some(({ verdict }) => verdict !== 'upheld');
  const gained = side.filed && !held && !corrected;
  const query = { battle: battle.battleId, force: forceId, play: false, before: upTo && upTo + 1, limit: 500 };
  const events = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/timeline',
    { params: { path: { league: params.path.league }, query } },
    { enabled: gained },
  );
  const changes = gained ? (events.data?.entries.toReversed() as BookChange[] | undefined) : undefined;
  const rp = changes && total(changes, ({ type, data }) => (type === 'RpChanged' ? data.amount : 0));
  return (
    <Section title={name} actions={rp !== undefined && <Text fw={600}>{signed(rp)} RP</Text>}>
      {unwitnessed && <Unwitnessed view={view} side={side} reportId={unwitnessed.reportId} />}
      <WentUnrewarded events={changes} />
      {held && <Text size="sm">Its rewards wait until the result is confirmed.</Text>}
      {side.filed && corrected && (
        <Text size="sm">A ruling changed what this battle gave. The timeline has each correction.</Text>
      )}
      {!side.filed && !unwitnessed && (
        <Text size="sm" c="dimmed">
          {whyNoReport(view, side)}
        </Text>
      )}
      {!changes && <Refusal error={events.error} retry={() => void events.refetch()} />}
      {army && <FiledSideView pack={pack} side={army} changes={changes} />}
      {!side.filed && !unwitnessed && <Picks view={view} side={side} />}
      <Proofs pack={pack} rolls={side.rolls} units={army?.units ?? []} />
      <SideLinks view={view} side={side} unitIds={army?.units.map(({ unitId }) => unitId)} />
    </Section>
  );
}

function whyNoReport({ battle: { status } }: BattleInView, { army }: BattleSide): string {
  if (status === 'voided') return 'No report counts in a voided battle. Slide back in time to see what was filed.';
  if (status === 'called-off') return 'The battle was called off.';
  return army ? 'Mustered, and not reported yet.' : 'No army is on record yet.';
}

function Picks({ view: { pack }, side: { underdog, picks } }: SideProps): ReactNode {
  const agendas = picks?.agendas?.map((id) => nameIn(pack.agendas, id)).join(', ');
  return (
    <>
      {underdog && (
        <Text size="sm">
          <b>Underdog</b> by {count(underdog.gap, 'Crusade point')}, with {count(underdog.blessings, 'Blessing')}.
        </Text>
      )}
      {picks && picks.blessings.length > 0 && (
        <Text size="sm">
          <b>Blessings:</b> {picks.blessings.map((id) => nameIn(pack.blessings, id)).join(', ')}
        </Text>
      )}
      {picks && (
        <Text size="sm">
          <b>{picks.sealed ? 'Sealed Agendas' : 'Agendas'}:</b>{' '}
          {agendas === '' ? 'none' : (agendas ?? 'hidden until both sides have picked')}
        </Text>
      )}
    </>
  );
}

function Unwitnessed({ view, side, reportId }: SideProps & { reportId: string }): ReactNode {
  const { me } = useLeague();
  const { battle, params, mine } = view;
  const attest = (): Promise<unknown> =>
    api.post('/api/v1/leagues/{league}/battles/{battleId}/attestations', { params, body: { reportId } });
  return (
    <Alert color="brass" role="status">
      <Stack gap="xs">
        This report counts once somebody else vouches for the dice rolled at the table.
        {mine.length > 0 && side.memberId !== me?.memberId && isOpen(battle, side) && (
          <Action send={attest}>I saw these dice</Action>
        )}
      </Stack>
    </Alert>
  );
}

function SideLinks({ view, side, unitIds }: SideProps & { unitIds?: readonly string[] }): ReactNode {
  const { home, actsFor } = useLeague();
  const { battle, params, mine, at } = view;
  const { forceId } = side;
  const acts = at === undefined && actsFor(side.memberId);
  const cards = reads.useQuery(
    'get',
    '/api/v1/leagues/{league}/cards/{forceId}',
    { params: { path: { league: params.path.league, forceId } } },
    { enabled: acts && side.filed },
  );
  const due = acts && side.filed ? total(cards.data?.cards ?? [], (card) => card.honoursToChoose) : 0;
  // The result's own buttons already lead to the reader's side.
  const another = mine.length > 1 || !mine.includes(side);
  return (
    <Group gap="xs" className="no-print">
      {due > 0 && (
        <Button component={Link} to={`${home}/forces/${forceId}/honours`} h={44}>
          Choose {count(due, 'honour')}
        </Button>
      )}
      {acts && isOpen(battle, side) && isReported(battle) && (another || side.unwitnessed) && (
        <Button
          component={Link}
          to={`${home}/battles/${battle.battleId}/report?force=${forceId}`}
          variant="default"
          h={44}
        >
          {side.unwitnessed ? 'Change this report' : 'Report this side'}
        </Button>
      )}
      {unitIds && (
        <Button
          component={Link}
          to={`${home}/forces/${forceId}/print?units=${unitIds.join()}`}
          variant="default"
          h={44}
        >
          Print this army
        </Button>
      )}
    </Group>
  );
}
