import { battleScribeRos, battleScribeRosz, newRecruitCrusadeJson, newRecruitCrusadeRosz } from '../testing';
import { read, refusal } from '../testing/read';
import { asJson, asRos, gun, model, roster, selection, upgrade, type RosterNode } from '../testing/roster-builder';

const army = (total: number | null, selections: RosterNode[], force = {}) =>
  roster('Test', total, [{ name: 'Army Roster', selections, ...force }]);

describe('a BattleScribe roster', () => {
  it('gives the army, without its configuration', async () => {
    const list = await read(battleScribeRos);
    expect(list).toMatchObject({
      format: 'battlescribe-ros',
      name: 'Cinder Host',
      faction: 'CINDER REAVERS',
      detachment: 'Smoke & Ruin',
      statedPoints: 505,
      points: 505,
      warnings: [],
    });
    expect(list.crusade).toBeUndefined();
    expect(list.units.map(({ datasheet, points, models }) => [datasheet, points, models])).toEqual([
      ['Reaver Lord', 105, 1],
      ['Reaver Squad', 160, 10],
      ['Soot Hounds', 70, 5],
      ['Furnace Walker', 170, 1],
    ]);
    expect(list.units[0]).toMatchObject({
      name: 'Vashti the Unlit',
      keywords: ['CHARACTER', 'INFANTRY', 'CHAOS', 'CINDER REAVERS'],
      factionKeywords: ['CINDER REAVERS'],
      weapons: ['Ember axe', 'Slag pistol'],
      wargear: [],
      enhancement: 'Crown of Soot',
      warlord: true,
    });
    expect(list.units[1]).toMatchObject({ wargear: ['Ash icon'], warlord: false });
  });

  it('is the same zipped', async () => {
    expect(await read(battleScribeRosz)).toEqual({ ...(await read(battleScribeRos)), format: 'battlescribe-rosz' });
  });

  it('does not count twice the costs that an editor rolled up', async () => {
    const squad = selection('Squad', 'unit', {
      points: 100,
      selections: [model('Trooper', { number: 5, points: 90 })],
    });
    expect((await read(asRos(army(100, [squad])))).points).toBe(100);
    expect((await read(asRos(army(190, [squad])))).points).toBe(190);
  });

  it('finds a unit whose type is "upgrade", and warns of what else has a price', async () => {
    const list = await read(
      asRos(army(60, [upgrade('Crawler', { points: 50, profile: 'Unit' }), upgrade('Rite', { points: 10 })])),
    );
    expect(list.units.map((unit) => unit.datasheet)).toEqual(['Crawler']);
    expect(list.warnings).toEqual([
      { message: 'The list states 60 points, but its units add up to 50.' },
      { message: 'Rite costs 10 points but is not a unit.' },
    ]);
  });

  it('takes the faction that most units carry, and in a tie the army before its chapter', async () => {
    const knight = model('Knight', { keywords: ['Faction: Grey Order', 'Faction: Star Host', 'Faction: <Chapter>'] });
    const ally = model('Spy', { keywords: ['Faction: Agents'] });
    const list = await read(
      asRos(army(0, [ally, knight, knight], { catalogueName: 'Imperium - Star Host - Grey Order' })),
    );
    expect(list.faction).toBe('STAR HOST');
    expect(list.units[1].factionKeywords).toEqual(['GREY ORDER', 'STAR HOST']);
  });

  it.each(['many', '1e9', -5])('refuses a cost of %s', async (points) => {
    await expect(read(asRos(army(null, [model('Tank', { points })])))).rejects.toMatchObject(
      refusal('list-damaged', `${points}`),
    );
  });
});

describe('a New Recruit Crusade export', () => {
  it('joins the units at home to those in the field, with their cards', async () => {
    const list = await read(newRecruitCrusadeJson);
    expect(list).toMatchObject({
      format: 'newrecruit-json',
      detachment: 'Night Watch',
      statedPoints: null,
      points: 435,
      crusade: { rp: 3, supplyLimit: 1200, battles: 4, victories: 2 },
      warnings: [],
    });
    expect(list.units).toMatchObject([
      { datasheet: 'Marsh Scouts', name: 'Marsh Scouts', xp: 0, honours: [], scars: [] },
      {
        datasheet: 'Warden Captain',
        name: 'Captain Ysolde Marrow',
        enhancement: 'Beacon Mantle',
        wargear: [],
        xp: 17,
        battlesPlayed: 4,
        battlesSurvived: 3,
        kills: 5,
        honours: [
          { name: 'Steady Hand', kind: 'trait' },
          { name: 'The Last Wick', kind: 'relic' },
        ],
      },
      {
        datasheet: 'Warden Squad',
        weapons: ['Watch maul', 'Flare rifle'],
        wargear: [],
        honours: [{ name: 'Watch maul', kind: 'weapon', modifications: ['Brutal', 'Precise'] }],
        scars: ['Deep Scars'],
      },
      { datasheet: 'Beacon Tank', xp: 3, wargear: ['Fog launcher'] },
    ]);
  });

  it('is the same as XML', async () => {
    expect(await read(newRecruitCrusadeRosz)).toEqual({
      ...(await read(newRecruitCrusadeJson)),
      format: 'newrecruit-rosz',
    });
  });

  it('is the same pasted in a code fence', async () => {
    expect(await read(`\`\`\`json\n${newRecruitCrusadeJson}\n\`\`\``)).toEqual(await read(newRecruitCrusadeJson));
  });

  it('keeps no notes and no rules text', async () => {
    expect(newRecruitCrusadeJson.toString()).toMatch(/private note.*Rules text/);
    expect(JSON.stringify(await read(newRecruitCrusadeJson))).not.toMatch(/private note|Rules text/);
  });

  it('imports an untidy force and says what is odd', async () => {
    const order = upgrade('Order of Battle', { selections: [upgrade('Supply Limit', { number: 100 })] });
    const scar = upgrade('Fatigued', { group: 'Crusade::Battle Scars::Main' });
    const champion = upgrade('Bold', { group: 'Crusade::Mighty Champions::Abilities' });
    const tank = model('Tank', { customName: 101, points: 150, selections: [gun('Cannon'), scar, champion] });
    const list = await read(asJson(army(null, [order, tank])));
    expect(list.crusade).toEqual({ rp: null, supplyLimit: 100, battles: null, victories: null });
    expect(list.units[0]).toMatchObject({ name: '101', honours: [], wargear: [] });
    expect(list.warnings.map(({ message }) => message)).toEqual([
      'The units add up to 150 points, over the Supply Limit of 100.',
      '101 has a Battle Scar but no XP.',
    ]);
  });
});
