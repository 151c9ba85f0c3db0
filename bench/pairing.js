// How long a Swiss round takes to pair. Usage: node bench/pairing.js [forces] [round]
const { availableParallelism, cpus, loadavg } = require('node:os');
const { prepare } = require('../scripts/prepare');

prepare({ web: false });
const { byLot, pairKey, pairSwiss, swissField } = require('../dist/libs/rules/src/pairing');

const [size = 1_000, lastRound = 8] = process.argv.slice(2).map(Number);

const FIELDS = {
  'no avoidance': () => [],
  'clubs of ten': (index) => [`club ${Math.floor(index / 10)}`],
  'three alliances': (index) => [`alliance ${index % 3}`],
  'one alliance of 60%': (index) => [`alliance ${Math.max(0, (index % 5) - 2)}`],
};

/** Winners are drawn by lot, and one game in 25 is a draw. */
function play(pairings, round) {
  return pairings.map((pairing) => {
    const sides = byLot(
      pairing.forceIds.map((forceId) => ({ forceId, vp: 0 })),
      `result ${round}`,
    );
    const isDraw = sides.length === 2 && pairing.table % 25 === 0;
    const outcomes = isDraw ? ['draw', 'draw'] : ['win', 'loss'];
    return { ...pairing, result: sides.map((side, index) => ({ ...side, outcome: outcomes[index] })) };
  });
}

function measure(campsOf) {
  const contenders = Array.from({ length: size }, (_, index) => ({
    forceId: `force ${index}`,
    memberId: `member ${index}`,
    camps: campsOf(index),
  }));
  const rounds = [];
  for (let round = 1; ; round++) {
    const [cpu, start] = [process.cpuUsage(), performance.now()];
    const pairings = pairSwiss(swissField(contenders, rounds), `round ${round}`);
    const [{ user, system }, elapsed] = [process.cpuUsage(cpu), performance.now() - start];
    if (round >= lastRound) {
      const met = new Set(rounds.flat().map(({ forceIds }) => pairKey(forceIds)));
      const repeats = pairings.filter(({ forceIds }) => met.has(pairKey(forceIds))).length;
      return { 'CPU ms': Math.round((user + system) / 1000), 'elapsed ms': Math.round(elapsed), repeats };
    }
    rounds.push(play(pairings, round));
  }
}

console.log(`Round ${lastRound} for ${size} forces, on Node ${process.versions.node}`);
console.log(`${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
console.table(Object.fromEntries(Object.entries(FIELDS).map(([name, campsOf]) => [name, measure(campsOf)])));
