import fc from 'fast-check';
import { checkArmy, checkPicks, keyOf, nephilim9e as pack, questionsFor, reserveFaults, scoreGame, SIDES } from '.';
import { doubtfulFacts, projectScore } from '.';
import type { ArmyUnit, Question, Statement } from '.';
import { everyRound, hold, kill, mark, say, Table, withSecondary } from './testing/table';

const unit = (name: string, points: number, more: Partial<ArmyUnit> = {}): ArmyUnit => ({
  name,
  datasheet: name,
  points,
  models: 1,
  keywords: [],
  factionKeywords: ['Imperium', 'Adeptus Astartes'],
  ...more,
});
const chapter = (keyword: string) => ({ selected: [{ slot: 'Chapter', keyword }] });

it('checks armies and reserves', () => {
  const units = [1, 2, 3].flatMap((n) => [
    unit(`Tank ${n}`, 300, { datasheet: 'Tank', ...chapter(`Chapter ${n % 2}`) }),
    unit(`Line ${n}`, 40, { datasheet: 'Line', role: 'Troops', keywords: ['Character'] }),
  ]);
  expect(checkArmy(pack, pack.battleSizes![0], { units, warlordTrait: true, relic: true })).toEqual({
    points: 1020,
    startingCp: 1,
    faults: [
      'Incursion allows 1000 points; the army has 1020.',
      'Incursion allows 2 units of Tank; the army has 3.',
      'Every unit must have the same Chapter; the army has Chapter 1 and Chapter 0.',
    ],
  });
  expect(reserveFaults({ units }, { strategic: ['Tank 1', 'Line 1', 'Line 2'] })).toEqual([]);
  expect(reserveFaults({ units }, { strategic: ['Tank 1', 'Tank 2'] })[0]).toMatch('less than half');
});

it('checks picks by category, faction, successor and condition', () => {
  const pick = (third: string, army = {}) =>
    JSON.stringify(checkPicks(pack, ['Assassination', 'Grind Them Down', third], army));
  const marines = (name: string, successorOf: string) => ({
    units: [unit('Line', 100, chapter(name)), unit('Spy', 50, { factionKeywords: ['Agent of the Imperium'] })],
    successorOf,
  });
  expect(checkPicks(pack, [])).toEqual(['assassination', 'grind-them-down', 'behind-enemy-lines']);
  expect(pick('No Prisoners')).toMatch('category-repeated');
  expect(pick('Green Tide')).toMatch('all Orks');
  expect(pick('We March for Macragge', marines('Howling Griffons', 'Ultramarines'))).not.toMatch('refused');
  expect(pick('Bolster Barricades', marines('Black Templars', 'Imperial Fists'))).toMatch('secondary-not-allowed');
  expect(pick('Abhor the Witch', { includes: ['Psyker'] })).toMatch('not for an army with Psyker');
});

it("takes casualties' details and the choice of units from the enemy's list", () => {
  const units = [
    unit('Captain', 100, { warlord: true, keywords: ['Character'] }),
    unit('Tank', 300),
    unit('Squad', 200, { models: 10, wounds: 2 }),
    unit('Scouts', 90),
  ];
  const casualty = (when: number, name: string, more = {}) => kill(when, 'ranged', '', '', { unit: name, ...more });
  const table = withSecondary('duel-of-honour', 'conversion', {}, { units });
  expect(table.refusal({ type: 'turn', number: 1 })).toMatch('choice-missing');
  expect(table.refusal(say('setup', 'duel-foes', ['Captain', 'Tank', 'Scouts']))).toMatch('Scouts cannot be named');
  table.play([say('setup', 'duel-foes', ['captain', 'Tank', 'Squad']), casualty(1, 'Captain')]);
  expect(table.vp('duel-of-honour')).toBe(3 + 1 - 2);
  expect(table.refusal(casualty(2, 'Captain'))).toMatch('already-destroyed');

  const thinned = [casualty(1, 'Squad', { models: 4, survives: true }), casualty(2, 'Squad')];
  expect(withSecondary('no-prisoners', 'conversion', {}, { units }).play(thinned).vp('no-prisoners')).toBe(2);
});

it('rolls a mission on a D33', () => {
  const table = new Table().do(
    { type: 'size', size: 'Strike Force' },
    { type: 'army', side: 0, army: {} },
    { type: 'army', side: 1, army: {} },
  );
  expect(table.do({ type: 'mission', dice: [2, 1] }).game.mission).toBe('abandoned-sanctuaries');
  expect(table.refusal({ type: 'attacker', side: 0, dice: [4, 4] })).toMatch('roll-off-tied');
});

it('asks only for what the objectives need, and refuses what cannot be true', () => {
  const table = new Table().setUp('display-of-spiritual-might').playTo(3, [hold('2c', '13')]);
  const asked = (side: 0 | 1, turn: number) =>
    questionsFor(pack, table.game, side, turn).map(({ at, fact }) => `${at.step} ${fact}`);
  expect(asked(0, 1)).toEqual(['end units-behind-lines', 'end casualty']);
  expect(asked(1, 3)).toEqual(['command holds', 'end casualty']);
  expect(table.refusal(hold('2c', '23', 1))).toMatch('marker-held-by-both');
  expect(table.refusal(hold('2c', '5', 1))).toMatch('has no marker 5');
  expect(table.refusal(hold('2c', '1'))).toMatch('fact-conflict');
  expect(table.refusal(say(3, 'units-behind-lines', 1))).toMatch('outside-its-round');
  expect(table.refusal(say('1e', 'units-behind-lines', 1))).toMatch('outside-its-round');
  expect(table.score().primary).toBe(12);
  expect(table.do({ type: 'undo', key: keyOf(hold('2c', '13')) }).score().primary).toBe(0);
  expect(
    withSecondary('scry-futures')
      .playTo(3, [mark(2, 'scried', '1')])
      .refusal(mark(1, 'scried', '1')),
  ).toMatch('already-named');
});

