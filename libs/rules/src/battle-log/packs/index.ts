import { tenth } from './core-10e';
import { eleventh } from './core-11e';
import { ninth } from './core-9e';
import type { CorePack } from './pack';

export * from './pack';

/** Every version of every edition, oldest first. */
export const CORE_PACKS: readonly CorePack[] = [ninth, tenth, eleventh];

export function corePack(id: string, version?: number): CorePack | undefined {
  return CORE_PACKS.findLast((pack) => pack.id === id && pack.version === (version ?? pack.version));
}
