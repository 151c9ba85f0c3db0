import { findEntry, findNamed, type CrusadePack, type Honour } from '@warledger/rules';

export interface Described {
  readonly name: string;
  readonly kind?: string;
  readonly summary?: string;
}

export const allTraits = (pack: CrusadePack): CrusadePack['traitTables'][number]['traits'] =>
  pack.traitTables.flatMap(({ traits }) => traits);

export function describeModifications(pack: CrusadePack, names: readonly string[]): string {
  return names.flatMap((name) => findNamed(pack.weaponModifications, name)?.summary ?? []).join(' ');
}

/** An honour that the pack does not know, as from an import, has no summary. */
export function describeHonour(
  pack: CrusadePack,
  { category, name, modifications = [], tier, weapon, grantedBy }: Honour,
): Described {
  switch (category) {
    case 'trait':
      return { name, kind: 'Battle Trait', summary: findNamed(allTraits(pack), name)?.summary };
    case 'weapon':
      return {
        name: modifications.length > 0 ? `${name}: ${modifications.join(', ')}` : name,
        kind: 'Weapon Modifications',
        summary: describeModifications(pack, modifications),
      };
    case 'relic':
      return {
        name: weapon ? `${name} (${weapon})` : name,
        kind: `${findEntry(pack.relicTiers, tier ?? '')?.name ?? 'Crusade'} Relic`,
        summary: findNamed(pack.relics, name)?.summary,
      };
    case 'veteran':
      return {
        name,
        kind: grantedBy ? `From ${grantedBy}` : 'Veteran honour',
        summary: findNamed(
          pack.veteranPaths.flatMap(({ honours }) => honours),
          name,
        )?.summary,
      };
    default:
      return { name };
  }
}
