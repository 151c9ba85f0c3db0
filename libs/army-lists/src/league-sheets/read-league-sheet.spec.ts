import { encode } from 'iconv-lite';
import { writeWorkbook } from '../sheets/write-workbook';
import { readLeagueSheet } from './read-league-sheet';

const NOW = new Date('2025-07-01T09:00:00Z');
const read = (file: string | Buffer, options: object = {}) =>
  readLeagueSheet(Buffer.from(file), { timeZone: 'Europe/London', now: NOW, ...options });
const HEADER = 'Date,Player 1,Score 1,Player 2,Score 2';
const dated = (...dates: string[]) => [HEADER, ...dates.map((date) => `"${date}",Zoë,86,Bram,54`)].join('\n');
const sides = [
  { player: 'Zoë', vp: 86 },
  { player: 'Bram', vp: 54 },
];

it.each<[string, string | Buffer]>([
  [
    'semicolons in Windows-1252',
    encode('DATE;Player A;VP A;Player B;VP B\r\n14.03.2025;Zoë;86,0;Bram;54\r\n', 'win1252'),
  ],
  ['tabs in UTF-16', encode('Played\tP1\tP1 VP\tP2\tP2 VP\n2025-03-14\tZoë\t86\tBram\t54', 'utf16')],
  ['a title and empty rows', `Players,,,,\n\n${HEADER}\n,,,,\n2025-03-14, Zoë ,86,Bram,54\n${HEADER}\nTotal,,86,,54`],
  ['repeated headings', 'Date,Player,Score,Score,Opponent\n14-Mar-25,Zoë,８６,54 VP,Bram'],
  ['one cell for the score', 'Date,Home,Result,Away\n2025-03-14,Zoë,86 – 54,Bram'],
  ['a winner and a loser', 'Date,Loser,Loser VP,Winner,Winner VP\n2025-03-14,Bram,54,Zoë,86'],
  [
    'scores by round',
    'Date,player1Name,Primary VP 1,player1Score,player2Name,player2Score\n20250314,Zoë,40,86,Bram,54',
  ],
  ['a workbook', writeWorkbook('Games', [['Spring'], HEADER.split(','), [45730, 'Zoë', 86, 'Bram', 54]], 1)],
])('reads %s', async (_name, file) => {
  const game = { day: '2025-03-14', playedAt: '2025-03-14T12:00:00.000Z', sides };
  expect(await read(file)).toMatchObject({ results: [game], errors: [], members: [] });
});

it.each([
  ['Friday, March 14th, 2025 7:30 pm', '2025-03-14T19:30:00.000Z', '2025-03-14'],
  ['2025-06-14 00:30', '2025-06-13T23:30:00.000Z', '2025-06-14'],
  ['2025-06-14T23:30:00Z', '2025-06-14T23:30:00.000Z', '2025-06-15'],
  ['2025-03-14T20:00:00-05:00', '2025-03-15T01:00:00.000Z', '2025-03-15'],
  ['45730.999', '2025-03-14T23:58:34.000Z', '2025-03-14'],
  ['4/4/25', '2025-04-04T11:00:00.000Z', '2025-04-04'],
  ['2025-07-01', '2025-06-30T23:00:00.000Z', '2025-07-01'],
])("reads %s in the league's time zone", async (date, playedAt, day) => {
  expect((await read(dated(date))).results).toMatchObject([{ playedAt, day }]);
});

it('asks about a date that reads two ways, unless the file proves which', async () => {
  const days = async (file: string, options?: object) => (await read(file, options)).results.map(({ day }) => day);
  const question = { row: 2, text: '03/04/2025', dayFirst: '2025-04-03', monthFirst: '2025-03-04' };
  expect(await read(dated('03/04/2025'))).toMatchObject({ question, results: [] });
  expect(await read(dated('03/04/2025', '25/04/2025', '04/25/2025'))).toMatchObject({ question });
  expect(await days(dated('03/04/2025'), { dates: 'month-first' })).toEqual(['2025-03-04']);
  expect(await days(dated('03/04/2025', '25/04/2025'))).toEqual(['2025-04-03', '2025-04-25']);
  expect(await days(dated('03/04/2025', '04/25/2025'))).toEqual(['2025-03-04', '2025-04-25']);
  expect((await read(dated('04/25/2025'), { dates: 'day-first' })).errors).toEqual([
    { row: 2, detail: '"04/25/2025" is no date with the day first.' },
  ]);
});

it.each([
  ['14 March,Zoë,86,Bram,54,', 'not a date with a year'],
  ['2025-02-30,Zoë,86,Bram,54,', 'not a date'],
  ['2025-07-02,Zoë,86,Bram,54,', 'in the future'],
  [',Zoë,86,Bram,54,', 'no date'],
  ['2025-03-14,Zoë,86.5,Bram,54,', '"86.5"'],
  ['2025-03-14,Zoë,86,Bram,,', 'Bram has no score'],
  ['2025-03-14,,86,Bram,54,', 'Side 1 has no player'],
  ['2025-03-14,#REF!,86,Bram,54,', '#REF!'],
  ['2025-03-14,Zoë,86,BYE,0,', 'A bye is no battle'],
  ['2025-03-14,Zoë,86,Bram,54,Bram', 'does not agree'],
  ['2025-03-14,Zoë,86,Bram,54,Draw', 'does not agree'],
  ['2025-03-14,Zoë,86,Bram,54,Zoë,5', 'more cells'],
])('names the row and the cause for %s', async (row, cause) => {
  const { errors, results } = await read(`${HEADER},Winner\n\n${row}\n2025-03-14,Zoë,86,Bram,54,zoe`);
  expect([errors, results.length]).toEqual([[{ row: 3, detail: expect.stringContaining(cause) }], 1]);
});

it('reads members, and says which columns it leaves', async () => {
  expect(await read('Name,Faction/String,Battles/TotalWins,Points\nAda,Orks,4,12\nBram,,1,3')).toMatchObject({
    members: [{ player: 'Ada', faction: 'Orks' }, { player: 'Bram' }],
    notes: [{ row: 1, detail: 'These columns are not read: Battles/TotalWins, Points.' }],
  });
  expect((await read('Players\nName\nAsh, Ada\n\n"Bram"')).members).toEqual([
    { row: 3, player: 'Ash, Ada' },
    { row: 5, player: 'Bram' },
  ]);
});

it.each([
  ['Ada,86,Bram,54', 'not-a-league-sheet'],
  ['Player 1,Player 2,Winner\nAda,Bram,Ada', 'sheet-ambiguous'],
  ['Player 1,Score 1,VP 1,Player 2,Score 2\nAda,1,2,Bram,3', 'sheet-ambiguous'],
  [`${HEADER}\n2025-03-14,"Ada,86,Bram,54`, 'sheet-damaged'],
  [`Name\n${'Ada\n'.repeat(5001)}`, 'sheet-too-large'],
])('refuses file %#', async (file, code) => {
  await expect(read(file)).rejects.toMatchObject({ code });
});
