import { nameKey } from '../../crusade/names';
import { CASUALTY } from '../pack/fact';
import type { Cause, Phase } from '../pack/parts';
import { allKeywords, unitNamed, type Army } from './army';
import type { Board } from './board';
import { emptyTransports } from './check-army';
import { SETUP, type Tick } from './clock';
import { keywordsOfFactions } from './picks';
import { other, type Casualty, type Side } from './statement';

/** A casualty, filled in from the armies' lists. */
export interface Loss extends Omit<Casualty, 'by'> {
  readonly key: string;
  readonly tick: Tick;
  readonly models: number;
  readonly wounds: number;
  readonly keywords: string[];
  /** Absent when no enemy unit did it. */
  readonly by: { readonly unit: string; readonly keywords: string[] } | undefined;
}

/** The causes that are always an enemy unit's doing, and their usual phase. */
const ATTACKS: Partial<Record<Cause, Phase>> = { ranged: 'shooting', melee: 'fight', psychic: 'psychic' };

function keywordsIn(board: Board, army: Army | undefined): (name?: string, stated?: readonly string[]) => string[] {
  const unlisted = keywordsOfFactions(board.pack, army);
  return (name, stated = []) => {
    const unit = unitNamed(army, name);
    return [...stated, ...(unit ? allKeywords(unit) : unlisted)];
  };
}

function fillIn(board: Board, side: Side): Loss[] {
  const [army, enemy] = [board.game.armies[side], board.game.armies[other(side)]];
  const [ownKeywords, enemyKeywords] = [keywordsIn(board, army), keywordsIn(board, enemy)];
  const unset = emptyTransports(army, board.game.reserves[side]).map(({ name }) => ({
    key: `${side}:reserves:${nameKey(name)}`,
    tick: SETUP,
    casualty: { unit: name, cause: 'other' } satisfies Casualty,
  }));
  const stated = board.all(side, CASUALTY).map(({ key, tick, value }) => ({ key, tick, casualty: value as Casualty }));
  const records: { key: string; tick: Tick; casualty: Casualty }[] = [...unset, ...stated];
  const thinned = new Map<string, number>();
  for (const { unit, survives, returned, models = 1 } of records.map(({ casualty }) => casualty)) {
    if (survives && !returned) thinned.set(nameKey(unit), (thinned.get(nameKey(unit)) ?? 0) + models);
  }

  return records.map(({ key, tick, casualty }) => {
    const { by, cause, survives } = casualty;
    const unit = unitNamed(army, casualty.unit);
    const lostBefore = thinned.get(nameKey(casualty.unit)) ?? 0;
    return {
      ...casualty,
      key,
      tick,
      models: casualty.models ?? (survives ? 1 : Math.max(1, (unit?.models ?? casualty.strength ?? 1) - lostBefore)),
      wounds: casualty.wounds ?? unit?.wounds ?? 1,
      points: casualty.points ?? unit?.points,
      strength: casualty.strength ?? unit?.models ?? casualty.models,
      phase: casualty.phase ?? ATTACKS[cause],
      keywords: ownKeywords(casualty.unit, casualty.keywords),
      by:
        (by ?? ATTACKS[cause]) ? { unit: by?.unit ?? '', keywords: enemyKeywords(by?.unit, by?.keywords) } : undefined,
    };
  });
}

const filledIn = new WeakMap<Board, readonly [Loss[], Loss[]]>();

export function lossesOf(board: Board, side: Side): Loss[] {
  const both = filledIn.get(board) ?? [fillIn(board, 0), fillIn(board, 1)];
  filledIn.set(board, both);
  return both[side];
}
