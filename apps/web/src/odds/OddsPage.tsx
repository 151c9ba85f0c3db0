import { Alert, Button, SegmentedControl, Stack, Text } from '@mantine/core';
import { useClipboard, useDebouncedValue } from '@mantine/hooks';
import { IconLink } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { COMBAT_LIMITS } from '@warledger/rules/combat';
import { useEffect, useState, type ReactNode } from 'react';
import { api } from '../api/api';
import { sentenceOf } from '../api/problems';
import { AttackFields } from '../heresy/AttackFields';
import { Page, Section } from '../ui/Page';
import { Loaded } from '../ui/states';
import { draftIn, FIRST_DRAFT, hashOf, inEdition, NEW_WEAPON, type AnyDraft, type Draft } from './draft';
import { Entries } from './Entries';
import classes from './odds.module.css';
import { OtherAids } from './OtherAids';
import { Headlines, Results } from './Results';
import { SituationFields } from './SituationFields';
import { TargetFields } from './TargetFields';
import { WeaponFields } from './WeaponFields';

const TYPING_MS = 250;
const EDITIONS = [
  { value: '40k-10', label: '10th edition' },
  { value: '40k-11', label: '11th edition' },
  { value: 'heresy-3', label: 'Horus Heresy' },
];

function fromAddress(): { draft?: AnyDraft; broken?: boolean } {
  const draft = draftIn(location.hash);
  return { draft, broken: !draft && !['', '#main'].includes(location.hash) };
}

function Fields40k({ draft, change }: { draft: Draft; change: (part: Partial<Draft>) => void }): ReactNode {
  return (
    <>
      <Section title="Weapons">
        <Entries
          noun="Weapon"
          entries={draft.weapons}
          most={COMBAT_LIMITS.weapons}
          additions={{ 'Add a weapon': NEW_WEAPON }}
          onChange={(weapons) => change({ weapons })}
        >
          {(weapon, changeWeapon) => <WeaponFields weapon={weapon} change={changeWeapon} />}
        </Entries>
      </Section>
      <Section title="Target">
        <TargetFields target={draft.target} onChange={(target) => change({ target })} />
      </Section>
      <Section title="Situation">
        <SituationFields modifiers={draft.modifiers} onChange={(modifiers) => change({ modifiers })} />
      </Section>
    </>
  );
}

export function Component(): ReactNode {
  const [{ draft = FIRST_DRAFT, broken }, setState] = useState(fromAddress);
  const [asked] = useDebouncedValue(draft, TYPING_MS);
  const clipboard = useClipboard();
  const odds = useQuery({
    queryKey: ['odds', asked],
    queryFn: ({ signal }) => api.post('/api/v1/odds', { body: asked, signal }),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });

  // Past the router, which would take each change for a visit and move the page.
  useEffect(() => {
    if (asked !== FIRST_DRAFT) history.replaceState(history.state, '', hashOf(asked));
  }, [asked]);
  useEffect(() => {
    const follow = (): void =>
      setState((before) => ({ ...fromAddress(), draft: draftIn(location.hash) ?? before.draft }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const share = (
    <Button
      variant="default"
      leftSection={<IconLink size={16} aria-hidden />}
      onClick={() => clipboard.copy(new URL(hashOf(draft), location.href).href)}
    >
      {clipboard.copied ? 'Copied' : 'Copy link'}
    </Button>
  );
  return (
    <Page
      title="Attack odds"
      lead="The exact chances of one unit's attacks. No dice are rolled."
      actions={
        <>
          {share}
          <OtherAids />
        </>
      }
    >
      {clipboard.error && (
        <Alert role="alert">This browser will not copy it. The address of this page is the link.</Alert>
      )}
      {broken && (
        <Alert color="red" role="alert">
          That link is cut short or altered, so this is not the attack that was shared.
        </Alert>
      )}
      <div className={classes.layout}>
        <Stack gap="md">
          <SegmentedControl
            aria-label="Edition"
            data={EDITIONS}
            value={draft.edition}
            onChange={(edition) => setState({ draft: inEdition(draft, edition as AnyDraft['edition']) })}
          />
          {draft.edition === 'heresy-3' ? (
            <AttackFields attack={draft} change={(part) => setState({ draft: { ...draft, ...part } })} />
          ) : (
            <Fields40k draft={draft} change={(part) => setState({ draft: { ...draft, ...part } })} />
          )}
          <div className={classes.glance} aria-hidden>
            {odds.data ? (
              <Headlines odds={odds.data} />
            ) : (
              <Text size="sm">{odds.error ? sentenceOf(odds.error) : 'Working it out…'}</Text>
            )}
          </div>
        </Stack>
        <div className={classes.results} aria-busy={odds.isFetching}>
          <Section title="Odds">
            <Loaded query={odds}>{(data) => <Results odds={data} />}</Loaded>
          </Section>
        </div>
      </div>
    </Page>
  );
}
