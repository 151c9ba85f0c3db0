// Keeps each season's table from events alone, corrections included, and prints it when it changes.
//   node standings.mjs URL LEAGUE
import { follow } from 'warledger/client';

const [baseUrl, league] = process.argv.slice(2);
const seasons = new Map();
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

function enter({ forceId, seasonId, name }) {
  forces.set(forceId, { name, played: 0, wins: 0, vp: 0, campaignPoints: 0 });
  seasons.get(seasonId).table.push(forces.get(forceId));
}

const handlers = {
  'warledger.SeasonOpened.v1': ({ seasonId, name }) => seasons.set(seasonId, { name, table: [] }),
  'warledger.ForceStarted.v1': enter,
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
  for (const season of seasons.values()) {
    const table = season.table.toSorted((a, b) => b.campaignPoints - a.campaignPoints);
    const line = JSON.stringify({ season: season.name, table });
    if (line !== season.printed) console.log((season.printed = line));
  }
}
