import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { checkMissionPack, matched10e, matched11e, MISSION_PACKS, openScorecard, type MissionPack } from '.';
import { fieldAt } from '../house-rules';
import { END, everyRound, hold, kill, lose, mark, say, Table, times } from './testing/table';

const example = readFileSync(`${__dirname}/../../../../docs/examples/mission-pack.yaml`, 'utf8');
const faults = (data: unknown) => {
  const checked = checkMissionPack(data);
  return 'faults' in checked ? checked.faults.map(({ path, detail }) => `${fieldAt(path)}: ${detail}`).join('\n') : '';
};

it.each(MISSION_PACKS.map((pack) => [pack.id, pack]))('%s passes the checks on an upload', (_, pack) => {
  expect(faults(JSON.parse(JSON.stringify(pack)))).toBe('');
});

it("plays the docs' example", () => {
  const { pack } = checkMissionPack(parse(example)) as { pack: MissionPack };
  const facts = [
    hold(3, '123'),
    ...times(3, () => kill(1, 'ranged', 'Vehicle')),
    lose(2, 'melee', 'Warlord'),
    mark(1, 'beacons', '1'),
    mark(2, 'beacons', '3'),
  ];
  expect(new Table(pack).setUp('the-docks').play(facts).score().total).toBe(10 + 10 + (6 - 2) + 7);
});

it.each([
  ['held: you', 'helt: you', 'primaries[0].rules[0].count.markers.helt: It is not a known field. Did you mean held?'],
  ['fact: beacons', 'fact: beacon', 'There is no fact beacon. Did you mean beacons?'],
  [', over: battle', '', 'beacons is not asked when this is worked out'],
  ['[round-end]', '[Round End]', 'Did you mean round-end?'],
  ['x: 50.5', 'x: 70', 'missions[0].map.markers[1]: It is off the table.'],
])('names the fault when %s becomes %s', (from, to, fault) => {
  expect(faults(parse(example.replace(from, to)))).toContain(fault);
});

it('refuses a pack that is too deep or too big', () => {
  const loop: any = {};
  loop.not = loop;
  expect(faults(loop)).toContain('deeper than 20');
  expect(faults(Array(30_000).fill(0))).toContain('more than 20000 values');
});

describe('VP entered by round and card', () => {
  const vp = (round: number, fact: string, value: number, subject?: string) => ({
    ...say(`${round}s`, fact, value),
    ...(subject && { subject }),
  });
  const modes = (mode: string) => [
    say('setup', 'secondary-mode', mode),
    say('setup', 'secondary-mode', 'tactical', 1),
    say('setup', 'battle-ready'),
  ];

  it('caps 11th edition by round, card and battle', () => {
    const facts = [
      ...modes('fixed'),
      vp(1, 'primary-vp', 18),
      vp(2, 'primary-vp', 10),
      ...everyRound((round) => vp(round, 'fixed-vp', 5, round % 2 ? 'Cleanse' : 'CLEANSE')),
      vp(1, 'fixed-vp', 12, 'Raid'),
    ];
    expect(new Table(matched11e).setUp('event-companion').play(facts).score()).toMatchObject({
      primary: 25,
      secondary: 20 + 12 - 2,
      total: 65,
    });
  });

  it('caps 10th edition at 50, 40 and 90 with Challenger cards', () => {
    const facts = [
      ...modes('tactical'),
      ...everyRound((round) => [vp(round, 'primary-vp', 15), vp(round, 'tactical-vp', 9, 'Cleanse')]),
      vp(2, 'challenger-vp', 3),
    ];
    expect(new Table(matched10e).setUp('chapter-approved-2025').play(facts).score()).toMatchObject({
      primary: 50,
      secondary: 40,
      extra: 3,
      total: 100,
    });
  });

  it('caps the primary card at 20 for a Secret Mission, which a leader cannot take', () => {
    const facts = [
      ...modes('tactical'),
      ...everyRound((round) => [vp(round, 'primary-vp', 5), { ...vp(round, 'primary-vp', 6), side: 1 as const }]),
      say('3e', 'secret-mission'),
      say(END, 'secret-vp', 20),
    ];
    const table = new Table(matched10e).setUp('pariah-nexus').play(facts);
    expect(table.score().primary).toBe(40);
    expect(table.refusal(say('3e', 'secret-mission', true, 1))).toMatch('ahead on primary VP, 18 to 15');
  });

  it('adds up an open scorecard', () => {
    expect(
      new Table(openScorecard)
        .setUp('any')
        .play([vp(2, 'round-vp', 70), say(END, 'final-vp', 45)])
        .score().total,
    ).toBe(115);
  });
});
