import { blessingsAllowed, checkMuster, fileSide, type Card, type SideReport } from '.';
import {
  accepted,
  card,
  codeOf,
  d6,
  file,
  host,
  lord,
  pack,
  someHonours,
  squad,
  traits,
  withPolicies,
} from './testing/forces';

const copies = (count: number, keywords: string[], more: Partial<Card> = {}) =>
  Array.from({ length: count }, (_, index) => card(`Copy ${index}`, keywords, { datasheet: 'Same', ...more }));
const squadDid = (did: object): Partial<SideReport> => ({ units: [{ unitId: 'Squad', ...did }] });
const led = { units: [{ unitId: 'Lord', attachedTo: 'Squad' }] };
const threeScars = ['Fatigued', 'Deep Scars', 'Crippling Damage'];
const agenda = (id: string, ...achievements) => ({ agendas: [{ id, achievements }] });

describe('mustering', () => {
  it.each<[string, Card[], string | undefined]>([
    ['1000 points', [lord({ points: 1000 })], undefined],
    ['1001 points', [lord({ points: 1001 })], 'army-too-large'],
    ['no CHARACTER', [squad()], 'no-character'],
    ['another faction', [lord(), squad({ factionKeywords: ['ORKS'] })], 'wrong-faction'],
    ['three of a datasheet', [lord(), ...copies(3, [])], undefined],
    ['four of a datasheet', [lord(), ...copies(4, [])], 'datasheet-limit'],
    ['six Battleline', [lord(), ...copies(6, ['Battleline'])], undefined],
    ['seven transports', [lord(), ...copies(7, ['Dedicated Transport'])], 'datasheet-limit'],
    ['an Epic Hero twice', copies(2, ['CHARACTER', 'EPIC HERO']), 'epic-hero-twice'],
    ['a split unit in four parts', [lord(), ...copies(4, [], { splitGroup: 'squadron' })], undefined],
  ])('an Incursion army with %s', (_, cards, code) => {
    expect(codeOf(checkMuster(pack, 'incursion', host(cards), { units: cards }))).toBe(code);
  });

  it.each<[string, Card[], string | undefined]>([
    ['Foot Patrol', [lord(), squad()], undefined],
    ['Foot Patrol', [lord()], 'detachment-requires'],
    ['foot patrol', [lord(), squad(), card('Tank', ['Vehicle'])], 'detachment-forbids'],
    ['Armoured Column', [lord(), card('Tank', ['Vehicle'])], undefined],
  ])('keeps to the limits that a league gives a detachment: %s, case %#', (detachment, cards, code) => {
    const detachments = [
      { id: 'foot-patrol', name: 'Foot Patrol', mustInclude: ['Squad'], cannotInclude: ['VEHICLE'] },
    ];
    expect(codeOf(file(host(cards), { detachment }, {}, { ...pack, detachments }))).toBe(code);
  });

  it('fields a split unit whole', () => {
    const cards = [lord(), ...copies(2, [], { splitGroup: 'squadron' })];
    expect(codeOf(checkMuster(pack, 'incursion', host(cards), { units: cards.slice(0, 2) }))).toBe('split-unit-apart');
  });
});

it.each<[string, Partial<Card>, Partial<SideReport>, string]>([
  ['a Warlord that is no CHARACTER', {}, { warlord: 'Squad' }, 'bad-warlord'],
  ['a Leader that is no CHARACTER', {}, squadDid({ attachedTo: 'Lord' }), 'bad-attachment'],
  ['attaching with a Mark of Shame', { scars: ['Mark of Shame'] }, led, 'scar-forbids'],
  ['marking the Disgraced', { scars: ['Disgraced'] }, { marked: ['Squad'] }, 'scar-forbids'],
  ['marking the Leader of the Disgraced', { scars: ['Disgraced'] }, { ...led, marked: ['Lord'] }, 'scar-forbids'],
  ['two marks', {}, { marked: ['Squad', 'Lord'] }, 'too-many-marks'],
  ['marking a summoned unit', {}, { summoned: ['Spawn'], marked: ['Spawn'] }, 'mark-not-fielded'],
  ['a destroyed unit with no roll', {}, squadDid({ destroyed: true }), 'test-needed'],
  ['a failed test with no choice', {}, squadDid({ outOfAction: d6(1) }), 'setback-needed'],
  ['a Battle-weary 2 with no choice', { scars: ['Battle-weary'] }, squadDid({ outOfAction: d6(2) }), 'setback-needed'],
  ['a scar twice', { scars: ['Fatigued'] }, squadDid({ outOfAction: d6(1), scar: 'Fatigued' }), 'scar-already-held'],
  [
    'a fourth scar',
    { scars: threeScars, honours: someHonours(1) },
    squadDid({ outOfAction: d6(1), scar: 'Disgraced' }),
    'too-many-scars',
  ],
  [
    'losing an honour that is only due',
    { honoursDue: 1 },
    squadDid({ outOfAction: d6(1), loseHonour: 'Headhunters' }),
    'no-such-honour',
  ],
  [
    'three Agendas',
    {},
    { agendas: ['headhunters', 'malefic-hunter', 'forward-observers'].map((id) => ({ id, achievements: [] })) },
    'too-many-agendas',
  ],
  ["the Tyranids' Agenda", {}, agenda('swarm-the-planet'), 'agenda-not-for-army'],
  [
    'a destroyed survivor',
    {},
    { ...squadDid({ outOfAction: d6(4) }), ...agenda('battlefield-survivors', { unitId: 'Squad' }) },
    'agenda-not-achieved',
  ],
  [
    'one Agenda for both parts of an Attached unit',
    {},
    { ...led, ...agenda('critical-objectives', { unitId: 'Squad' }, { unitId: 'Lord' }) },
    'agenda-not-achieved',
  ],
  [
    'a Blessing when 4 points behind',
    {},
    { opponentCrusadePoints: 4, blessings: [{ id: 'high-strategy' }] },
    'too-many-blessings',
  ],
  [
    'one Blessing twice',
    {},
    { opponentCrusadePoints: 10, blessings: [{ id: 'high-strategy' }, { id: 'High Strategy' }] },
    'blessing-picked-twice',
  ],
])('refuses %s', (_, more, report, code) => {
  expect(codeOf(file(host([lord(), squad(more)]), report))).toBe(code);
});

