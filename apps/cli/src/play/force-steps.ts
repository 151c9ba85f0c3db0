import type { StepOf } from './script/script';
import { Named, RefusedStep, type Force, type Stage } from './stage';

interface Params {
  readonly path: { league: string; forceId: string };
  readonly header: ReturnType<Stage['key']>;
}

function paramsFor(stage: Stage, { forceId }: Force): Params {
  return { path: { league: stage.league, forceId }, header: stage.key() };
}

export async function startForce(stage: Stage, { name, faction, player = name }: StepOf<'force'>): Promise<void> {
  const { client, memberId } = await stage.enrol(stage, player);
  const { id } = await client.post('/api/v1/leagues/{league}/forces', {
    params: { path: { league: stage.league }, header: stage.key() },
    body: { name, faction, memberId },
  });
  const units = new Named<string>('unit', `no accepted step gave it to ${name}`);
  stage.forces.set(name, { client, memberId, forceId: id, units });
}

export async function addUnit(stage: Stage, { do: _, force: name, ...body }: StepOf<'unit'>): Promise<void> {
  const force = stage.forces.get(name);
  const params = paramsFor(stage, force);
  const { id } = await force.client.post('/api/v1/leagues/{league}/forces/{forceId}/units', { params, body });
  force.units.set(body.name, id);
}

export async function removeUnit(stage: Stage, step: StepOf<'remove'>): Promise<void> {
  const force = stage.forces.get(step.force);
  const { path, header } = paramsFor(stage, force);
  await force.client.delete('/api/v1/leagues/{league}/forces/{forceId}/units/{unitId}', {
    params: { path: { ...path, unitId: force.units.get(step.unit) }, header },
  });
}

export async function takeHonour(stage: Stage, step: StepOf<'honour'>): Promise<void> {
  const { do: _, force: name, unit, ...choice } = step;
  const force = stage.forces.get(name);
  await force.client.post('/api/v1/leagues/{league}/cards/{forceId}/honours', {
    params: paramsFor(stage, force),
    body: { ...choice, unitId: force.units.get(unit) },
  });
}

export async function buyRequisition(stage: Stage, step: StepOf<'requisition'>): Promise<void> {
  const { do: _, force: name, name: requisition, unit, ...order } = step;
  const force = stage.forces.get(name);
  const params = paramsFor(stage, force);
  const { id } = await force.client.post('/api/v1/leagues/{league}/cards/{forceId}/requisitions', {
    params,
    body: { ...order, requisition, unitId: unit === undefined ? undefined : force.units.get(unit) },
  });
  // The Order of Battle can still refuse a requisition that the cards accepted.
  const { choices } = await force.client.get('/api/v1/leagues/{league}/cards/{forceId}/choices', {
    params: { path: params.path },
  });
  const choice = choices.find(({ choiceId }) => choiceId === id);
  if (choice?.status === 'refunded') throw new RefusedStep('refit-refused', choice.because ?? choice.summary);
}
