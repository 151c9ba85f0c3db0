import type { EventData, EventNamed } from '@warledger/contracts';
import { canonicalJson, type Decider } from '@warledger/ledger';
import { applyHouseRules, comparePacks, refuse } from '@warledger/rules';
import type { CrusadePack, HouseRules, RulesVersion } from '@warledger/rules';

export interface SetHouseRules {
  readonly type: 'SetHouseRules';
  readonly data: {
    /** The built-in pack that they are laid on. */
    readonly base: RulesVersion;
    readonly overrides: HouseRules;
    /** The version that the organiser was editing. */
    readonly basedOn?: number;
  };
}

export interface InForce {
  readonly version: number;
  readonly latest?: EventData<'HouseRulesChanged'>;
}

const MAX_VERSIONS = 200;

/** Its rules are the built-in pack. Each upload stands alone: it is laid on that, and not on the version before. */
export const houseRulesDecider: Decider<CrusadePack, InForce, SetHouseRules, EventNamed<'HouseRulesChanged'>> = {
  kind: 'house-rules',
  initial: { version: 0 },
  evolve: (_state, { data }) => ({ version: data.rules.houseRules, latest: data }),
  decide(builtIn, { version, latest }, { data: { base, overrides, basedOn = version } }) {
    if (canonicalJson(overrides) === canonicalJson(latest?.overrides ?? {})) return [];
    if (basedOn !== version) {
      return refuse('house-rules-conflict', `You edited version ${basedOn}, but version ${version} is now in force.`);
    }
    if (version >= MAX_VERSIONS) {
      return refuse('too-many-house-rules', `A league can have ${MAX_VERSIONS} versions of its house rules.`);
    }
    const applied = applyHouseRules(builtIn, overrides);
    if ('faults' in applied) return refuse('invalid-house-rules', applied.faults.map(({ detail }) => detail).join(' '));
    const { pack } = applied;
    const rules = { ...base, houseRules: version + 1 };
    const changes = comparePacks(latest?.pack ?? builtIn, pack);
    return [{ type: 'HouseRulesChanged', data: { rules, pack, overrides, changes } }];
  },
};
