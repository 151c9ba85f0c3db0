import type { ActionOf } from './actions';
import { testWithCards } from './cards';
import type { BattleRules } from './packs';
import { foul, present, type Scribe } from './scribe';
import type { Roll, Table } from './table';
import { againstHalf, bodiesOf, hasDone, isAlive, keysOf, modelsIn, nameOf, sum, type Body } from './units';
import { lose } from './wounds';

function lostThisTurn({ casualties, clock }: Table, [{ key }]: Body): number {
  const now = casualties.filter(({ unit, at }) => unit === key && at.round === clock?.round && at.turn === clock.turn);
  return sum(now.map(({ models }) => models));
}

/** The units that must take a Battle-shock or Morale test before this phase ends. */
export function testsDue({ battleShock }: BattleRules, table: Table): Body[] {
  const { clock } = table;
  const due = (body: Body): boolean => {
    if (clock?.phase === 'morale') return body[0].place === 'battlefield' && lostThisTurn(table, body) > 0;
    if (!battleShock || clock?.phase !== 'command' || body[0].forceId !== clock.turn) return false;
    if (body[0].place !== 'battlefield' && !battleShock.anywhere) return false;
    return Boolean(battleShock.lasts && body[0].shocked) || againstHalf(body) < (battleShock.atHalf ? 1 : 0);
  };
  return table.over ? [] : bodiesOf(table).filter((body) => !hasDone(body, 'tested') && due(body));
}

export function mustOweTest({ rules, table }: Scribe, body: Body): void {
  if (testsDue(rules, table).some(([{ key }]) => key === body[0].key)) return;
  const who = rules.battleShock
    ? `in its Command phase if it is ${rules.battleShock.atHalf ? 'Battle-shocked, or at or below half strength' : 'Below Half-strength'}`
    : 'in the Morale phase if it lost models this turn';
  foul('no-test-due', `${nameOf(body)} has no test to take. A unit tests once, ${who}.`);
}

export function callBattleShock(scribe: Scribe, body: Body, modifier: number = 0): void {
  const needs = Math.min(...body.map(({ leadership }) => leadership));
  testWithCards(scribe, body, 'Battle-shock test', { purpose: 'battle-shock', dice: 2, needs, modifier });
}

export function takeTest(scribe: Scribe, { unit, modifier = 0, forced }: ActionOf<'test'>): void {
  scribe.mustBeIn('A test', 'either');
  const body = scribe.own(unit);
  if (forced) present(body);
  else mustOweTest(scribe, body);
  if (!forced || scribe.clock.phase === 'command') scribe.did(body, 'tested');
  if (scribe.rules.battleShock) callBattleShock(scribe, body, modifier);
  else {
    const lost = lostThisTurn(scribe.table, body);
    scribe.test(body, 'Morale test', {
      purpose: 'morale',
      dice: 1,
      most: Math.max(...body.map(({ leadership }) => leadership)),
      modifier: modifier + lost,
    });
  }
}

export function settleBattleShock(scribe: Scribe, { unit, needs = 0 }: Roll, total: number): void {
  const body = scribe.living(unit);
  const passed = total >= needs;
  const ownCommandPhase = scribe.clock.phase === 'command' && scribe.clock.turn === body[0].forceId;
  const rallies = passed && ownCommandPhase && body[0].shocked && scribe.rules.battleShock?.lasts;
  if (!passed || rallies) scribe.write({ type: 'shocked', units: keysOf(body), shocked: !passed });
  const outcome = passed ? (rallies ? 'is Battle-shocked no longer' : 'passes') : 'is Battle-shocked';
  scribe.say(`${nameOf(body)} rolls ${total} against Leadership ${needs}+, and ${outcome}.`);
}

export function settleMorale(scribe: Scribe, { unit, most = 0 }: Roll, total: number, face: number): void {
  const body = scribe.living(unit);
  const passed = face === 1 || total <= most;
  scribe.say(`${nameOf(body)} has ${total} against Leadership ${most}, and ${passed ? 'holds' : 'breaks'}.`);
  if (passed) return;
  lose(scribe, body, { models: 1 }, { cause: 'morale' });
  if (!isAlive(scribe.unit(unit))) return;
  const rest = scribe.living(unit);
  const needs = againstHalf(rest) < 0 ? 3 : 2;
  scribe.test(rest, 'Combat Attrition', { purpose: 'attrition', dice: modelsIn(rest), needs, cause: 'morale' });
}
