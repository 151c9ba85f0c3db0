import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { Form } from '../../ui/Form';
import { ResultFields } from '../controls/ResultFields';
import { isScore } from '../controls/ScoreFields';
import { resultOnRecord, scoresFrom, teamsIn } from '../teams';
import type { BattleInView } from './view';

/** The final scores of a battle that is on record, with no report of an army. */
export function GiveScores({ view, onDone }: { view: BattleInView; onDone: () => void }): ReactNode {
  const { battle, pack, params } = view;
  const teams = teamsIn(battle);
  const [result, setResult] = useState(() => resultOnRecord(teams));
  const { maxVp } = pack.scoring;
  const change = useChange(() => {
    const body = { scores: scoresFrom(teams, result) };
    return api.post('/api/v1/leagues/{league}/battles/{battleId}/scores', { params, body });
  }, onDone);
  return (
    <Form
      action="Send the scores"
      change={change}
      disabled={!result.scores.every((typed) => isScore(typed, maxVp))}
      onSubmit={() => change.mutate()}
    >
      <ResultFields teams={teams} maxVp={maxVp} value={result} onChange={setResult} />
    </Form>
  );
}
