import { Value } from '@sinclair/typebox/value';
import { battleLogEvents } from '@warledger/contracts';
import { checkRoll, commitmentOf, isRefused } from '@warledger/rules';
import { bodiesOf, CORE_PACKS, testsDue, type Action, type FieldedUnit } from '@warledger/rules/battle-log';
import { evolve, packOf, replay, type BattleLog } from './log';
import { logDecider, type LogInput } from './log.decider';
import { entryView, EntryView, logView, LogView } from './views';

const idOf = (kind: string, digit: number) => `${kind}_${String(digit).repeat(20)}`;
const forceIds = [idOf('force', 1), idOf('force', 2)];
const onWire = (value: unknown) => JSON.parse(JSON.stringify(value));

function army(side: number, leaders: boolean): FieldedUnit[] {
  const gun = {
    name: 'Gun',
    kind: 'ranged',
    count: 3,
    attacks: 'D3',
    skill: 3,
    strength: 6,
    ap: -1,
    damage: 'D3',
  } as const;
  const weapons = [
    { ...gun, abilities: { hazardous: true, twinLinked: true } },
    { ...gun, name: 'Axe', kind: 'melee' as const },
  ];
  const unit = (name: string, models: number, wounds: number, keywords: string[], more = {}) => ({
    ...{ key: `${name}${side}`, name, keywords, leadership: 7, weapons, ...more },
    groups: [{ models, wounds, toughness: 4, save: 4, feelNoPain: 6 }],
  });
  return [
    unit('Squad', 8, 2, ['INFANTRY', 'GRENADES']),
    unit('Lord', 1, 5, ['CHARACTER', 'PSYKER'], leaders ? { leads: `Squad${side}` } : {}),
    unit('Tank', 1, 6, ['VEHICLE', 'SMOKE'], { capacity: 12, firingDeck: 3 }),
    unit('Riders', 6, 1, ['INFANTRY'], { aboard: `Tank${side}` }),
    unit('Late', 4, 1, ['INFANTRY'], { starts: 'strategic-reserves' }),
  ];
}

/** Tries actions at random, legal or not, until the battle ends. */
function playOut(pack: (typeof CORE_PACKS)[number], seed: number) {
  const below = (bound: number) => (seed = (seed * 48271) % 2147483647) % bound;
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
  let log: BattleLog | undefined;
  let seeds = 0;
  const published = new Set<string>();
  const send = (input: LogInput) => {
    const events = logDecider.decide(undefined, log, input, undefined as never);
    if (isRefused(events)) return;
    for (const event of onWire(events)) {
      const { schema } = battleLogEvents[event.type as keyof typeof battleLogEvents];
      if (event.type !== 'PlayLogged' || below(4) === 0) expect([...Value.Errors(schema, event.data)]).toEqual([]);
      if (event.type === 'CasualtyLogged') published.add(event.data.casualtyId);
      if (event.type === 'CasualtyWithdrawn') published.delete(event.data.casualtyId);
      if (event.data.proof) seeds++;
      log = evolve(log, event);
    }
  };
  const act = (forceId: string, action: Action, dice = false) => {
    const platform = { seed: `seed ${seeds}`, nonce: String(seed), next: commitmentOf(`seed ${seeds + 1}`) };
    send({ type: 'LogPlay', data: { forceId, action, names: {}, platform: dice ? platform : undefined } });
  };
  const forces = forceIds.map((forceId) => ({ forceId }));
  const terms = { battleId: idOf('battle', 3), forces, startingCp: 5, commitment: commitmentOf('seed 0') };
  send({ type: 'OpenLog', data: { ...terms, pack: { id: pack.id, version: pack.version } } });
  forceIds.forEach((forceId, side) => act(forceId, { type: 'field', units: army(side, pack.battle.leaders > 0) }));
  act(forceIds[0], { type: 'first-turn', first: forceIds[1] });

  while (!log!.table.over) {
    const { table, entries } = log!;
    const { key: unit, forceId } = pick(table.units);
    const target = pick(table.units).key;
    const [due] = testsDue(pack.battle, table);
    const from = entries.length - below(3);
    if (from > 5 && below(60) === 0) {
      send({ type: 'RequestUndo', data: { forceId: forceIds[0], from } });
      send({ type: 'AgreeToUndo', data: { forceId: forceIds[1], from } });
    } else if (table.rolls.length > 0) {
      const action = pick<Action>([
        { type: 'accept' },
        { type: 'roll' },
        { type: 'roll', all: true },
        { type: 'stratagem', stratagem: 'command-re-roll' },
      ]);
      act(forceId, action, action.type !== 'accept');
    } else if (due) act(due[0].forceId, { type: 'test', unit: due[0].key });
    else {
      act(
        forceId,
        pick<Action>([
          { type: 'next-phase' },
          { type: 'move', unit, move: pick(['normal', 'advance', 'fall-back'] as const), overEnemies: below(2) },
          { type: pick(['arrive', 'disembark', 'deny'] as const), unit },
          { type: 'embark', unit, transport: target },
          { type: 'charge', unit, target, needs: 6 },
          { type: 'attack', unit, target, weapons: [{ weapon: 'Gun' }] },
          { type: 'attack', unit, target, weapons: [{ weapon: 'Axe' }] },
          { type: 'psychic', unit, power: 'Smite', warpCharge: 5 },
          { type: 'stratagem', stratagem: pick(pack.battle.stratagems).id, unit, target, needs: 4 },
          below(8) === 0
            ? { type: 'mortal-wounds', unit, by: target, rule: 'Fire', amount: 'D3' }
            : { type: 'gain-cp', cp: 1 },
        ]),
      );
    }
  }
  return { log: log!, published };
}

it.each(CORE_PACKS.flatMap((pack) => [1, 2].map((seed) => ({ pack, seed }))))(
  'keeps a random battle of $pack.id whole, from seed $seed',
  ({ pack, seed }) => {
    const { log, published } = playOut(pack, seed);
    const { table, entries } = log;
    expect([table.casualties.length > 0, entries.some(({ undone }) => undone), packOf(log)]).toEqual([
      true,
      true,
      pack,
    ]);
    expect(replay(log, entries)).toEqual(table);
    expect(published).toEqual(new Set(table.casualties.map(({ casualtyId }) => casualtyId)));
    expect(table.players.every(({ cp }) => cp >= 0)).toBe(true);
    expect(bodiesOf(table).filter(([{ place }]) => place === 'reserves')).toEqual([]);
    for (const { key, woundsLeft } of table.units) {
      const lost = table.casualties.reduce((sum, { unit, models }) => sum + (unit === key ? models : 0), 0);
      expect(lost).toBe(woundsLeft.flat().filter((left) => left === 0).length);
    }
    expect([...Value.Errors(LogView, onWire(logView(log)))]).toEqual([]);
    for (const entry of entries.filter(({ proof }) => proof)) {
      const view = entryView(log, entry);
      expect([checkRoll(entry.proof!), Value.Check(EntryView, onWire(view))]).toEqual([true, true]);
      expect(view.rolls).toHaveLength(entry.changes.filter(({ type }) => type === 'roll-settled').length);
    }
  },
);
