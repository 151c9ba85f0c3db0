// node bench/odds.js: exact odds for 60 attacks against 20 models, beside 100,000 rolled trials of the same attack.
const { cpus } = require('node:os');
require('../scripts/prepare').prepare({ web: false });
const { attackOdds, core10e, core11e, prepareSequence, rollPrepared } = require('../dist/libs/rules/src/combat');

const TRIALS = 100_000;
const REPEATS = 30;
const TARGET = 100;

const rifles = { count: 20, kind: 'ranged', attacks: 3, skill: 3, strength: 4, ap: -1, damage: 1 };
const exotic = { ...rifles, damage: 'D3', abilities: { sustainedHits: 1, lethalHits: true, devastatingWounds: true } };
const squad = { models: 20, toughness: 4, save: 3, wounds: 2 };
const led = {
  toughness: 4,
  groups: [
    { models: 19, save: 3, wounds: 2 },
    { models: 1, save: 2, wounds: 5, character: true },
  ],
};
const CASES = [
  ['plain', core10e, rifles, squad],
  ['plain', core11e, rifles, squad],
  ['three abilities, D3 damage, Feel No Pain', core10e, exotic, { ...squad, feelNoPain: 5 }],
  ['a Leader, so sorted saves', core11e, rifles, led],
  ['three abilities, D3 damage and a Leader', core11e, exotic, led],
];

// The rolled side gets every help: the cheapest dice, and its rules worked out once for all trials.
const dice = { next: () => ({ value: 1 + Math.floor(Math.random() * 6) }) };

/** Processor time, which other programs on the machine disturb less than the clock. */
function milliseconds(times, run) {
  for (let done = 0; done < Math.min(times, 2000); done++) run();
  const start = process.cpuUsage();
  for (let done = 0; done < times; done++) run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
const rows = CASES.map(([name, pack, weapon, target]) => {
  const attack = { weapons: [weapon], target };
  const prepared = prepareSequence(pack, { attack });
  let [killed, trials] = [0, 0];
  const exact = milliseconds(REPEATS, () => attackOdds(pack, attack)) / REPEATS;
  const rolled = milliseconds(TRIALS, () => {
    killed += rollPrepared(prepared, [], dice).modelsKilled;
    trials++;
  });
  return {
    case: `${pack.id}, ${name}`,
    'exact ms': Number(exact.toFixed(2)),
    'rolled ms': Math.round(rolled),
    'times faster': Math.round(rolled / exact),
    'exact kills': Number(attackOdds(pack, attack).meanModelsKilled.toFixed(3)),
    'rolled kills': Number((killed / trials).toFixed(3)),
  };
});
console.table(rows);
process.exitCode = rows.every((row) => row['times faster'] >= TARGET) ? 0 : 1;
