import { ProblemError, type Schemas } from '@warledger/client';
import { api } from '../../api/api';
import { hasCode } from '../../api/problems';
import { rollOnPlatform, type Purpose } from '../dice';
import type { KeptDraft } from './draft';
import { whyIncomplete, whyNotRoll, whyRefused, type Statement } from './statement';

type NewBattle = Schemas['NewBattle'];

const KEY_REUSED = 'idempotency-key-reused';

/** The server said no, so the request did not count. After any other failure, nobody knows. */
function wasRefused(error: unknown): boolean {
  return error instanceof ProblemError && error.status < 500;
}

function mustBeReady(fault: string | undefined): void {
  if (fault) throw new Error(fault);
}

/**
 * Opens the draft's battle. Every version of the request has the same key, so at most one counts. If an earlier one
 * did, sending it again gets the answer that was lost. Gives false in that case: the battle is not as just stated.
 */
async function openOnce(league: string, { latest, keep }: KeptDraft, body: NewBattle): Promise<boolean> {
  const { key, unanswered = [] } = latest();
  const earlier = unanswered.filter((each) => JSON.stringify(each) !== JSON.stringify(body));
  keep({ unanswered: [...earlier, body] });
  for (const version of [body, ...earlier]) {
    try {
      const { id } = await api.post('/api/v1/leagues/{league}/battles', {
        params: { path: { league } },
        headers: { 'idempotency-key': `${key}/battle` },
        body: version,
      });
      const [own, opponent] = version.forces.map(({ forceId }) => forceId);
      keep({ battleId: id, pairing: [own, opponent], unanswered: [] });
      return version === body;
    } catch (error) {
      if (!hasCode(error, KEY_REUSED)) throw error;
    }
  }
  throw new Error('This draft has been sent from another tab. Look for it among the battles, and discard it here.');
}

async function settleMission(league: string, battleId: string, { battle, mission }: Statement): Promise<void> {
  if (!battle || mission === battle.mission) return;
  await api.put('/api/v1/leagues/{league}/battles/{battleId}/mission', {
    params: { path: { league, battleId } },
    body: { mission },
  });
}

export async function roll(
  league: string,
  kept: KeptDraft,
  statement: Statement,
  forceId: string,
  purposes: Purpose[],
): Promise<void> {
  mustBeReady(whyNotRoll(statement));
  const { size, mission, skirmish, pairing } = statement;
  const forces = pairing.map((id = '') => ({ forceId: id }));
  const asStated = kept.latest().battleId ?? (await openOnce(league, kept, { size, mission, skirmish, forces }));
  if (!asStated) throw new Error('The battle was on record already, as first sent. Check it, then roll again.');
  const { battleId = '' } = kept.latest();
  await settleMission(league, battleId, statement);
  await rollOnPlatform({ league, battleId }, forceId, purposes);
}

async function deliver(league: string, kept: KeptDraft, statement: Statement): Promise<boolean> {
  const { size, mission, skirmish, pairing, sides } = statement;
  const playedAt = statement.playedAt ? new Date(statement.playedAt).toISOString() : undefined;
  const scores = pairing.map((forceId = '', index) => ({ forceId, vp: Number(statement.scores[index]) }));
  const { battleId, key } = kept.latest();
  if (!battleId) {
    const forces = scores.map((score, index) => ({ ...score, report: sides[index]?.report }));
    return openOnce(league, kept, { size, mission, skirmish, playedAt, forces });
  }
  await settleMission(league, battleId, statement);
  for (const { roster, report, facts } of sides) {
    const { opponentCrusadePoints = report.opponentCrusadePoints } = facts;
    await api.post('/api/v1/leagues/{league}/battles/{battleId}/sides', {
      params: { path: { league, battleId } },
      headers: { 'idempotency-key': `${key}/${roster.forceId}` },
      body: {
        forceId: roster.forceId,
        report: { ...report, opponentCrusadePoints },
        ...(statement.statesScores && { scores, playedAt }),
      },
    });
  }
  return true;
}

/** Gives false if an earlier request, whose answer was lost, counted instead of this one. */
export async function send(league: string, kept: KeptDraft, statement: Statement): Promise<boolean> {
  const { inDoubt, unanswered } = kept.latest();
  // If it did arrive, the cards already hold this battle, and only the server can judge the report.
  mustBeReady(whyIncomplete(statement) ?? (inDoubt ? undefined : whyRefused(statement)));
  kept.keep({ inDoubt: true });
  try {
    return await deliver(league, kept, statement);
  } catch (error) {
    if (hasCode(error, KEY_REUSED)) return false;
    if (wasRefused(error) && !inDoubt) kept.keep({ inDoubt: false, unanswered });
    throw error;
  }
}
