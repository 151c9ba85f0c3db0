import { checkArmy, keyOf, NEW_GAME, nephilim9e, secondariesFor } from '@warledger/rules/matched-play';
import type { Army, Game, Statement } from '@warledger/rules/matched-play';
import { fromList, mustered } from './armies';
import { doubtsIn, withLosses, type BattleLosses } from './losses';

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

  const entered = (subject: string, value: object): Partial<Game> => {
    const at = { step: 'end', round: 1, turn: 0 };
    const own = { fact: 'casualty', side: 1, at, subject, value: { unit: 'Boyz', cause: 'melee', ...value } };
    return { turns: 2, facts: { [keyOf(own as Statement)]: own as Statement } };
  };
  const thinnedThenSlain = { logged: [logged('7.1', 'Boyz', 1, { survives: true }), logged('9.1', 'Boyz', 1)] };

  it("keep a unit's other losses of the turn when a player adds details to one", () => {
    expect(lost(entered('7.1', { survives: true }), thinnedThenSlain)).toHaveLength(2);
    expect(lost(entered('9.1', { models: 1 }), thinnedThenSlain)).toHaveLength(2);
  });

  it('keep a kill when a player has entered only the models that fell before it', () => {
    expect(lost(entered('x', { survives: true }), thinnedThenSlain)).toHaveLength(2);
  });

  it('tell apart two units of one name, so that an entry for one leaves the other', () => {
    const losses = { logged: [logged('7.1', 'Boyz', 1), logged('9.1', 'Boyz', 1)] };
    expect(lost(entered('x', {}), losses)).toEqual(['1 Boyz (2) 1', '1 Boyz 1']);
  });

  it('put in doubt the details of a casualty that the log took back', () => {
    const game = { ...NEW_GAME, first: 1, ...entered('9.1', {}) } as Game;
    const doubts = (withdrawn: string[]) => [...doubtsIn(nephilim9e, { game }, game, withdrawn).values()];
    expect(doubts(['7.1'])).toEqual([]);
    expect(doubts(['9.1'])).toEqual(["The battle's log has taken this casualty back."]);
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

  it.each([
    ['Tank', 'brass', ['Tank', 'Walker']],
    ['Reported kill 1', 'ash', ['Reported kill 1', 'Reported kill 2']],
  ])('keep the rest of a report when a player adds details to %s', (unit, forceId, expected) => {
    const units = ['Tank', 'Walker'].map((name) => ({ name, kills: 1, destroyed: forceId === 'brass' }));
    const value = { unit, cause: 'other', wounds: 12 } as const;
    const own: Statement = { fact: 'casualty', side: 1, at: { step: 'battle-end' }, subject: 'report 1', value };
    const game = { turns: 2, ending: { how: 'agreed' }, facts: { [keyOf(own)]: own } } as const;
    const ofBrass = lost(game, { reports: [{ forceId, units }] }).filter((each) => each.startsWith('1'));
    expect(ofBrass.sort()).toEqual(expected.map((name) => `1 ${name} battle-end`));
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
