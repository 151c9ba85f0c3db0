import { CORE_PACKS } from '../battle-log/packs';
import { heresy3e } from '../heresy/pack';
import { CRUSADE_PACKS } from '../house-rules/built-in';
import { MISSION_PACKS } from '../matched-play/built-in';

export const PACK_KINDS = ['crusade', 'missions', 'core'] as const;
export type PackKind = (typeof PACK_KINDS)[number];

/** What every kind of pack has. */
export interface NamedPack {
  readonly id: string;
  readonly version: number;
  readonly name: string;
}

/** Every version of every built-in pack, oldest first. Battles are pinned to these, so none is changed or dropped. */
const BUILT_IN: Readonly<Record<PackKind, readonly NamedPack[]>> = {
  crusade: CRUSADE_PACKS,
  missions: MISSION_PACKS,
  core: [...CORE_PACKS, heresy3e],
};

export function listPacks(): (NamedPack & { readonly kind: PackKind })[] {
  return PACK_KINDS.flatMap((kind) => BUILT_IN[kind].map(({ id, version, name }) => ({ id, version, name, kind })));
}

/** A built-in pack of any kind: its latest version, unless one is named. */
export function findPack(id: string, version?: number): NamedPack | undefined {
  const packs = Object.values(BUILT_IN).flat();
  return packs.findLast((pack) => pack.id === id && pack.version === (version ?? pack.version));
}
