import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { api } from '../../api/api';
import { useLeague, useMemberName } from '../../league/league';
import { DialogButton } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { QuietLink } from '../../ui/QuietLink';
import { When } from '../../ui/When';
import { BattleStatus } from '../BattleList';
import { isOpen, isReported } from '../reads';
import { isDuel, teamsIn } from '../teams';
import { Action } from './Action';
import { StatementForm } from './Disputes';
import { GiveScores } from './GiveScores';
import { forceName, type BattleInView } from './view';

const OUTCOMES = { win: 'Victory', draw: 'Draw', loss: 'Defeat' };
const CONFIRMERS = { opponent: 'the opponent', organiser: 'an organiser', deadline: 'the deadline', nobody: 'nobody' };

export function Result(view: BattleInView): ReactNode {
  const { battle } = view;
  const { home } = useLeague();
  const nameOf = useMemberName();
  const { status, playedAt, confirmsAt, confirmedBy, liveUntil } = battle;
  return (
    <Section title="Result" actions={<BattleStatus status={status} />}>
      <SimpleGrid cols={2} spacing="sm">
        {teamsIn(battle).map(({ id, fighters, vp, outcome }) => (
          <Stack key={id} gap={0} ta="center" align="center">
            <Text ff="var(--serif)" fz={44} lh={1.1} fw={600} td={status === 'voided' ? 'line-through' : undefined}>
              {vp ?? '–'}
            </Text>
            {fighters.map(({ forceId, name, faction, memberId }) => (
              <Fragment key={forceId}>
                {memberId ? (
                  <QuietLink to={`${home}/forces/${forceId}`} fw={600}>
                    {name}
                  </QuietLink>
                ) : (
                  <Text fw={600}>{name}</Text>
                )}
                <Text size="sm" c="dimmed">
                  {[outcome && status !== 'voided' && OUTCOMES[outcome], memberId ? nameOf(memberId) : 'Guest', faction]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </Fragment>
            ))}
          </Stack>
        ))}
      </SimpleGrid>
      <Text size="sm" c="dimmed" ta="center">
        {playedAt && (
          <>
            Played <When at={playedAt} />.{' '}
          </>
        )}
        {confirmsAt && (
          <>
            {forceName(battle, battle.claimedBy)} reported this score. It confirms itself on <When at={confirmsAt} />
            .{' '}
          </>
        )}
        {confirmedBy && status === 'confirmed' && `Confirmed by ${CONFIRMERS[confirmedBy]}. `}
        {status === 'unconfirmed' && 'Only guests opposed it, so nobody has vouched for it. '}
        {battle.unranked && 'It does not count for the standings. '}
        {liveUntil && (
          <>
            Live play ends by itself on <When at={liveUntil} />.
          </>
        )}
      </Text>
      {view.mine.length > 0 && <NextSteps {...view} />}
    </Section>
  );
}

function NextSteps(view: BattleInView): ReactNode {
  const { battle, params, mine, organises } = view;
  const { home } = useLeague();
  const navigate = useNavigate();
  const { battleId, status } = battle;
  const report = `${home}/battles/${battleId}/report`;
  // The report of a Crusade duel takes its scores too.
  const needsScores = (status === 'planned' || status === 'live') && (battle.matchedPlay ?? !isDuel(battle));
  const toFile = mine.find((side) => !needsScores && isOpen(battle, side) && !side.unwitnessed);
  const asked = mine.some(({ waitingTo }) => waitingTo.includes('confirm'));
  const confirms = status === 'awaiting-confirmation' && (asked || organises);
  return (
    <Group justify="center" gap="xs" align="flex-start" className="no-print">
      {confirms && (
        <Action
          variant={asked ? 'filled' : 'default'}
          send={() => api.post('/api/v1/leagues/{league}/battles/{battleId}/confirmation', { params })}
          onDone={() => toFile && mine.length === 1 && navigate(report)}
        >
          {asked ? 'Confirm the score' : 'Confirm it as an organiser'}
        </Action>
      )}
      {needsScores && (
        <DialogButton label="Enter the final scores" title="Final scores" h={44}>
          {(close) => <GiveScores view={view} onDone={close} />}
        </DialogButton>
      )}
      {toFile && (
        <Button component={Link} to={report} h={44} variant={confirms || status === 'planned' ? 'default' : 'filled'}>
          {isReported(battle) ? `Report ${mine.length > 1 ? 'a' : 'my'} side` : 'Report the battle'}
        </Button>
      )}
      {(isReported(battle) || status === 'voided') && status !== 'disputed' && (
        <DialogButton label="Dispute" title="Dispute this battle" h={44}>
          {(close) => <StatementForm view={view} opens onDone={close} />}
        </DialogButton>
      )}
    </Group>
  );
}
