// Announces results, rulings and promotions. It keeps its place in a file, so a restart misses nothing.
//   node announcer.mjs URL LEAGUE [FILE]
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { follow } from 'warledger/client';

const [baseUrl, league, file = `${league}.cursor`] = process.argv.slice(2);
const after = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0;
const NEWS = ['warledger.BattleConfirmed.v1', 'warledger.RulingMade.v1', 'warledger.RankGained.v1'];

for await (const event of follow(league, { baseUrl, after, apiKey: process.env.WARLEDGER_API_KEY })) {
  if (!NEWS.includes(event.type)) continue;
  console.log(event.summary); // Post it to your chat here.
  writeFileSync(`${file}.new`, String(event.number));
  renameSync(`${file}.new`, file);
}
