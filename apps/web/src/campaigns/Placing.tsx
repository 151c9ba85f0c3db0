import { Checkbox, Group, NativeSelect, Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { api, reads, useChange } from '../api/api';
import { useMoment } from '../history/moment';
import { useLeague } from '../league/league';
import { DialogButton } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { useProgress, useTerritories, type Progress } from './reads';

interface Placing {
  readonly battle: Schemas['PlacedBattle'];
  readonly campaign: Progress;
}

export function placeInWords({ battle, campaign: { phases } }: Placing): string {
  const { playedAt, phase, movedTo, siteName, heldBefore, heldAfter } = battle;
  const counted = phases[(phase ?? movedTo ?? 0) - 1]?.name;
  const unplaced = playedAt ? 'Played after the last phase.' : 'It has no result that counts.';
  const control = heldAfter && `, ${heldAfter.id === heldBefore?.id ? 'held' : 'taken'} by ${heldAfter.name}`;
  const site = siteName ? ` For ${siteName}${control ?? ''}.` : '';
  return (counted ? `${movedTo ? 'Moved to' : 'Counts in'} ${counted}.` : unplaced) + site;
}

/** Naming a battle's site and, for an organiser, moving it to another phase. */
export function PlacingActions({ battle, campaign }: Placing): ReactNode {
  const { isOrganiser } = useLeague();
  const map = useTerritories(campaign.seasonId).data;
  const mayName = isOrganiser || !battle.playedAt || !battle.siteId;
  return (
    <>
      {map && map.sites.length > 0 && mayName && (
        <DialogButton label={battle.siteId ? 'Change the site' : 'Name the site'} size="xs">
          {(close) => <SiteChoice battle={battle} map={map} close={close} />}
        </DialogButton>
      )}
      {isOrganiser && (campaign.phases.length > 1 || campaign.isOver) && (
        <DialogButton label="Move" title="Move to another phase" size="xs">
          {(close) => <PhaseChoice battle={battle} campaign={campaign} close={close} />}
        </DialogButton>
      )}
    </>
  );
}

function SiteChoice(props: { battle: Placing['battle']; map: Schemas['Territories']; close: () => void }): ReactNode {
  const { battle, map, close } = props;
  const { id: league, isOrganiser } = useLeague();
  const params = { path: { league, battleId: battle.battleId } };
  const change = useChange((text: (name: string) => string) => {
    const body = { siteId: text('site') || undefined, ignoreLinks: text('ignoreLinks') ? true : undefined };
    return api.put('/api/v1/leagues/{league}/territories/battles/{battleId}', { params, body });
  }, close);
  const sites = map.sites.map(({ siteId, name, holder }) => ({
    value: siteId,
    label: holder ? `${name} (${holder.name})` : name,
  }));
  return (
    <Form action="Save" change={change} onSubmit={change.mutate}>
      <NativeSelect
        name="site"
        label="Fought for"
        description="The winner takes it."
        defaultValue={battle.siteId}
        data={[{ value: '', label: 'No site' }, ...sites]}
      />
      {isOrganiser && map.linkedOnly && <Checkbox name="ignoreLinks" label="Allow it without a link" />}
    </Form>
  );
}

function PhaseChoice({ battle, campaign, close }: Placing & { close: () => void }): ReactNode {
  const params = { path: { league: useLeague().id, battleId: battle.battleId } };
  const change = useChange(
    (phase?: number) => api.put('/api/v1/leagues/{league}/phases/battles/{battleId}', { params, body: { phase } }),
    close,
  );
  const phases = campaign.phases.map(({ phase, name }) => ({ value: String(phase), label: name }));
  return (
    <Form action="Save" change={change} onSubmit={(text) => change.mutate(Number(text('phase')) || undefined)}>
      <NativeSelect
        name="phase"
        label="Its points count in"
        defaultValue={battle.movedTo}
        data={[{ value: '', label: 'The phase in which it was played' }, ...phases]}
      />
    </Form>
  );
}

/** For a battle's own page. A season with no campaign shows nothing. */
export function InCampaign(props: { battleId: string; seasonId: string; mayChange: boolean }): ReactNode {
  const { battleId, seasonId, mayChange } = props;
  const { id: league, seasons } = useLeague();
  const campaign = useProgress(seasonId).data;
  const params = { path: { league, battleId }, query: { at: useMoment() } };
  const enabled = campaign?.isSetUp === true;
  const placed = reads.useQuery('get', '/api/v1/leagues/{league}/phases/battles/{battleId}', { params }, { enabled });
  const isOpen = !seasons.find((season) => season.seasonId === seasonId)?.closedAt;
  if (!enabled) return null;
  return (
    <Section title="Campaign">
      <Loaded query={placed}>
        {(battle) => (
          <Group justify="space-between" gap="xs">
            <Text>{placeInWords({ battle, campaign })}</Text>
            <Group gap="xs">{mayChange && isOpen && <PlacingActions battle={battle} campaign={campaign} />}</Group>
          </Group>
        )}
      </Loaded>
    </Section>
  );
}
