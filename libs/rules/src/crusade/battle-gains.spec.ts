import { battleGains, settleSetback, unitGains, victoryGains, type Books, type Card, type SideReport } from '.';
import {
  accepted,
  after,
  card,
  codeOf,
  d6,
  file,
  host,
  lord,
  pack,
  squad,
  traits,
  withPolicies,
} from './testing/forces';

function fight(books: Books, report: Partial<SideReport> = {}, battle = {}, rules = pack) {
  return after(books, battleGains(rules, books, accepted(file(books, report, battle, rules))));
}
const squadAfter = (more: Partial<Card>, did: object, report = {}) =>
  fight(host([lord(), squad(more)]), { units: [{ unitId: 'Squad', ...did }], ...report }).card('Squad');
const killed = (kills: number) => ({ tallies: { ...squad().tallies, kills } });
const threeScars = ['Fatigued', 'Deep Scars', 'Crippling Damage'];

describe('experience', () => {
  it('adds the three awards, the tallies, the badge and an honour due', () => {
    expect(squadAfter({}, { kills: 6, meleeKills: 2 }, { marked: ['Squad'] })).toMatchObject({
      xp: 1 + 2 + 3,
      honoursDue: 1,
      badges: ['Tyrannic War'],
      tallies: { battles: 1, survived: 1, kills: 6, meleeKills: 2 },
    });
  });

  it('counts kills across battles', () => {
    expect([
      squadAfter(killed(2), { kills: 1 }).xp,
      squadAfter(killed(2), { kills: 5 }).xp,
      squadAfter(killed(3), { kills: 2 }).xp,
    ]).toEqual([2, 3, 1]);
  });

  it('stops at 30, except for a CHARACTER or Legendary Veterans', () => {
    const marked = (more) => squadAfter({ xp: 29, promotions: 2, ...more }, {}, { marked: ['Squad'] });
    expect([{}, { legendaryVeterans: true }, { grantedKeywords: ['CHARACTER'] }].map(marked)).toMatchObject([
      { xp: 30, honoursDue: 0 },
      { xp: 33, honoursDue: 1 },
      { xp: 33, honoursDue: 1 },
    ]);
  });

  it.each(['Epic Hero', 'FORTIFICATIONS', 'Swarm'])(
    'passes over %s, which keeps its tallies and is never scarred',
    (keyword) => {
      expect(squadAfter({ keywords: [keyword] }, { kills: 3, outOfAction: d6(1) })).toMatchObject({
        xp: 0,
        scars: [],
        tallies: { kills: 3, survived: 0 },
      });
    },
  );

  it('gives each part of an Attached unit its Battle Experience, and the mark to one', () => {
    const { cards } = fight(host([lord(), squad()]), {
      units: [{ unitId: 'Lord', attachedTo: 'Squad' }],
      marked: ['Lord'],
      summoned: ['Spawn'],
    });
    expect(cards.map(({ xp }) => xp)).toEqual([4, 1]);
  });

  it('computes the XP of Agendas and Blessings', () => {
    const agendas = [
      {
        id: 'headhunters',
        achievements: [
          { unitId: 'Squad', times: 2 },
          { unitId: 'Squad', deed: 'warlord' },
        ],
      },
      { id: 'recover-mission-archives', achievements: [{ unitId: 'Squad', times: 3, dice: [d6(3), d6(4), d6(6)] }] },
    ];
    const blessed = { opponentCrusadePoints: 5, blessings: [{ id: 'what-doesnt-kill-you' }] };
    expect(squadAfter({}, {}, { agendas, ...blessed })).toMatchObject({
      xp: 1 + (2 + 2 + 4) + (0 + 1 + 2) + 1,
      tallies: { agendas: 6 },
    });
    expect(squadAfter({}, { outOfAction: d6(6) }, blessed).xp).toBe(1);
  });

  it('marks the veteran tally', () => {
    const veteran = { path: 'striding-behemoths', keyword: 'STRIDING BEHEMOTHS', tally: 1 };
    const did = { kills: 4, behemothKills: 1, titanicBehemothKills: 1 };
    expect(squadAfter({ veteran }, did).veteran?.tally).toBe(1 + 2 + 3 + 6);
    expect(squadAfter({ veteran, honours: traits('Destructive Impulse') }, { kills: 2 }).veteran?.tally).toBe(1 + 4);
  });

  it('rewards only fielded, painted units where the league says so', () => {
    const books = host([lord(), squad(), card('Reserve', [])]);
    const side = accepted(file(host([lord(), squad()]), { units: [{ unitId: 'Squad', painted: true }] }));
    const xp = (rules) => after(books, battleGains(rules, books, side)).cards.map((each) => each.xp);
    expect([xp(withPolicies({ paintedXp: 1 })), xp(pack)]).toEqual([
      [1, 2, 0],
      [1, 1, 0],
    ]);
  });

  it('halves a skirmish, rounding up', () => {
    const report = { units: [{ unitId: 'Lord', kills: 3 }], marked: ['Lord'] };
    const xp = (skirmish) =>
      fight(host([lord()]), report, { skirmish }, withPolicies({ halfValueSkirmishes: true })).card('Lord').xp;
    expect([xp(true), xp(false)]).toEqual([3, 5]);
  });
});

it('gives 1 RP for a battle, up to 10', () => {
  expect([9, 10].map((rp) => fight(host([lord()], { rp })))).toMatchObject([{ rp: 10, battles: 2 }, { rp: 10 }]);
});

