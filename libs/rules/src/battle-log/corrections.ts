import type { ActionOf } from './actions';
import { foul, type Scribe } from './scribe';
import type { Fighter } from './table';
import { bodyOf, keysOf, modelsLeft } from './units';
import { setWounds } from './wounds';

/** Models that a correction brings back were never lost, so their casualties go, the latest first. */
function strikeCasualties(scribe: Scribe, { key }: Fighter, models: number): void {
  let owed = models;
  for (const casualty of scribe.table.casualties.filter(({ unit }) => unit === key).reverse()) {
    if (owed <= 0) return;
    scribe.write({ type: 'casualty-struck', casualtyId: casualty.casualtyId });
    owed -= casualty.models;
    if (owed < 0) {
      scribe.write({
        type: 'casualty',
        casualty: { ...casualty, casualtyId: scribe.newId(), models: -owed, survives: true },
      });
    }
  }
}

function correctWounds(scribe: Scribe, unit: Fighter, woundsLeft: number[][]): void {
  const fits = unit.groups.every(
    ({ models, wounds }, group) =>
      woundsLeft[group]?.length === models && woundsLeft[group].every((left) => left <= wounds),
  );
  if (!fits || woundsLeft.length !== unit.groups.length) {
    const shape = unit.groups.map(({ models, wounds }) => `${models} of up to ${wounds}`).join(', then ');
    foul('wrong-wounds', `Give the wounds of each model of ${unit.name}: ${shape}.`);
  }
  strikeCasualties(scribe, unit, modelsLeft({ ...unit, woundsLeft }) - modelsLeft(unit));
  scribe.say(`The wounds of ${unit.name} are now ${woundsLeft.flat().join(', ')}.`);
  setWounds(scribe, unit, woundsLeft, {});
}

export function correct(scribe: Scribe, { reason, cp, unit, woundsLeft, shocked }: ActionOf<'correct'>): void {
  const { forceId } = scribe;
  scribe.say(`An organiser corrects the log: ${reason}`);
  if (cp !== undefined) {
    const held = scribe.table.players.find((player) => player.forceId === forceId)?.cp ?? 0;
    scribe.write({ type: 'cp', forceId, by: cp - held });
    scribe.say(`${scribe.name()} has ${cp}CP.`);
  }
  if (woundsLeft) correctWounds(scribe, scribe.unit(unit), woundsLeft);
  if (shocked !== undefined) {
    scribe.write({ type: 'shocked', units: keysOf(bodyOf(scribe.table, scribe.unit(unit))), shocked });
    scribe.say(`${scribe.unit(unit).name} is ${shocked ? '' : 'not '}Battle-shocked.`);
  }
  if (scribe.changes.length === 0) foul('no-correction', 'That would change nothing.');
}
