import { randomUUID } from 'node:crypto';
import { asFile, ProblemError, type Client, type Schemas } from '@warledger/client';
import { amendBattle, disputeBattle, fightBattle, voidBattle } from './battle-steps';
import { addUnit, buyRequisition, removeUnit, startForce, takeHonour } from './force-steps';
import type { Script, Step, StepKind, StepOf } from './script/script';
import { Named, RefusedStep, type Player, type Stage } from './stage';

export interface PlayOptions {
  readonly organiser: Client;
  readonly slug?: string;
  /** Playing again under the same name repeats nothing, so it finishes a play that was cut short. */
  readonly run?: string;
  /** Brings a player into the league. Unless this is given, they have no account. */
  readonly enrol?: Stage['enrol'];
  /** A season to found the league with, before the script's own. */
  readonly earlierSeason?: Pick<Schemas['Season'], 'name' | 'kind'>;
  readonly signal?: AbortSignal;
}

export interface Refusal {
  readonly step: number;
  readonly line: number;
  readonly code: string;
  readonly detail: string;
}

export interface Played {
  readonly league: { readonly id: string; readonly slug: string; readonly name: string };
  readonly forceIds: readonly string[];
  readonly refusals: readonly Refusal[];
  /** To go on from where the script ends. */
  readonly stage: Stage;
}

const PLAYS: { readonly [Kind in StepKind]: (stage: Stage, step: StepOf<Kind>) => Promise<void> } = {
  force: startForce,
  unit: addUnit,
  remove: removeUnit,
  battle: fightBattle,
  honour: takeHonour,
  requisition: buyRequisition,
  dispute: disputeBattle,
  void: voidBattle,
  amend: amendBattle,
};

/** Founds a league and plays a script in it. A refusal is recorded; any other failure ends the play. */
export async function play(script: Script, options: PlayOptions): Promise<Played> {
  const { organiser, earlierSeason, run = randomUUID(), enrol = enrolWithoutAccount } = options;
  const keyFor = (place: string | number): Stage['key'] => {
    return (part = '') => ({ 'Idempotency-Key': `${run}/${place}/${part}` });
  };
  const { league: name, visibility, timeZone, confirmationHours } = script;
  const { id, slug } = await organiser.post('/api/v1/leagues', {
    params: { header: keyFor('league')() },
    body: {
      name,
      visibility,
      timeZone,
      confirmationHours,
      slug: options.slug,
      seasonName: earlierSeason?.name,
      seasonKind: earlierSeason?.kind,
    },
  });
  if (earlierSeason) {
    await organiser.post('/api/v1/leagues/{league}/seasons', {
      params: { path: { league: id }, header: keyFor('season')() },
      body: { name: 'Season 1' },
    });
  }
  if (script.houseRules) {
    await organiser.put('/api/v1/leagues/{league}/house-rules', {
      params: { path: { league: id }, header: keyFor('house-rules')() },
      ...asFile(new Blob([JSON.stringify(script.houseRules)])),
    });
  }
  const stage: Stage = {
    league: id,
    organiser,
    enrol,
    forces: new Named('force'),
    battles: new Named('battle'),
    key: keyFor('league'),
  };

  const refusals: Refusal[] = [];
  for (const [index, step] of script.steps.entries()) {
    options.signal?.throwIfAborted();
    const line = script.lines[index] ?? 0;
    try {
      await (PLAYS[step.do] as (stage: Stage, step: Step) => Promise<void>)({ ...stage, key: keyFor(index) }, step);
    } catch (cause) {
      if (!isRefusal(cause)) {
        const stopped = `Play stopped there; the steps before it stand in the league ${slug}.`;
        throw new Error(`Step ${index}, line ${line}: ${(cause as Error).message} ${stopped}`, { cause });
      }
      refusals.push({ step: index, line, code: cause.code, detail: cause.message });
    }
  }
  return { league: { id, slug, name }, forceIds: stage.forces.all().map(({ forceId }) => forceId), refusals, stage };
}

/** The rules answer 422 or 409, and 404 for a unit that is gone. Any other 404 means that the league or route is. */
function isRefusal(error: unknown): error is RefusedStep | ProblemError {
  if (!(error instanceof ProblemError)) return error instanceof RefusedStep;
  if (error.code.startsWith('idempotency')) return false;
  return error.status === 422 || error.status === 409 || error.code === 'unit-not-found';
}

async function enrolWithoutAccount(stage: Stage, name: string): Promise<Player> {
  const { id } = await stage.organiser.post('/api/v1/leagues/{league}/members', {
    params: { path: { league: stage.league }, header: stage.key('member') },
    body: { name },
  });
  return { memberId: id, client: stage.organiser };
}
