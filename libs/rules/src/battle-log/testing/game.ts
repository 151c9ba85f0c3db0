import { applyChange, corePack, emptyTable, play, type Action, type FieldedUnit } from '..';
import { isRefused } from '../../refusal';

export const rifle = { name: 'Rifle', kind: 'ranged', attacks: 1, skill: 3, strength: 4, ap: 0, damage: 1 } as const;
export const blade = { ...rifle, name: 'Blade', kind: 'melee' } as const;

export function unit(key: string, models: number, wounds: number, more: Partial<FieldedUnit> = {}): FieldedUnit {
  const weapons = [rifle, blade].map((weapon) => ({ ...weapon, count: models }));
  return {
    key,
    name: key,
    keywords: ['INFANTRY'],
    leadership: 6,
    groups: [{ models, wounds, toughness: 4, save: 3 }],
    weapons,
    ...more,
  };
}

export const leader = (key: string, leads: string) => unit(key, 1, 5, { keywords: ['CHARACTER', 'INFANTRY'], leads });

/** Red against Blue, with Red first. Given no armies, it is still being set up. */
export function game(edition: string, red?: FieldedUnit[], blue: FieldedUnit[] = [unit('Foe', 10, 1)], cp = 0) {
  const pack = corePack(`core-${edition}`)!;
  let entry = 0;
  const attempt = (forceId: string, action: Action, dice?: Iterator<number>) =>
    play(pack, g.table, action, { forceId, entry: ++entry, names: { red: 'Red', blue: 'Blue' }, dice });
  const side = (forceId: string) => {
    const act = (action: Action, ...throws: number[][]): string => {
      const played = attempt(forceId, action);
      if (isRefused(played)) throw new Error(played.refused.detail);
      g.table = played.changes.reduce(applyChange, g.table);
      return [...played.says, ...throws.map((dice) => act({ type: 'throw', dice }))].join(' ');
    };
    const refusal = (action: Action) => {
      const played = attempt(forceId, action);
      return isRefused(played) ? played.refused : undefined;
    };
    return Object.assign(act, {
      refusal,
      refused: (action: Action) => refusal(action)?.code,
      throws: (...dice: number[]) => act({ type: 'throw', dice }),
    });
  };
  const g = {
    pack,
    attempt,
    table: emptyTable(['red', 'blue'].map((forceId) => ({ forceId, cp }))),
    red: side('red'),
    blue: side('blue'),
    unit: (key: string) => g.table.units.find((each) => each.key === key)!,
    wounds: (key: string) => g.unit(key).woundsLeft.flat(),
    cp: () => g.table.players.map((player) => player.cp),
    next: () => side(g.table.clock?.turn ?? 'red')({ type: 'next-phase' }),
    to(phase: string, turn = 'red') {
      do g.next();
      while (g.table.clock!.phase !== phase || g.table.clock!.turn !== turn);
      return g;
    },
  };
  if (red) {
    g.red({ type: 'field', units: red });
    g.blue({ type: 'field', units: blue });
    g.red({ type: 'first-turn', first: 'red' });
  }
  return g;
}
