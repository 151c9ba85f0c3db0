import { Box, Button, SimpleGrid, Stack } from '@mantine/core';
import { corePack, CORE_PACKS } from '@warledger/rules/battle-log';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { api } from '../api/api';
import { Action } from '../battles/battle/Action';
import { useInView } from '../battles/battle/view';
import { Choices } from '../battles/controls/Choices';
import { StepperLine } from '../battles/controls/Stepper';
import type { BattlePath } from '../battles/dice';
import { useBattle, type Battle } from '../battles/reads';
import { useMoment, withMoment } from '../history/moment';
import { TimeSlider } from '../history/TimeSlider';
import { useLeague } from '../league/league';
import { ScorecardLink } from '../scorecards/ScorecardLink';
import { Page, Section } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { Army } from './Army';
import { Entries, UndoRequest } from './Entries';
import { useLikelyOpening } from './likely-opening';
import { LOG, useLog } from './reads';
import { RollInHand } from './RollInHand';
import type { Seat } from './seat';
import { Turn } from './Turn';

export function Component(): ReactNode {
  const { battleId = '' } = useParams();
  const at = useMoment();
  const links = (
    <>
      <ScorecardLink offered={false} />
      <Button component={Link} to={withMoment(`${useLeague().home}/battles/${battleId}`, at)} variant="default">
        The battle
      </Button>
    </>
  );
  return (
    <Page title="Battle log" actions={links}>
      <Loaded query={useBattle(battleId)}>{(battle) => <LogScreen battle={battle} at={at} />}</Loaded>
      <TimeSlider subject={{ battle: battleId }} />
    </Page>
  );
}

function LogScreen({ battle, at }: { battle: Battle; at?: string }): ReactNode {
  const { mine, params, organises } = useInView(battle, at);
  const { me } = useLeague();
  const [chosen, choose] = useState<string>();
  const referee = organises && battle.forces.every(({ memberId }) => memberId !== me?.memberId);
  const open =
    battle.status !== 'voided' && battle.status !== 'called-off' && (referee || battle.status !== 'confirmed');
  const forceId = open ? (chosen && mine.length > 1 ? chosen : mine[0]?.forceId) : undefined;
  return (
    <Loaded query={useLog(battle.battleId, at)}>
      {({ log }) => {
        const pack = log && corePack(log.pack.id, log.pack.version);
        if (!log || !pack)
          return forceId ? (
            <Opening battle={battle} path={params.path} />
          ) : (
            <Empty>No log was kept of this battle.</Empty>
          );
        const seat: Seat = { battle, log, pack, path: params.path, forceId, referee, at };
        const sides = log.players.toSorted((a, b) => Number(b.forceId === forceId) - Number(a.forceId === forceId));
        return (
          <Stack gap="md">
            {forceId && mine.length > 1 && (
              <Choices
                label="Acting for"
                options={mine.map((side) => ({ id: side.forceId, name: side.name }))}
                value={[forceId]}
                onChange={([id = forceId]) => choose(id)}
              />
            )}
            <Turn seat={seat} />
            <UndoRequest seat={seat} />
            {log.roll && <RollInHand key={`${log.roll.rollId} ${log.entries}`} seat={seat} roll={log.roll} />}
            <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
              {sides.map((side) => (
                <Army key={side.forceId} seat={seat} forceId={side.forceId} />
              ))}
            </SimpleGrid>
            <Entries seat={seat} />
          </Stack>
        );
      }}
    </Loaded>
  );
}

function Opening({ battle, path }: { battle: Battle; path: BattlePath }): ReactNode {
  const likely = useLikelyOpening(battle);
  const [pack = likely.pack, setPack] = useState<string>();
  const [typed, setTyped] = useState<Record<string, number>>({});
  const cpOf = (forceId: string): number => typed[forceId] ?? likely.startingCp[forceId] ?? 0;
  const forces = battle.forces.map(({ forceId }) => ({ forceId, startingCp: cpOf(forceId) }));
  const editions = CORE_PACKS.map(({ id, name }) => ({ id, name: name.replace('Core rules, ', '') }));
  return (
    <Box maw={520}>
      <Section title="Let Warledger referee">
        It keeps the turn, CP and wounds, rolls dice that both of you can check, and fills in your reports.
        <Choices label="Edition" options={editions} value={[pack]} onChange={([id = pack]) => setPack(id)} />
        {battle.forces.map(({ forceId, name }) => (
          <StepperLine
            key={forceId}
            caption={`Starting CP of ${name}`}
            label={`starting CP of ${name}`}
            value={cpOf(forceId)}
            max={50}
            onChange={(cp) => setTyped({ ...typed, [forceId]: cp })}
          />
        ))}
        <Action send={() => api.post(LOG, { params: { path }, body: { pack, forces } })}>Open the log</Action>
      </Section>
    </Box>
  );
}
