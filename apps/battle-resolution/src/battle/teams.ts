import type { FiledSide } from '@warledger/rules';
import { opposingPoints, sameTeam, teamsOf, type Fighter } from '@warledger/rules/teams';
import { sideOf, type Battle, type Side } from './state';

/** The forces, and then the guests. */
export function fightersOf({ sides, guests = [] }: Battle): (Fighter & { readonly guest?: true })[] {
  const fighter = (forceId: string, team?: number): Fighter => ({ forceId, ...(team && { team }) });
  return [
    ...sides.map(({ forceId, team }) => fighter(forceId, team)),
    ...guests.map(({ guestId, team }) => ({ ...fighter(guestId, team), guest: true as const })),
  ];
}

/** Whether any of these forces is this one, or its ally. */
export function sidesWith(battle: Battle, forceId: string, forceIds: readonly string[]): boolean {
  return forceIds.some((each) => sameTeam(sideOf(battle, each), sideOf(battle, forceId)));
}

export function enemiesOf(battle: Battle, forceId: string): Side[] {
  return battle.sides.filter((side) => !sameTeam(side, sideOf(battle, forceId)));
}

/** Every force of the league is on one team, so there is nobody to confirm its word. */
export function facesOnlyGuests({ sides }: Battle): boolean {
  return teamsOf(sides).length === 1;
}

/** The Crusade points that a side is measured against, once every other army is known. A guest has none. */
export function pointsAgainst(
  battle: Battle,
  own: Side,
  armyOf: (side: Side) => FiledSide | undefined,
): number | undefined {
  const pointsOf = (forceId: string): number | undefined => armyOf(sideOf(battle, forceId))?.crusadePoints;
  const fighters = fightersOf(battle).map((each) => ({
    ...each,
    crusadePoints: each.guest ? 0 : pointsOf(each.forceId),
  }));
  return opposingPoints(own, fighters);
}
