import { Injectable } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, time, type DomainEvent } from '@warledger/contracts';
import { Ledger, put, type Projection } from '@warledger/ledger';
import { Field, found, houseRulesFacts, Leagues, type Caller } from '@warledger/platform';
import { builtInPack, type CrusadePack, type HouseRules, type RulesVersion } from '@warledger/rules';

export const VersionNumber = (description: string): ReturnType<typeof Type.Integer> =>
  Type.Integer({ minimum: 0, maximum: 1_000_000, description });

export class RulesChoice {
  @Field(Type.Optional(VersionNumber('A version of the house rules. 0 means none.'))) version?: number;
}

export const HouseRulesVersion = Type.Object(
  {
    version: Type.Integer(),
    eventId: Type.String(),
    at: time('When it took effect.'),
    actor: Type.Object({ memberId: Type.Optional(id('the organiser')) }),
    changes: Type.Array(Type.String(), { description: 'How it differs from the version before.' }),
  },
  { title: 'HouseRulesVersion' },
);
export type HouseRulesVersion = Static<typeof HouseRulesVersion>;

export const houseRulesVersions: Projection<HouseRulesVersion & { position: number }, DomainEvent> = {
  name: 'house-rules-versions',
  version: 1,
  indexes: [{ position: 1 }],
  project({ id: eventId, type, data, commit: { at, actor, position } }) {
    if (type !== 'HouseRulesChanged') return [];
    const { rules, changes } = data;
    const version = rules.houseRules;
    return [put(String(version), { version, eventId, at, actor: { memberId: actor.memberId }, changes, position })];
  },
};

export interface Edition {
  readonly rules: RulesVersion;
  readonly pack: CrusadePack;
  readonly overrides: HouseRules;
}

/** A league's rules, version by version, as far as the moment that a caller asks about. */
@Injectable()
export class Editions {
  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  /** The latest first. */
  async versions({ league, asOf }: Caller, limit?: number): Promise<HouseRulesVersion[]> {
    const where = asOf === undefined ? {} : { position: { $lte: asOf } };
    const versions = await this.ledger.read(houseRulesVersions).find(league, { where, sort: { position: -1 }, limit });
    return versions.map(({ position, ...version }) => version);
  }

  /** The one in force, unless a version is named. */
  async edition(caller: Caller, wanted?: number): Promise<Edition> {
    const version = wanted ?? (await this.versions(caller, 1))[0]?.version ?? 0;
    if (version > 0) {
      const facts = await this.ledger.read(houseRulesFacts).get(caller.league, String(version));
      const { rules, pack, overrides } = found(facts, 'rules version');
      return { rules, pack, overrides };
    }
    const rules = { ...(await this.leagues.get(caller.league)).rules, houseRules: 0 };
    return { rules, pack: found(builtInPack(rules.pack, rules.version), 'pack'), overrides: {} };
  }
}
