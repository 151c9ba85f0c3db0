import { Type, type Static, type TLiteral, type TObject, type TProperties } from '@sinclair/typebox';
import { Sequence, Throw } from '../combat';
import { exact, flag, label, runningBalance, runningTotal } from '../crusade/schema';
import { Casualty, Clock, Deed, Effect, Fighter, force, Place, Power, Roll, unitKey, Use } from './table';
import { Volley, WoundsLeft, type Table } from './table';

export const variant = <Name extends string, Fields extends TProperties>(
  type: Name,
  fields: Fields,
  description: string,
): TObject<{ type: TLiteral<Name> } & Fields> => exact({ type: Type.Literal(type), ...fields }, description);

const forceId = force('the force');
const unit = unitKey('the unit');
const units = Type.Array(unit);

export const Change = Type.Union(
  [
    variant('fielded', { forceId, units: Type.Array(Fighter) }, "A side's army is as listed."),
    variant('goes-first', { forceId }, 'A side has the first turn.'),
    variant(
      'phase-began',
      { clock: Clock, renewsCpCap: flag('The cap on further CP starts afresh, as it does in any new round.') },
      'A phase began.',
    ),
    variant('battle-ended', {}, 'The battle is over.'),
    variant('cp', { forceId, by: runningBalance('The change.'), extra: flag('It counts against the cap.') }, 'CP.'),
    variant('stratagem-used', { use: Use }, 'A Stratagem was used.'),
    variant('did', { units, deed: Deed }, 'Units did something.'),
    variant('placed', { units, place: Place, aboard: Type.Optional(unit) }, 'Units changed place.'),
    variant('shocked', { units, shocked: Type.Boolean() }, 'Battle-shock began or ended.'),
    variant('weapon-used', { unit, volley: Volley }, 'Weapons were used.'),
    variant('wounds', { unit, woundsLeft: WoundsLeft }, "A unit's wounds changed."),
    variant('casualty', { casualty: Casualty }, 'Models were lost.'),
    variant('casualty-struck', { casualtyId: label('Its id.') }, 'A correction took back a casualty.'),
    variant('effect-began', { effect: Effect }, 'An effect began.'),
    variant('effect-ended', { effectId: label('Its id.') }, 'An effect ended.'),
    variant('power', { power: Power, replaces: flag('It is the last power again.') }, 'A psychic power was settled.'),
    variant('roll-called', { roll: Roll }, 'A roll joined the queue.'),
    variant(
      'thrown',
      { from: runningTotal('How many earlier throws stay.'), throws: Type.Array(Throw) },
      'Dice were thrown for the first roll.',
    ),
    variant('roll-restated', { sequence: Sequence }, 'An effect changed the first roll before any of its dice.'),
    variant('roll-settled', { rollId: label('Its id.') }, 'The first roll is over.'),
  ],
  { description: 'One change to the table.' },
);
export type Change = Static<typeof Change>;

function withUnits(table: Table, keys: readonly string[], change: (unit: Fighter) => Partial<Fighter>): Table {
  return {
    ...table,
    units: table.units.map((each) => (keys.includes(each.key) ? { ...each, ...change(each) } : each)),
  };
}

function atClock(table: Table, clock: Clock, renewsCpCap: boolean = false): Table {
  const newRound = clock.round !== table.clock?.round;
  const newTurn = newRound || clock.turn !== table.clock.turn;
  return {
    ...table,
    clock,
    powers: [],
    players: newRound || renewsCpCap ? table.players.map((player) => ({ ...player, extraCp: 0 })) : table.players,
    units: table.units.map((each) => ({
      ...each,
      did: newTurn ? [] : each.did,
      used: each.used.filter(({ forGood }) => forGood),
    })),
  };
}

/** Folds one change, and consults no rule, so a log replays the same for ever. */
export function applyChange(table: Table, change: Change): Table {
  const [roll, ...queue] = table.rolls;
  switch (change.type) {
    case 'fielded':
      return { ...table, units: [...table.units.filter((each) => each.forceId !== change.forceId), ...change.units] };
    case 'goes-first':
      return { ...table, first: change.forceId };
    case 'phase-began':
      return atClock(table, change.clock, change.renewsCpCap);
    case 'battle-ended':
      return { ...table, over: true };
    case 'cp': {
      const players = table.players.map((each) =>
        each.forceId === change.forceId
          ? { ...each, cp: each.cp + change.by, extraCp: each.extraCp + (change.extra ? change.by : 0) }
          : each,
      );
      return { ...table, players };
    }
    case 'stratagem-used':
      return { ...table, uses: [...table.uses, change.use] };
    case 'did':
      return withUnits(table, change.units, ({ did }) => ({ did: [...new Set([...did, change.deed])] }));
    case 'placed':
      return withUnits(table, change.units, () => ({ place: change.place, aboard: change.aboard }));
    case 'shocked':
      return withUnits(table, change.units, () => ({ shocked: change.shocked }));
    case 'weapon-used':
      return withUnits(table, [change.unit], ({ used }) => ({ used: [...used, change.volley] }));
    case 'wounds':
      return withUnits(table, [change.unit], () => ({ woundsLeft: change.woundsLeft }));
    case 'casualty':
      return { ...table, casualties: [...table.casualties, change.casualty] };
    case 'casualty-struck':
      return { ...table, casualties: table.casualties.filter(({ casualtyId }) => casualtyId !== change.casualtyId) };
    case 'effect-began':
      return { ...table, effects: [...table.effects, change.effect] };
    case 'effect-ended':
      return { ...table, effects: table.effects.filter(({ effectId }) => effectId !== change.effectId) };
    case 'power':
      return { ...table, powers: [...(change.replaces ? table.powers.slice(0, -1) : table.powers), change.power] };
    case 'roll-called':
      return { ...table, rolls: [...table.rolls, change.roll] };
    case 'roll-restated':
      return roll ? { ...table, rolls: [{ ...roll, sequence: change.sequence }, ...queue] } : table;
    case 'thrown':
      if (!roll) return table;
      return {
        ...table,
        rolls: [{ ...roll, throws: [...roll.throws.slice(0, change.from), ...change.throws] }, ...queue],
      };
    case 'roll-settled': {
      if (!roll) return table;
      const diceThrown = roll.throws.reduce((sum, { dice }) => sum + dice.length, table.diceThrown);
      return { ...table, rolls: queue, settled: [...table.settled, roll], diceThrown };
    }
  }
}
