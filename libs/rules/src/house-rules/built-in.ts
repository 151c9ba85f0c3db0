import { crusade10e } from '../crusade/crusade-10e';
import type { CrusadePack } from '../crusade/pack/pack';

/** Every version of every Crusade pack, oldest first. Leagues are pinned to these, so none is ever changed or dropped. */
export const CRUSADE_PACKS: readonly CrusadePack[] = [crusade10e];

/** The latest version, unless one is named. */
export function builtInPack(id: string, version?: number): CrusadePack | undefined {
  return CRUSADE_PACKS.findLast((pack) => pack.id === id && pack.version === (version ?? pack.version));
}