it('pays Mass Devouring by the share of the enemy broken', () => {
  const hive = host([lord({ factionKeywords: ['TYRANIDS'] })], { faction: 'Tyranids', rp: 0 });
  const rp = (enemyUnitsBroken) =>
    fight(hive, { opponentCrusadePoints: 5, blessings: [{ id: 'mass-devouring', enemyUnits: 6, enemyUnitsBroken }] })
      .rp;
  expect([2, 3, 6].map(rp)).toEqual([1, 2, 4]);
});

describe('Out of Action', () => {
  it('fails on a 1, or a 2 when Battle-weary, or a 3 after Thunderous Blows', () => {
    const scars = (more, roll, did = {}) =>
      squadAfter(more, { outOfAction: d6(roll), scar: 'Fatigued', ...did }).scars.length;
    expect([scars({}, 1), scars({}, 2), scars({}, 3, { outOfActionModifier: -2 })]).toEqual([1, 0, 1]);
    expect([2, 3].map((roll) => scars({ scars: ['Battle-weary'] }, roll))).toEqual([2, 1]);
  });

  it('takes an honour with a Devastating Blow', () => {
    expect(
      squadAfter(
        { scars: threeScars, honours: traits('Headhunters') },
        { outOfAction: d6(1), loseHonour: 'headhunters' },
      ).honours,
    ).toEqual([]);
  });

  it('loses a unit with three scars and no honour, even if one is due', () => {
    const books = host([lord(), squad({ scars: threeScars, honoursDue: 1 })]);
    const report = { units: [{ unitId: 'Squad', outOfAction: d6(1) }] };
    expect(fight(books, report).departed).toMatchObject([{ how: 'lost', card: { name: 'Squad' } }]);
    expect(unitGains(pack, books.cards, accepted(file(books, report))).map((gain) => gain.after?.xp)).toEqual([
      1,
      undefined,
    ]);
  });

  it('asks for a new choice when the honour that was lost is no longer there', () => {
    const side = accepted(
      file(host([lord({ honours: traits('Born Hunter') })]), {
        units: [{ unitId: 'Lord', outOfAction: d6(1), loseHonour: 'Born Hunter' }],
      }),
    );
    const owing = after(host([lord()]), battleGains(pack, host([lord()]), side));
    expect(owing.card('Lord').setbacksDue).toBe(1);
    expect(after(owing, settleSetback(pack, owing, 'Lord', { scar: 'Fatigued' })).card('Lord')).toMatchObject({
      setbacksDue: 0,
      scars: ['Fatigued'],
    });
  });
});

describe('victor bonuses', () => {
  const books = host([lord(), squad()]);
  const pick = { unitIds: ['Lord'] };
  const win = (mission, victorBonus?, role?, vp = 60) =>
    after(
      books,
      victoryGains(pack, books, accepted(file(books, { victorBonus, role }, { mission })), { vp, loserVp: 30 }),
    );
  const lordHas = (more) => ({ cards: [more, { xp: 0 }] });

  it.each([
    ['rotting-biomass', undefined, undefined, { supplyLimit: 1200 }],
    ['secure-the-tunnels', pick, undefined, lordHas({ xp: 3 })],
    ['screaming-into-the-void', { ...pick, die: d6(5) }, 'attacker', lordHas({ xp: 6 })],
    ['screaming-into-the-void', pick, 'defender', lordHas({ xp: 3 })],
    ['bio-sample-acquisition', pick, undefined, lordHas({ xp: 2 })],
    ['spawning-ground', pick, 'attacker', lordHas({ xp: 1 })],
    ['spawning-ground', undefined, 'defender', { boons: { recruitXp: [6] } }],
    ['kicking-the-nest', undefined, undefined, { rp: 6 }],
    ['empty-the-vaults', pick, undefined, lordHas({ bonusHonours: [{ category: 'relic' }] })],
    ['against-the-swarm', undefined, undefined, { supplyLimit: 1200 }],
    ['scattered-supplies', pick, undefined, { rp: 5, ...lordHas({ xp: 2 }) }],
    ['scattered-supplies', { ...pick, conditionMet: true }, undefined, { rp: 6 }],
    ['insurgency', pick, undefined, lordHas({ xp: 3 })],
    [
      'the-gathering-shroud',
      undefined,
      undefined,
      { boons: { freeRequisitions: ['rearm-and-resupply', 'rearm-and-resupply'] } },
    ],
    ['routed-prey', pick, undefined, lordHas({ bonusHonours: [{ category: 'trait' }] })],
    ['fire-from-the-skies', { ...pick, die: d6(1) }, 'attacker', lordHas({ xp: 4 })],
    [
      'myths-and-monsters',
      pick,
      undefined,
      lordHas({ bonusHonours: [{ source: 'Victor bonus: Myths and Monsters' }] }),
    ],
    ['planetary-evacuation', { die: d6(3) }, undefined, { rp: 7 }],
  ])('%s with %j as %s', (mission, choices, role, expected) => {
    expect(win(mission, choices, role)).toMatchObject({ victories: 1, ...expected });
  });

  it('allows the re-roll only with more than twice the VP', () => {
    expect([60, 61].map((vp) => win('planetary-evacuation', { die: d6(1), reroll: d6(6) }, undefined, vp).rp)).toEqual([
      6, 8,
    ]);
  });

  it('lets free requisitions lapse at the next battle', () => {
    expect(fight(win('the-gathering-shroud')).boons.freeRequisitions).toEqual([]);
  });

  it('refuses choices that the mission does not allow', () => {
    expect(codeOf(file(books, { victorBonus: { unitIds: ['Squad'] } }, { mission: 'empty-the-vaults' }))).toBe(
      'bad-victor-bonus',
    );
    expect(codeOf(file(books, { marked: ['Lord'], victorBonus: pick }, { mission: 'secure-the-tunnels' }))).toBe(
      'marked-twice',
    );
  });
});
