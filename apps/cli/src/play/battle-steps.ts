import type { Body } from '@warledger/client';
import type { Side, StepOf } from './script/script';
import { Named, RefusedStep, type Battle, type Force, type Stage } from './stage';

type NewBattle = Body<'post', '/api/v1/leagues/{league}/battles'>;
type Report = NonNullable<NewBattle['forces'][number]['report']>;
type Ruling = Omit<Body<'post', '/api/v1/leagues/{league}/rulings/preview'>, 'battleId'>;

interface Filing {
  readonly force: Force;
  readonly army: Named<string>;
  readonly score: { forceId: string; vp: number };
  readonly report: Report;
}

const DEFAULT_REASON = 'As the season script says.';

function filingOf(stage: Stage, side: Side, earlier?: Battle): Filing {
  const force = stage.forces.get(side.force);
  const army = earlier?.armies.get(force.forceId) ?? new Named<string>('unit');
  const idOf = (name: string): string => {
    army.set(name, army.find(name) ?? force.units.get(name));
    return army.get(name);
  };
  const report: Report = {
    units: side.units.map(({ name, kills, outOfAction, scar, lose }) => ({
      unitId: idOf(name),
      kills,
      outOfAction: outOfAction === undefined ? undefined : { value: outOfAction, source: 'table' },
      scar,
      loseHonour: lose,
    })),
    marked: side.marked === undefined ? undefined : [idOf(side.marked)],
    agendas: side.agendas?.map(({ name, achievements = [] }) => ({
      id: name,
      achievements: achievements.map(({ unit, ...deed }) => ({ ...deed, unitId: idOf(unit) })),
    })),
  };
  return { force, army, score: { forceId: force.forceId, vp: side.vp }, report };
}

export async function fightBattle(stage: Stage, step: StepOf<'battle'>): Promise<void> {
  const { id, size, mission, playedAt, confirmed = true } = step;
  if (stage.battles.find(id)) throw new RefusedStep('battle-id-taken', `An earlier battle has the id ${id}.`);
  const filings = step.sides.map((side) => filingOf(stage, side));
  const body = { size, mission, playedAt, forces: filings.map(({ score, report }) => ({ ...score, report })) };
  const params = { path: { league: stage.league }, header: stage.key() };

  let battleId: string;
  if (filings.some(({ force }) => force.client !== stage.organiser)) {
    battleId = await fileInTurn(stage, body, filings, confirmed);
  } else if (confirmed) {
    battleId = (await stage.organiser.post('/api/v1/leagues/{league}/battles', { params, body })).id;
  } else {
    // Tried whole first, so that a fault on the second side does not leave the first one filed.
    const {
      refusals: [refusal],
    } = await stage.organiser.post('/api/v1/leagues/{league}/battles/dry-run', { params: { path: params.path }, body });
    if (refusal) throw new RefusedStep(refusal.code, refusal.detail);
    battleId = await fileInTurn(stage, body, filings, false);
  }
  stage.battles.set(id, { battleId, armies: new Map(filings.map(({ force, army }) => [force.forceId, army])) });
}

/** The first side claims the result. The other confirms it by giving the same scores, or leaves it by giving none. */
async function fileInTurn(stage: Stage, battle: NewBattle, filings: Filing[], confirmed: boolean): Promise<string> {
  const { league } = stage;
  const [first, ...others] = filings as [Filing, ...Filing[]];
  const { id: battleId } = await first.force.client.post('/api/v1/leagues/{league}/battles', {
    params: { path: { league }, header: stage.key() },
    body: { ...battle, forces: [{ ...first.score, report: first.report }, ...others.map(({ score }) => score)] },
  });
  const scores = confirmed ? filings.map(({ score }) => score) : undefined;
  for (const { force, report } of others) {
    await force.client.post('/api/v1/leagues/{league}/battles/{battleId}/sides', {
      params: { path: { league, battleId }, header: stage.key(force.forceId) },
      body: { forceId: force.forceId, report, scores },
    });
  }
  return battleId;
}

export async function disputeBattle(stage: Stage, { battle, force, statement }: StepOf<'dispute'>): Promise<void> {
  const { client, forceId } = stage.forces.get(force);
  await client.post('/api/v1/leagues/{league}/battles/{battleId}/dispute', {
    params: { path: { league: stage.league, battleId: stage.battles.get(battle).battleId }, header: stage.key() },
    body: { forceId, statement },
  });
}

export function voidBattle(stage: Stage, { battle, reason }: StepOf<'void'>): Promise<void> {
  return rule(stage, stage.battles.get(battle), { verdict: 'voided' }, reason);
}

export function amendBattle(stage: Stage, step: StepOf<'amend'>): Promise<void> {
  const battle = stage.battles.get(step.battle);
  const filings = step.sides.map((side) => filingOf(stage, side, battle));
  const sides = filings.map(({ force: { forceId }, report }) => ({ forceId, report }));
  return rule(stage, battle, { verdict: 'amended', sides, scores: filings.map(({ score }) => score) }, step.reason);
}

async function rule(
  stage: Stage,
  { battleId }: Battle,
  ruling: Ruling,
  reason: string = DEFAULT_REASON,
): Promise<void> {
  const path = { league: stage.league };
  const { token, forces } = await stage.organiser.post('/api/v1/leagues/{league}/rulings/preview', {
    params: { path },
    body: { ...ruling, battleId },
  });
  // An organiser may overrule the rules after reading the preview. A script reads none, so it keeps to them.
  const [broken] = forces.flatMap(({ brokenRules }) => brokenRules);
  if (broken !== undefined) throw new RefusedStep('illegal-amendment', broken);
  await stage.organiser.post('/api/v1/leagues/{league}/rulings', {
    params: { path, header: stage.key() },
    body: { ...ruling, battleId, reason, token },
  });
}
