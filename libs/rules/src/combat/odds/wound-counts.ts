import { chancesOf, sumOfChances } from '../../dice';
import { FACES, type Batch, type Test } from '../batch';
import { meanOf, NEGLIGIBLE, type Work } from './work';

/** `counts[c][n]` is the chance of c wounds in the critical pool and n in the ordinary one. */
export type WoundCounts = readonly Float64Array[];

export interface Wounding {
  readonly counts: WoundCounts;
  readonly attacks: number;
  readonly hits: number;
  readonly ordinary: number;
  readonly critical: number;
}

const NONE: WoundCounts = [Float64Array.of(1)];
const ONE: WoundCounts = [Float64Array.of(0, 1)];

function resultsOf({ needs, criticalOn, keepsFrom }: Test): { fail: number; success: number; critical: number } {
  const rerolled = (keepsFrom - 1) / 6;
  const between = (from: number, below: number): number =>
    FACES.filter((face) => face >= from && face < below).reduce(
      (sum, face) => sum + (Number(face >= keepsFrom) + rerolled) / 6,
      0,
    );
  return { fail: between(1, needs), success: between(needs, criticalOn), critical: between(criticalOn, 7) };
}

const widthOf = (counts: WoundCounts): number => Math.max(1, ...counts.map(({ length }) => length));

function trimmed(rows: readonly Float64Array[]): WoundCounts {
  const kept = rows.map((row) => row.subarray(0, row.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1));
  return kept.slice(0, kept.findLastIndex(({ length }) => length > 0) + 1);
}

function plus(work: Work, many: WoundCounts, few: WoundCounts): WoundCounts {
  const width = widthOf(many) + widthOf(few) - 1;
  const rows = Array.from({ length: many.length + few.length - 1 }, () => work.zeros(width));
  few.forEach((weights, up) =>
    many.forEach((row, criticals) => {
      const into = rows[criticals + up];
      if (into) weights.forEach((weight, across) => work.add(into, row, weight, across));
    }),
  );
  return trimmed(rows);
}

function oneOf(work: Work, ...ways: (readonly [chance: number, counts: WoundCounts])[]): WoundCounts {
  const width = Math.max(...ways.map(([, counts]) => widthOf(counts)));
  const rows = Array.from({ length: Math.max(...ways.map(([, counts]) => counts.length)) }, () => work.zeros(width));
  for (const [chance, counts] of ways) {
    rows.forEach((into, criticals) => counts[criticals] && work.add(into, counts[criticals], chance));
  }
  return trimmed(rows);
}

/** The sum of a random number of independent copies, by Horner's rule. */
function repeated(work: Work, one: WoundCounts, times: readonly number[]): WoundCounts {
  return times.reduceRight<WoundCounts>(
    (sum, chance) => {
      const more = plus(work, sum, one);
      return chance > 0 ? oneOf(work, [1, more], [chance, NONE]) : more;
    },
    [new Float64Array(1)],
  );
}

/** The hit and wound rolls of a batch. */
export function woundingOf(work: Work, batch: Batch, woundTest: Test): Wounding {
  const hit = batch.hit ? resultsOf(batch.hit) : { fail: 0, success: 1, critical: 0 };
  const wound = resultsOf(woundTest);
  const apart = batch.critical ? wound.critical : 0;
  const together = wound.success + wound.critical - apart;
  const added = batch.sustained ? chancesOf(batch.sustained) : [1];

  const ofHit = trimmed([Float64Array.of(wound.fail, together), Float64Array.of(apart)]);
  const ofCritical = plus(work, repeated(work, ofHit, added), batch.lethal ? ONE : ofHit);
  const ofAttack = oneOf(work, [hit.fail, NONE], [hit.success, ofHit], [hit.critical, ofCritical]);
  const attackChances = batch.volleys
    .flatMap(({ copies, attacks }) =>
      attacks.map((dice) => chancesOf({ ...dice, count: dice.count * copies, plus: dice.plus * copies })),
    )
    .reduce((sum, chances) => sumOfChances(sum, chances));

  const attacks = meanOf(attackChances);
  const hits = attacks * (hit.success + hit.critical * (1 + meanOf(added)));
  const lethal = batch.lethal ? attacks * hit.critical : 0;
  return {
    counts: repeated(work, ofAttack, attackChances),
    attacks,
    hits,
    ordinary: lethal + (hits - lethal) * together,
    critical: (hits - lethal) * apart,
  };
}
