import type { MissionPack } from '../pack/pack';
import { matched10e, matched11e, openScorecard } from './entered-vp';
import { nephilim9e } from './nephilim-9e';

export { matched10e, matched11e, nephilim9e, openScorecard };

/** Every version of every mission pack, oldest first. Games are pinned to these, so none is changed or dropped. */
export const MISSION_PACKS: readonly MissionPack[] = [nephilim9e, matched10e, matched11e, openScorecard];

/** The latest version, unless one is named. */
export function builtInMissionPack(id: string, version?: number): MissionPack | undefined {
  return MISSION_PACKS.findLast((pack) => pack.id === id && pack.version === (version ?? pack.version));
}
