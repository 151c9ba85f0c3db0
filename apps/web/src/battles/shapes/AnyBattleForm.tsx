import { Button, Checkbox, Group, Paper, Text, TextInput } from '@mantine/core';
import type { CrusadePack } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, useChange } from '../../api/api';
import { useLeague } from '../../league/league';
import { useSeason } from '../../league/season';
import { Form } from '../../ui/Form';
import { ResultFields } from '../controls/ResultFields';
import { isScore } from '../controls/ScoreFields';
import { randomToken } from '../dice';
import { useLikelySize } from '../likely-size';
import type { SeasonForce } from '../reads';
import { scoresFrom, type TypedResult } from '../teams';
import { MissionField, pairingOf, SizeField, useLinkedPairing } from '../Terms';
import { SideFields, type Place } from './SideFields';

const MOST_FIGHTERS = 16;

/** Puts a battle of any shape on record, with its scores if it has been played. Armies are reported afterwards. */
export function AnyBattleForm({ pack, forces }: { pack: CrusadePack; forces: readonly SeasonForce[] }): ReactNode {
  const league = useLeague();
  const navigate = useNavigate();
  const isCrusade = useSeason().kind === 'crusade';
  const linked = useLinkedPairing();
  const [sides, setSides] = useState<Place[][]>(() =>
    pairingOf(league, forces, linked).map((forceId) => [{ forceId }]),
  );
  const likelySize = useLikelySize(pack, sides[0]?.[0]?.forceId);
  const [chosenSize, setSize] = useState<string>();
  const size = chosenSize ?? likelySize;
  const [mission, setMission] = useState<string>();
  const [isPlayed, setPlayed] = useState(true);
  const [playedAt, setPlayedAt] = useState('');
  const [result, setResult] = useState<TypedResult>({ scores: [], winners: [] });
  // One key for the form, so that sending it again after a lost answer cannot make a second battle.
  const [key] = useState(randomToken);

  const places = sides.flat();
  const nameOf = ({ forceId, guest }: Place): string =>
    guest?.name ?? forces.find((force) => force.forceId === forceId)?.name ?? '';
  const teams = sides.map((side, index) => ({
    id: String(index),
    name: side.map(nameOf).filter(Boolean).join(' and ') || `side ${index + 1}`,
  }));
  const { maxVp } = pack.scoring;
  const isWhole =
    places.every(({ forceId, guest }) => forceId ?? guest) &&
    (!isPlayed || teams.every((_, index) => isScore(result.scores[index] ?? '', maxVp)));

  const change = useChange(
    () => {
      const scores = scoresFrom(teams, result).map(({ vp, won }) => isPlayed && { vp, won });
      const fighters = sides.flatMap((side, index) =>
        side.map((place) => ({ ...place, ...(side.length > 1 && { team: index + 1 }), ...scores[index] })),
      );
      return api.post('/api/v1/leagues/{league}/battles', {
        params: { path: { league: league.id } },
        headers: { 'idempotency-key': key },
        body: {
          size,
          mission,
          playedAt: isPlayed && playedAt ? new Date(playedAt).toISOString() : undefined,
          forces: fighters,
        },
      });
    },
    ({ id }) => navigate(`${league.home}/battles/${id}`, { replace: true }),
  );
  const editSide = (index: number, side: Place[]): void => {
    if (side.length === 0) setResult({ scores: result.scores.toSpliced(index, 1), winners: [] });
    setSides(side.length > 0 ? sides.with(index, side) : sides.toSpliced(index, 1));
  };

  return (
    <Paper p={{ base: 'sm', sm: 'lg' }}>
      <Form
        action={isPlayed ? 'Send the scores' : 'Plan it'}
        change={change}
        disabled={!isWhole}
        onSubmit={() => change.mutate()}
      >
        {sides.map((side, index) => (
          <SideFields
            key={index}
            number={index + 1}
            forces={forces}
            taken={places.map(({ forceId }) => forceId)}
            value={side}
            onChange={(value) => editSide(index, value)}
            canGo={sides.length > 2}
            hasRoom={places.length < MOST_FIGHTERS}
          />
        ))}
        <Group>
          <Button
            variant="default"
            h={44}
            disabled={places.length >= MOST_FIGHTERS}
            onClick={() => setSides([...sides, [{}]])}
          >
            Add a side
          </Button>
        </Group>
        {places.some(({ guest }) => guest) && !league.countGuestBattles && (
          <Text size="sm">In this league, a battle with a guest does not count for the standings.</Text>
        )}
        <SizeField pack={pack} value={size} onChange={setSize} />
        {isCrusade && <MissionField pack={pack} value={mission} onChange={setMission} />}
        <Checkbox
          size="md"
          label="It has been played"
          checked={isPlayed}
          onChange={(event) => setPlayed(event.currentTarget.checked)}
        />
        {isPlayed && (
          <>
            <ResultFields teams={teams} maxVp={maxVp} value={result} onChange={setResult} />
            <TextInput
              type="datetime-local"
              label="Time played"
              description="Leave it empty if the game has just ended."
              value={playedAt}
              onChange={(event) => setPlayedAt(event.currentTarget.value)}
            />
          </>
        )}
      </Form>
    </Paper>
  );
}
