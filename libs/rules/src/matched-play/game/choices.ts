import type { Fact, Option } from '../pack/fact';
import type { Marker } from '../pack/mission';
import { passes, allKeywords, unitIs, WARLORD, type ArmyUnit } from './army';
import type { Board } from './board';
import type { Tick } from './clock';
import { zoneOf } from './game';
import { distanceToEdge, isAt } from './geometry';
import { other, type Side } from './statement';

export const markerName = ({ id, label }: Marker): string => `Marker ${label ? `${id} (${label})` : id}`;

/** The markers on the battlefield that are where a fact wants them. */
export function markersFor(board: Board, side: Side, fact: Fact, tick: Tick): Marker[] {
  const own = zoneOf(board.game, side);
  const outline = board.mission?.map?.zones?.[own];
  const farEnough = (marker: Marker): boolean =>
    !fact.beyond || (marker.zone !== own && (!outline || distanceToEdge(marker, outline) > fact.beyond));
  return board.markers(tick).filter((marker) => isAt(marker, own, fact) && farEnough(marker));
}

/** The units that a fact may name, or nothing for an army without a list. */
export function unitsFor({ game }: Board, side: Side, { units: wanted = {}, max = 1 }: Fact): ArmyUnit[] | undefined {
  const { units } = game.armies[wanted.own ? side : other(side)] ?? {};
  if (!units?.length) return undefined;
  const preferred = units.filter((unit) => unitIs(unit, ...(wanted.prefer ?? [])));
  if (preferred.length > 0) return preferred;
  const fitting = units.filter((unit) => passes(allKeywords(unit), wanted.keywords));
  if (!wanted.costliest) return fitting;
  const warlords = wanted.warlord ? fitting.filter((unit) => unitIs(unit, WARLORD)) : [];
  const rest = fitting.filter((unit) => !warlords.includes(unit)).sort((a, b) => b.points - a.points);
  const least = rest[max - warlords.length - 1]?.points ?? 0;
  return [...warlords, ...rest.filter(({ points }) => points >= least)];
}

/** What a fact that names things may name, before counting what was named already. */
export function optionsFor(board: Board, side: Side, fact: Fact, tick: Tick): Option[] | undefined {
  if (fact.type === 'units') return unitsFor(board, side, fact)?.map(({ name }) => ({ id: name, name }));
  const markers = fact.type === 'markers' ? markersFor(board, side, fact, tick) : undefined;
  const options = markers?.map((marker) => ({ id: marker.id, name: markerName(marker) })) ?? fact.options;
  if (!fact.within) return options;
  // What is cleared must have stood before this moment.
  const clears = board.pack.facts?.some(({ clearedBy }) => clearedBy === fact.id);
  const { names } = board.standing(side, fact.within, clears ? tick - 1 : tick);
  return options?.filter(({ id }) => names.has(id));
}
