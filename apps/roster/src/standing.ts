import type { CrusadePack, RulesVersion } from '@warledger/rules';

/** The rules in force for a request, and whether an organiser makes it. */
export interface Standing {
  readonly pack: CrusadePack;
  readonly rules: RulesVersion;
  readonly byOrganiser: boolean;
}