it('traces caps and deductions as lines, and projects the end of the battle', () => {
  const held = hold(1, '5');
  const table = withSecondary('defend-the-shrine').playTo(4, [mark('setup', 'shrine', '5'), held, hold('2e', '5', 1)]);
  const lines = projectScore(pack, table.game).sides[0].lines.filter((line) => line.objective === 'defend-the-shrine');
  expect(table.vp('defend-the-shrine')).toBe(6);
  expect(lines.map(({ kind, at, points }) => [kind, at.round, points])).toEqual([
    ['score', 1, 3],
    ['score', 2, 3],
    ['deduction', undefined, -3],
  ]);
  expect(lines[0]!.facts).toContain(keyOf(held));

  const tide = withSecondary('green-tide').play(everyRound((round) => say(round, 'quarters-swarmed', 4)));
  expect(tide.score().lines.flatMap(({ kind, at, points }) => (kind === 'cap' ? [[at.round, points]] : []))).toEqual([
    [4, -1],
    [5, -4],
  ]);
});

it('points out a fact that an undo has left impossible', () => {
  const [primed, defused] = [say(1, 'primed'), say('1e', 'defused', true, 1)];
  const table = new Table().setUp('tear-down-their-icons').playTo(2, [primed, defused]);
  expect(doubtfulFacts(pack, table.game)).toEqual([]);
  table.do({ type: 'undo', key: keyOf(primed) });
  expect(doubtfulFacts(pack, table.game).map(({ key }) => key)).toEqual([keyOf(defused)]);
});

it('ends early by agreement or concession', () => {
  const facts = [
    say('setup', 'battle-ready'),
    say('setup', 'battle-ready', true, 1),
    kill(1, 'ranged', 'Character'),
    ...everyRound((round) => say(round, 'units-behind-lines', 2)),
  ];
  const ended = (ending: any) =>
    scoreGame(pack, new Table().setUp('the-scouring').playTo(2, facts).do({ type: 'end', ending }).game);
  expect(ended({ how: 'agreed' })).toMatchObject({
    sides: [{ total: 10 + 3 + 3 + 4 }, { total: 10 }],
    result: { winner: 0 },
  });
  expect(ended({ how: 'conceded', side: 0 })).toMatchObject({
    sides: [{ total: 0 }, { total: 70 }],
    result: { winner: 1 },
  });
});

it('finds no way over a cap, in whatever order facts are stated', () => {
  const own: Record<string, number> = { 'a-leap-of-faith': 12, 'synaptic-insight': 12 };
  const capsHit = new Set<string>();
  const games = fc.tuple(
    fc.constantFrom(...pack.missions),
    fc.constantFrom(...pack.secondaries!),
    fc.infiniteStream(fc.noBias(fc.nat(99))),
  );
  const property = fc.property(games, ([mission, secondary, dice]) => {
    const roll = () => dice.next().value as number;
    const answer = ({ fact, side, at, type, options, max = 12, casualty }: Question): Statement => {
      const ids = (options?.map(({ id }) => id) ?? ['Foe']).filter(() => roll() < (side ? 15 : 85)).slice(0, max);
      const killed = kill(
        1,
        roll() < 50 ? 'melee' : 'ranged',
        casualty?.keywords.join(),
        casualty?.killerKeywords.join(),
        { wounds: 1 + roll(), models: 9, tags: casualty?.tags.slice(0, 1).map(({ id }) => id) ?? [] },
      );
      if (type === 'casualties') return { ...killed, side, at };
      return {
        fact,
        side,
        at,
        value: type === 'flag' ? true : type === 'count' ? max : type === 'choice' ? (ids[0] ?? '') : ids,
      };
    };
    const table = withSecondary(secondary.id, mission.id);
    for (const page of ['setup', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 'battle-end'] as const) {
      // Skips the rules on required choices, which random answers may leave open.
      table.game = {
        ...table.game,
        ...(typeof page === 'number' && { turns: page }),
        ...(page === 'battle-end' && { ending: { how: 'played' } }),
      };
      for (const statement of SIDES.flatMap((side) => questionsFor(pack, table.game, side)).map(answer)) {
        if (!table.refusal(statement))
          table.game = { ...table.game, facts: { ...table.game.facts, [keyOf(statement)]: statement } };
      }
    }
    const score = scoreGame(pack, table.game);
    for (const { total, primary, objectives, lines } of score.sides) {
      for (const { kind, part } of lines) if (kind === 'cap') capsHit.add(part);
      const picked = objectives.filter(({ kind }) => kind === 'secondary');
      expect(picked.filter(({ id, vp }) => vp < 0 || vp > (own[id] ?? 15))).toEqual([]);
      expect(primary >= 0 && primary <= 45 && total <= 100).toBe(true);
      expect(lines.reduce((sum, { points }) => sum + points, 0)).toBe(total);
    }
    expect(
      scoreGame(pack, { ...table.game, facts: Object.fromEntries(Object.entries(table.game.facts).reverse()) }),
    ).toEqual(score);
  });
  fc.assert(property, { seed: 40_000, numRuns: 25, endOnFailure: true });
  expect([...capsHit].sort()).toEqual(['primary', 'secondary']);
});
