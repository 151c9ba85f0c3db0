// Keeps each force's campaign points from events alone, corrections included, and prints them as they change.
//   node standings.mjs URL LEAGUE
import { follow } from 'warledger/client';

const [baseUrl, league] = process.argv.slice(2);
const forces = new Map();

function count(score, sign) {
  for (const { forceId, outcome, vp, campaignPoints } of score?.sides ?? []) {
    const force = forces.get(forceId);
    if (!force) continue; // A guest has no row.
    force.played += sign;
    force.wins += outcome === 'win' ? sign : 0;
    force.vp += sign * vp;
    force.campaignPoints += sign * campaignPoints;
  }
}

function rescore({ was, score }) {
  count(was, -1);
  count(score, 1);
}

function adjust({ forceId, figure, amount }, sign) {
  if (figure in forces.get(forceId)) forces.get(forceId)[figure] += sign * amount;
}

const handlers = {
  'warledger.ForceStarted.v1': ({ forceId, name }) =>
    forces.set(forceId, { name, played: 0, wins: 0, vp: 0, campaignPoints: 0 }),
  'warledger.ForceRenamed.v1': ({ forceId, name }) => (forces.get(forceId).name = name),
  'warledger.BattleScored.v1': rescore,
  'warledger.BattleRescored.v1': rescore,
  'warledger.WalkoverScored.v1': rescore,
  'warledger.StandingAdjusted.v1': (data) => adjust(data, 1),
  'warledger.StandingAdjustmentRetracted.v1': (data) => adjust(data, -1),
};

for await (const event of follow(league, { baseUrl, after: 0, apiKey: process.env.WARLEDGER_API_KEY })) {
  if (!handlers[event.type]) continue;
  handlers[event.type](event.data);
  console.log(JSON.stringify([...forces.values()].sort((a, b) => b.campaignPoints - a.campaignPoints)));
}
