import { CrusadePack } from '../crusade/pack/pack';
import { packFaults, type PackFault } from './check-pack';
import type { RulesFault, RulesPath } from './faults';
import { Merge } from './merge';
import type { Fields, HouseRules } from './schema';

function isWritten(houseRules: HouseRules, path: RulesPath): boolean {
  return path.reduce<unknown>((value, step) => (value as Fields | undefined)?.[step], houseRules) !== undefined;
}

/** The pack with house rules, which must fit their schema, laid on it. Each fault's path leads into the house rules. */
export function applyHouseRules(
  base: CrusadePack,
  houseRules: HouseRules,
): { readonly pack: CrusadePack } | { readonly faults: readonly RulesFault[] } {
  const merge = new Merge();
  const pack = merge.fields(CrusadePack, base, houseRules, []) as CrusadePack;
  if (merge.faults.length > 0) return { faults: merge.faults };

  const blame = ({ path, against = path, detail }: PackFault): RulesFault => {
    const origins = [path, against].map((each) => merge.originOf(pack, each)).filter((each) => each !== undefined);
    return { path: origins.find((each) => isWritten(houseRules, each)) ?? origins[0] ?? path.slice(0, 1), detail };
  };
  const faults = packFaults(pack).map(blame);
  return faults.length > 0 ? { faults } : { pack };
}
