import { Alert, Button, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { isRefused, type CrusadePack, type SideReport } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, queries, useChange } from '../../api/api';
import { useLog } from '../../battle-log/reads';
import { useLeague } from '../../league/league';
import { NoGamesLeft, useGoesUnrewarded } from '../../pacing/Unrewarded';
import { DialogButton } from '../../ui/Dialog';
import { Loaded, Refusal } from '../../ui/states';
import { Choices } from '../controls/Choices';
import { randomToken, type Purpose } from '../dice';
import { isOpen, useRoster, type Battle, type SeasonForce } from '../reads';
import { isDuel } from '../teams';
import { pairingOf, useLinkedPairing } from '../Terms';
import type { Draft, KeptDraft } from './draft';
import { roll, send } from './sending';
import { Settled } from './Settled';
import { SideEditor } from './SideEditor';
import { asFiled, statementOf } from './statement';
import { TheGame } from './TheGame';

interface ReportFormProps {
  readonly kept: KeptDraft;
  readonly pack: CrusadePack;
  /** The battle of the draft, once it has one. */
  readonly battle?: Battle;
  readonly forces: readonly SeasonForce[];
}

/** The whole report is one page, so that no tap is spent on moving between steps. */
export function ReportForm({ kept, pack, battle, forces }: ReportFormProps): ReactNode {
  const league = useLeague();
  const navigate = useNavigate();
  const { draft } = kept;
  const [shownId, setShownId] = useState<string>();
  const linked = useLinkedPairing();
  const chosen = draft.pairing ?? linked;
  const pairing = draft.battleId ? chosen : pairingOf(league, forces, chosen);
  const sides = Math.min(
    Math.max(draft.sides ?? 1, battle ? 1 : 0),
    league.isOrganiser && (!battle || isDuel(battle)) ? 2 : 1,
  );
  const wanted = pairing
    .slice(0, sides)
    .filter((id) => id && (battle?.forces.some((side) => side.forceId === id && isOpen(battle, side)) ?? true));
  const rosters = [useRoster(wanted[0]), useRoster(wanted[1])].slice(0, wanted.length);
  const logged = useLog(battle?.battleId);
  const unread = rosters.find(({ data }) => !data) ?? (logged.isLoading ? logged : undefined);
  const statement = statementOf({
    pack,
    draft,
    battle,
    pairing,
    rosters: rosters.flatMap(({ data }) => data ?? []),
    log: logged.data?.log,
  });

  const sending = useChange(
    async () => ((await send(league.id, kept, statement)) ? 'counted' : 'superseded'),
    async (outcome) => {
      if (outcome === 'superseded') {
        // What counted may be only the opening of the battle, or a report that can still be changed. The battle is
        // known by now, and a side is filed once whatever the key, so a new key is safe.
        kept.keep({ inDoubt: false, key: randomToken() });
        return;
      }
      kept.forget();
      await navigate(await nextScreen(league.id, league.home, kept.latest().battleId ?? '', wanted), { replace: true });
    },
  );
  const rolling = useMutation({
    mutationFn: ({ forceId, purposes }: { forceId: string; purposes: Purpose[] }) =>
      roll(league.id, kept, statement, forceId, purposes),
    // Even a roll whose answer was lost may be on record.
    onSettled: () => queries.invalidateQueries(),
  });

  const edit = (change: Partial<Draft>): void => {
    if (sending.isPending) return;
    sending.reset();
    kept.keep({ ...change, editedInDoubt: draft.inDoubt === true || draft.editedInDoubt });
  };
  const editSide = (forceId: string, report: SideReport): void =>
    edit({ reports: [...(draft.reports ?? []).filter((each) => each.forceId !== forceId), { forceId, report }] });

  const shown = statement.sides.find(({ roster }) => roster.forceId === shownId) ?? statement.sides[0];
  const unrewarded = useGoesUnrewarded(shown?.roster, battle);
  if (battle && wanted.length === 0 && !sending.isPending) return <Settled battle={battle} kept={kept} />;
  const [own = NaN, enemy = NaN] = statement.scores.map((typed) => Number.parseInt(typed));
  const warnings = statement.sides.flatMap((side) => {
    const filed = asFiled(pack, side);
    return isRefused(filed) ? [] : filed.warnings;
  });
  return (
    <Stack gap="md">
      <TheGame statement={statement} forces={forces} sides={sides} edit={edit} />
      {unread && <Loaded<unknown> query={unread}>{() => null}</Loaded>}
      {statement.sides.length > 1 && (
        <Choices
          label="The side on show"
          options={statement.sides.map(({ roster }) => ({ id: roster.forceId, name: roster.name }))}
          value={[shown?.roster.forceId]}
          onChange={([forceId = shownId]) => setShownId(forceId)}
        />
      )}
      {unrewarded && <NoGamesLeft />}
      {shown && (
        <SideEditor
          key={shown.roster.forceId}
          pack={pack}
          cards={shown.roster.cards}
          force={shown.roster}
          battle={shown.facts}
          frozen={shown.onRecord?.army}
          mustered={shown.onRecord?.army !== undefined}
          picked={shown.onRecord?.picks !== undefined}
          won={
            statement.statesScores
              ? shown.roster.forceId === pairing[0]
                ? own > enemy
                : enemy > own
              : shown.onRecord?.outcome !== 'loss'
          }
          value={shown.report}
          onChange={(report) => editSide(shown.roster.forceId, report)}
          dice={{
            roll: (purposes) => rolling.mutate({ forceId: shown.roster.forceId, purposes }),
            asked: rolling.variables?.purposes ?? [],
            isPending: rolling.isPending,
            error: rolling.error,
          }}
          showsGains={!unrewarded}
        />
      )}
      {warnings.map((warning) => (
        <Alert key={warning} color="brass" role="status">
          {warning}
        </Alert>
      ))}
      <Refusal error={sending.error} />
      {sending.data === 'superseded' && (
        <Alert color="brass">An earlier version of this had arrived already. Check what is on record above.</Alert>
      )}
      <Button
        size="lg"
        loading={sending.isPending}
        disabled={unread !== undefined || rolling.isPending}
        onClick={() => sending.mutate()}
      >
        Send the report
      </Button>
      <Text size="sm" c="dimmed" ta="center">
        {draft.inDoubt && !sending.isPending
          ? 'No answer came, so it may have arrived. Send it again: it counts only once.'
          : 'The draft is kept on this device until it is sent.'}
      </Text>
      <DialogButton label="Discard the draft" variant="subtle" color="gray" h={44}>
        {(close) => (
          <Stack>
            <Text>
              What you entered is thrown away.{' '}
              {battle && "The battle and any of Warledger's dice stay on record, and wait for a report."}{' '}
              {draft.inDoubt && 'It may have arrived already, so look among the battles before you report it again.'}
            </Text>
            <Button
              color="red"
              onClick={() => {
                kept.startAfresh();
                close();
              }}
            >
              Discard it
            </Button>
          </Stack>
        )}
      </DialogButton>
    </Stack>
  );
}

/** New honours come next, if the one force that was reported has any. */
async function nextScreen(
  league: string,
  home: string,
  battleId: string,
  reported: readonly (string | undefined)[],
): Promise<string> {
  const [forceId, other] = reported;
  const battle = `${home}/battles/${battleId}`;
  if (!forceId || other) return battle;
  // The report has counted, so a connection that dies here must not look like a failure to send it.
  const force = await api
    .get('/api/v1/leagues/{league}/cards/{forceId}', { params: { path: { league, forceId } } })
    .catch(() => undefined);
  return force?.cards.some(({ honoursToChoose }) => honoursToChoose > 0) ? `${home}/forces/${forceId}/honours` : battle;
}
