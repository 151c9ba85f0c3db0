import type { ActionOf } from './actions';
import { expireEffects } from './effects';
import { testsDue } from './morale';
import { foul, phaseName, type Scribe } from './scribe';
import { bodiesOf, keysOf, modelsIn, nameOf } from './units';
import { lose } from './wounds';

function loseReserves(scribe: Scribe): void {
  for (const body of bodiesOf(scribe.table).filter(([{ place }]) => place === 'reserves')) {
    scribe.say(`${nameOf(body)} never arrived.`);
    lose(scribe, body, { models: modelsIn(body) }, { cause: 'reserves' });
  }
}

function beginCommandPhase(scribe: Scribe, turn: string): void {
  const { cp, battleShock } = scribe.rules;
  for (const { forceId } of scribe.table.players) scribe.write({ type: 'cp', forceId, by: cp.eachCommandPhase });
  scribe.say(`Both players gain ${cp.eachCommandPhase}CP.`);
  if (battleShock?.lasts) return;
  for (const body of bodiesOf(scribe.table).filter(([{ shocked, forceId }]) => shocked && forceId === turn)) {
    scribe.write({ type: 'shocked', units: keysOf(body), shocked: false });
    scribe.say(`${nameOf(body)} is Battle-shocked no longer.`);
  }
}

export function endBattle(scribe: Scribe): void {
  scribe.mustBeIn('Ending the battle', 'either');
  scribe.say('The battle is over.');
  expireEffects(scribe, Infinity);
  scribe.write({ type: 'battle-ended' });
}

export function nextPhase(scribe: Scribe): void {
  const { rules, table } = scribe;
  const { first, clock, players } = table;
  if (!first) foul('first-turn-needed', 'Say who has the first turn.');
  const active = clock?.turn ?? first;
  if (active !== scribe.forceId) foul('not-your-turn', `${scribe.name(active)} has the turn, and ends its phases.`);
  const due = testsDue(rules, table);
  if (due.length > 0) {
    foul(
      'tests-due',
      `${due.map(nameOf).join(' and ')} must first take a ${rules.battleShock ? 'Battle-shock' : 'Morale'} test.`,
    );
  }
  const tick = clock ? clock.tick + 1 : 0;
  const turns = Math.floor(tick / rules.phases.length);
  const round = Math.floor(turns / 2) + 1;
  if (clock?.round === rules.reserves.lostAfterRound && round > clock.round) loseReserves(scribe);
  if (round > rules.rounds) {
    endBattle(scribe);
    return;
  }
  const turn = turns % 2 === 0 ? first : (players.find(({ forceId }) => forceId !== first)?.forceId ?? first);
  const phase = rules.phases[tick % rules.phases.length] ?? 'command';
  scribe.say(`Round ${round}: the ${phaseName(phase)} phase of ${scribe.name(turn)}.`);
  expireEffects(scribe, tick);
  const renewsCpCap = turn !== clock?.turn && rules.cp.extraPer === 'turn';
  scribe.write({ type: 'phase-began', clock: { round, turn, phase, tick }, ...(renewsCpCap && { renewsCpCap }) });
  if (phase === 'command') beginCommandPhase(scribe, turn);
}

export function gainCp(scribe: Scribe, { cp, exempt }: ActionOf<'gain-cp'>): void {
  const { forceId, table, rules } = scribe;
  const capped = !exempt && table.clock !== undefined;
  const gained = table.players.find((player) => player.forceId === forceId)?.extraCp ?? 0;
  if (capped && gained + cp > rules.cp.extra) {
    const cap = `Beyond the Command phase's, a player gains ${rules.cp.extra}CP a ${rules.cp.extraPer} at most`;
    foul('cp-capped', `${cap}, and ${scribe.name()} has gained ${gained}.`);
  }
  scribe.write({ type: 'cp', forceId, by: cp, extra: capped });
  scribe.say(`${scribe.name()} gains ${cp}CP${exempt ? ', outside the cap' : ''}.`);
}
