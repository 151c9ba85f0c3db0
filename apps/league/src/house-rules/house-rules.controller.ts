import { Body, Get, Post, Put, Query } from '@nestjs/common';
import { Type, type Static, type TObject } from '@sinclair/typebox';
import { Ledger, order, type Order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Field, LeagueController } from '@warledger/platform';
import { Reads, Receipt, receiptOf, Replays, TakesFile } from '@warledger/platform';
import { HouseRules, packWarnings, RulesVersion, type CrusadePack } from '@warledger/rules';
import { houseRulesDecider, type InForce } from './house-rules.decider';
import { readHouseRules } from './read-house-rules';
import { PackView } from './rules.controller';
import { Editions, HouseRulesVersion, RulesChoice, VersionNumber } from './versions';

const FILE = 'All of the house rules, as YAML or JSON in the shape of HouseRules.';

class HouseRulesEdit {
  @Field(Type.Optional(VersionNumber('The version that was edited. It is refused if another has followed.')))
  basedOn?: number;
}

const outcome = {
  version: Type.Integer({ description: 'The version in force afterwards.' }),
  changed: Type.Boolean({ description: 'False if the league already has these house rules.' }),
  changes: HouseRulesVersion.properties.changes,
  warnings: Type.Array(Type.String()),
};
const HouseRulesReceipt = Type.Object({ ...Receipt.properties, ...outcome }, { title: 'HouseRulesReceipt' });
const HouseRulesPreview = Type.Object({ ...outcome, pack: PackView }, { title: 'HouseRulesPreview' });

const LeagueHouseRules = Type.Object(
  {
    rules: RulesVersion,
    overrides: { ...HouseRules, title: 'HouseRules' },
    versions: Type.Array(HouseRulesVersion, { description: 'The latest first.' }),
  },
  { title: 'LeagueHouseRules' },
);

function outcomeOf({ version, latest }: InForce, changed: boolean): Static<TObject<typeof outcome>> {
  const changes = changed ? (latest?.changes ?? []) : [];
  return { version, changed, changes, warnings: latest ? packWarnings(latest.pack) : [] };
}

@LeagueController('house-rules', 'Rules')
export class HouseRulesController {
  constructor(
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly editions: Editions,
  ) {}

  @Get()
  @Replays('visitor', 'Show the house rules as the organiser wrote them, and list their versions', LeagueHouseRules)
  async show(@Asking() caller: Caller, @Query() { version }: RulesChoice): Promise<Static<typeof LeagueHouseRules>> {
    const versions = await this.editions.versions(caller);
    const { rules, overrides } = await this.editions.edition(caller, version ?? versions[0]?.version ?? 0);
    return { rules, overrides, versions };
  }

  @Put()
  @TakesFile(FILE)
  @Changes('organiser', 'Set the house rules. Past battles keep the version that they had', HouseRulesReceipt)
  async set(
    @Asking() caller: Caller,
    @Query() { basedOn }: HouseRulesEdit,
    @Body() file?: Buffer,
  ): Promise<Static<typeof HouseRulesReceipt>> {
    const commit = await this.commands.commit(caller, () => this.orderFor(caller, file, basedOn));
    const { state } = await this.ledger.stateOf(houseRulesDecider, caller.league, caller.league, commit.position);
    return { ...receiptOf(commit), ...outcomeOf(state, commit.events.length > 0) };
  }

  @Post('preview')
  @TakesFile(FILE)
  @Reads('organiser', 'Check house rules and show what they would change, recording nothing', HouseRulesPreview)
  async preview(@Asking() caller: Caller, @Body() file?: Buffer): Promise<Static<typeof HouseRulesPreview>> {
    const asked = await this.orderFor(caller, file);
    const { commit, after } = await this.ledger.preview<InForce>({ ...asked, ...caller.sender() });
    return { ...outcomeOf(after, commit.events.length > 0), pack: after.latest?.pack ?? (asked.rules as CrusadePack) };
  }

  private async orderFor(caller: Caller, file: Buffer | undefined, basedOn?: number): Promise<Order> {
    const { rules: base, pack } = await this.editions.edition(caller, 0);
    const data = { base, overrides: readHouseRules(pack, file), basedOn };
    return order(houseRulesDecider, { id: caller.league, rules: pack, input: { type: 'SetHouseRules', data } });
  }
}
