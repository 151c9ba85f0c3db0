import { checkArmy, NEW_GAME, nephilim9e, secondariesFor, type Army, type Game } from '@warledger/rules/matched-play';
import { fromList, mustered } from './armies';
import { withLosses, type BattleLosses } from './losses';

const sides = [['ash'], ['brass']];
const logged = (casualtyId: string, name: string, round: number, more = {}) =>
  ({
    ...{ casualtyId, name, round, turn: 'ash', forceId: 'brass', phase: 'fight', cause: 'melee' },
    ...{ keywords: ['CHARACTER'], models: 1, wounds: 5, strength: 1, ...more },
  }) as BattleLosses['logged'][number];
const lost = (game: Partial<Game>, losses: Partial<BattleLosses>) =>
  Object.values(
    withLosses({ sides, game: { ...NEW_GAME, first: 1, ...game } }, { logged: [], reports: [], ...losses }).facts,
  ).map(({ side, at, value }: any) => `${side} ${value.unit} ${at.round ?? at.step}`);

describe("a battle's losses", () => {
  it('wait for their turn to begin on the scorecard', () => {
    const losses = { logged: [logged('c1', 'Captain', 1), logged('c2', 'Priest', 2)] };
    expect([1, 2, 3, 4].map((turns) => lost({ turns }, losses).length)).toEqual([0, 1, 1, 2]);
  });

  it('count once when a player has entered them too', () => {
    const at = { step: 'end', round: 2, turn: 0 } as const;
    const own = { fact: 'casualty', side: 1, at, subject: 'x', value: { unit: 'captain', cause: 'ranged' } } as const;
    const losses = { logged: [logged('c1', 'Captain', 1), logged('c2', 'Captain', 1, { forceId: 'ash' })] };
    expect(lost({ turns: 4, facts: { '1:casualty:x': own } }, losses)).toEqual(['0 Captain 1', '1 captain 2']);
  });

  it("come from reports at the end: by name from a side's own, and else from the enemy's kills", () => {
    const unit = (name: string, kills: number, destroyed: boolean) => ({ name, kills, destroyed });
    const ash = { forceId: 'ash', units: [unit('Lord', 3, false)] };
    const brass = { forceId: 'brass', units: [unit('Captain', 0, true), unit('Squad', 0, true)] };
    const ended = { turns: 2, ending: { how: 'agreed' } } as const;
    const log = [logged('c1', 'Captain', 1)];
    expect(lost({ turns: 2 }, { reports: [ash, brass] })).toEqual([]);
    expect(lost(ended, { logged: log, reports: [ash, brass] })).toEqual(['1 Captain 1', '1 Squad battle-end']);
    expect(lost(ended, { logged: log, reports: [ash] })).toEqual([
      '1 Captain 1',
      '1 Reported kill 1 battle-end',
      '1 Reported kill 2 battle-end',
    ]);
  });
});

describe('an army from a submitted list', () => {
  const armyOf = (stated: string[], ...keywords: string[][]) => {
    const units = keywords.map((each, n) => ({
      name: `U${n}`,
      datasheet: `U${n}`,
      points: 600,
      models: 1,
      keywords: each,
      wargear: [],
    }));
    const onRecord = { source: 'list', units: fromList(nephilim9e, { points: 0, units }) } as const;
    return mustered(nephilim9e, { factions: stated }, onRecord, 'Orks') as Army;
  };
  const factionsOffered = (army: Army) =>
    [...new Set(secondariesFor(nephilim9e, army).flatMap(({ faction }) => faction ?? []))].sort();

  it("takes the stated Chapter, or the entrant's faction, only where the list is silent", () => {
    const marines = ['ADEPTUS ASTARTES'];
    expect(factionsOffered(armyOf(['Space Marines', 'Salamanders'], marines, []))).toEqual([
      'salamanders',
      'space-marines',
    ]);
    expect(factionsOffered(armyOf(['Salamanders'], [...marines, 'IRON HANDS']))).toEqual([
      'iron-hands',
      'space-marines',
    ]);
    expect(factionsOffered(armyOf(['Orks'], ['NECRONS']))).toEqual(['necrons']);
    expect(factionsOffered(armyOf([], ['INFANTRY']))).toEqual(['orks']);
  });

  it('is checked for points and a shared faction', () => {
    const incursion = nephilim9e.battleSizes!.find(({ id }) => id === 'incursion');
    expect(checkArmy(nephilim9e, incursion, armyOf(['Orks'], ['NECRONS'], ['ORKS'])).faults.slice(0, 2)).toEqual([
      'Incursion allows 1000 points; the army has 1200.',
      'The units of the army share no Faction keyword.',
    ]);
  });
});