it('gives 0, 1, 2 or 4 Blessings', () => {
  expect([4, 5, 9, 10, 19, 20].map((gap) => blessingsAllowed(pack, gap))).toEqual([0, 1, 1, 2, 2, 4]);
});

it('freezes the fielded units, and measures the gap from them alone', () => {
  const books = host([lord({ honours: traits('Born Hunter') }), squad({ honours: someHonours(3) })]);
  const side = fileSide(pack, { size: 'Incursion', opponentCrusadePoints: 7, enemyUnits: 2 }, books, {
    units: [{ unitId: 'Lord', kills: 3 }],
  });
  expect(side).toMatchObject({
    size: 'incursion',
    warlord: 'Lord',
    points: 100,
    crusadePoints: 1,
    underdogGap: 6,
    units: [{ name: 'Lord', honours: traits('Born Hunter'), destroyed: false }],
    warnings: ['Ashen Host reports 3 kills against an army of 2 units'],
  });
});

it('allows a third Agenda with Secret Orders', () => {
  const agendas = ['headhunters', 'malefic-hunter', 'forward-observers'].map((id) => ({ id, achievements: [] }));
  expect(
    accepted(file(host([lord()]), { agendas, opponentCrusadePoints: 5, blessings: [{ id: 'secret-orders' }] })).agendas,
  ).toHaveLength(3);
});

it('amends an old battle with the units as they were, and only warns', () => {
  const previous = accepted(file(host([lord(), squad()])));
  const today = host([lord({ points: 150 }), squad({ scars: ['Disgraced'] })]);
  const report = { units: [{ unitId: 'Lord', outOfAction: d6(1) }, { unitId: 'Squad' }], marked: ['Squad'] };
  const amended = accepted(fileSide(pack, { size: 'onslaught' }, today, report, { lenient: true, previous }));
  expect(amended).toMatchObject({
    points: 200,
    warnings: [expect.stringContaining('Lord failed its Out of Action test')],
  });
});

describe('policies', () => {
  const books = host([lord(), squad({ scars: ['Fatigued'] })]);
  const under = (policies, report) => file(books, report, {}, withPolicies(policies));
  const failed = (more) => squadDid({ outOfAction: d6(1), ...more });

  it('has scars rolled, with duplicates rolled again', () => {
    expect(codeOf(under({ scarSelection: 'roll' }, failed({ scar: 'Disgraced' })))).toBe('must-roll');
    expect(codeOf(under({ scarSelection: 'roll' }, failed({ scarDice: [d6(3)] })))).toBe('roll-again');
    expect(accepted(under({ scarSelection: 'roll' }, failed({ scarDice: [d6(3), d6(6)] }))).units[1].scar).toBe(
      'Deep Scars',
    );
  });

  it('has one of two rolled scars kept', () => {
    const keep = (scar) =>
      codeOf(under({ scarSelection: 'roll-two-keep-one' }, failed({ scar, scarDice: [d6(1), d6(4)] })));
    expect(['Disgraced', 'Deep Scars', undefined].map(keep)).toEqual([undefined, 'not-rolled', 'keep-one']);
  });

  it('does without Agendas or Epic Heroes, and asks for a witness', () => {
    expect(codeOf(under({ agendas: 0 }, agenda('headhunters')))).toBe('too-many-agendas');
    expect(
      codeOf(file(host([lord({ grantedKeywords: ['EPIC HERO'] })]), {}, {}, withPolicies({ noEpicHeroes: true }))),
    ).toBe('no-epic-heroes');
    const rolled = squadDid({ outOfAction: d6(5) });
    expect(
      [rolled, { ...rolled, witnessedBy: 'rival' }].map((report) => codeOf(under({ witnessedRolls: true }, report))),
    ).toEqual(['witness-needed', undefined]);
  });
});
