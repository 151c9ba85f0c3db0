import { Button, Checkbox, Grid, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { MAP_SIZE } from '@warledger/rules/campaign/map-size';
import { MAX_SITES, type CampaignMap, type Site } from '@warledger/rules/campaign/plan';
import { useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { api } from '../../api/api';
import { useForces } from '../../console/lists';
import { useLeague } from '../../league/league';
import { Section } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { Board } from '../Board';
import type { Contender, Plan } from '../reads';
import { Count, DraftForm, useDraft } from './draft';
import { linkedTo, newSite, withLinks, withoutSite, withSite } from './map-edits';

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-10, 0],
  ArrowRight: [10, 0],
  ArrowUp: [0, -10],
  ArrowDown: [0, 10],
};

export function MapEditor({ seasonId, alliances, map: saved }: Plan): ReactNode {
  const params = { path: { league: useLeague().id, seasonId } };
  const forces = useForces(seasonId).data;
  const holders: Contender[] =
    alliances.length > 0
      ? alliances.map(({ allianceId: id, ...alliance }) => ({ id, ...alliance }))
      : (forces ?? []).map(({ forceId: id, name }) => ({ id, name }));
  const holderOf = ({ startsWith }: Site): Contender | undefined => holders.find(({ id }) => id === startsWith);
  const draft = useDraft<CampaignMap>(saved, (drawn) => {
    // A first holder that is gone would be refused, and the editor already shows it as nobody.
    const sites = drawn.sites.map((site) => (forces ? { ...site, startsWith: holderOf(site)?.id } : site));
    return api.put('/api/v1/leagues/{league}/campaigns/{seasonId}/map', { params, body: { ...drawn, sites } });
  });
  const { value: map, set } = draft;
  const [chosenId, choose] = useState<string>();
  const chosen = map.sites.find(({ siteId }) => siteId === chosenId);
  const grab = useRef({ x: 0, y: 0, clientX: 0, clientY: 0 });

  const controls = ({ siteId, x, y }: Site): ComponentProps<'button'> => {
    const move = (to: { x: number; y: number }): void => {
      const site = map.sites.find((each) => each.siteId === siteId);
      if (site) set(withSite(map, { ...site, ...to }));
    };
    return {
      'aria-pressed': siteId === chosenId,
      onClick: () => choose(siteId),
      onKeyDown(event) {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        const times = event.shiftKey ? 5 : 1;
        choose(siteId);
        move({ x: x + step[0] * times, y: y + step[1] * times });
      },
      onPointerDown({ currentTarget, pointerId, clientX, clientY }) {
        currentTarget.setPointerCapture(pointerId);
        grab.current = { x, y, clientX, clientY };
      },
      onPointerMove({ currentTarget, pointerId, clientX, clientY }) {
        const width = currentTarget.parentElement?.clientWidth;
        if (!width || !currentTarget.hasPointerCapture(pointerId)) return;
        const [from, scale] = [grab.current, MAP_SIZE.width / width];
        move({ x: from.x + (clientX - from.clientX) * scale, y: from.y + (clientY - from.clientY) * scale });
      },
    };
  };
  const add = (): void => {
    const site = newSite(map);
    set({ ...map, sites: [...map.sites, site] });
    choose(site.siteId);
  };

  return (
    <Section title="Map">
      <DraftForm action="Save the map" draft={draft}>
        <Grid gutter="lg">
          <Grid.Col span={{ base: 12, md: 8 }}>
            <Board
              sites={map.sites.map((site) => ({ ...site, holder: holderOf(site) }))}
              links={map.links}
              controls={controls}
            />
            <Group justify="space-between" mt="xs" gap="xs">
              <Text size="sm" c="dimmed">
                Drag a site, or move it with the arrow keys.
              </Text>
              <Button variant="default" disabled={map.sites.length >= MAX_SITES} onClick={add}>
                Add a site
              </Button>
            </Group>
          </Grid.Col>
          <Grid.Col span={{ base: 12, md: 4 }}>
            {chosen ? (
              <SiteFields site={chosen} map={map} holders={holders} set={set} />
            ) : (
              <Empty>Add a site, or choose one, to give it a name, links and bonuses.</Empty>
            )}
          </Grid.Col>
        </Grid>
        <Checkbox
          label="Attacks must follow a link"
          description="Whoever holds no site may land anywhere."
          checked={map.linkedOnly === true}
          onChange={(event) => set({ ...map, linkedOnly: event.currentTarget.checked || undefined })}
        />
      </DraftForm>
    </Section>
  );
}

interface SiteFieldsProps {
  readonly site: Site;
  readonly map: CampaignMap;
  readonly holders: readonly Contender[];
  readonly set: (map: CampaignMap) => void;
}

function SiteFields({ site, map, holders, set }: SiteFieldsProps): ReactNode {
  const { siteId } = site;
  const edit = (part: Partial<Site>): void => set(withSite(map, { ...site, ...part }));
  const others = map.sites.filter((each) => each !== site);
  return (
    <Stack gap="xs">
      <TextInput
        label="Site name"
        required
        maxLength={60}
        value={site.name}
        onChange={(event) => edit({ name: event.currentTarget.value })}
      />
      <Group grow gap="xs">
        <Count label="From the left" value={site.x} onChange={(x = 0) => edit({ x })} />
        <Count label="From the top" value={site.y} onChange={(y = 0) => edit({ y })} />
      </Group>
      <Count
        label="Campaign points"
        description="For its holder, at each phase’s end."
        value={site.campaignPoints}
        onChange={(campaignPoints) => edit({ campaignPoints })}
      />
      <TextInput
        label="Perk"
        description="Players apply it at the table."
        maxLength={200}
        value={site.perk ?? ''}
        onChange={(event) => edit({ perk: event.currentTarget.value || undefined })}
      />
      <NativeSelect
        label="First held by"
        value={site.startsWith ?? ''}
        data={[{ value: '', label: 'Nobody' }, ...holders.map(({ id, name }) => ({ value: id, label: name }))]}
        onChange={(event) => edit({ startsWith: event.currentTarget.value || undefined })}
      />
      {others.length > 0 && (
        <Checkbox.Group
          label="Linked to"
          value={linkedTo(map, siteId)}
          onChange={(ends) => set(withLinks(map, siteId, ends))}
        >
          <Group gap="sm" mt={4} mah={220} style={{ overflowY: 'auto' }}>
            {others.map((other) => (
              <Checkbox key={other.siteId} value={other.siteId} label={other.name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      <Button variant="subtle" color="red" onClick={() => set(withoutSite(map, siteId))}>
        Remove this site
      </Button>
    </Stack>
  );
}
