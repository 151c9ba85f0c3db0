import { Body, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { CardsPreview, CardsPreviews, CardsRuling } from '@warledger/contracts';
import { deposit, Ledger, Refusal, type Commit } from '@warledger/ledger';
import {
  accepted,
  Asking,
  Caller,
  Changes,
  Field,
  found,
  LeagueController,
  Leagues,
  Reads,
  Replays,
  type Receipt,
} from '@warledger/platform';
import { compare, forceView } from '../cards/views';
import { Forces } from '../force/forces';
import type { ForceInput, InputFields } from '../force/inputs';
import { rulingInputs, toForce } from '../force/reaction';
import type { ForceEvent, ForceState } from '../force/state';
import { Reason } from '../grants/grants.controller';
import { duringRefit } from '../requisitions/purchase';
import { ChoiceView, listChoices } from './choices';

const ruling = CardsRuling.properties;

class RulingForCards implements CardsRuling {
  @Field(ruling.battleId) battleId!: string;
  @Field(ruling.forces) forces!: CardsRuling['forces'];
  @Field(ruling.rules) rules!: CardsRuling['rules'];
  @Field(ruling.voided) voided!: boolean;
  @Field(ruling.sides) sides!: CardsRuling['sides'];
  @Field(ruling.result) result?: CardsRuling['result'];
  @Field(ruling.letStand) letStand!: string[];
}

class ChoiceRetraction {
  @Field(Type.Optional(Reason)) reason?: string;
  @Field(Type.Optional(ruling.letStand)) letStand?: string[];
  @Field(
    Type.Optional(
      Type.Integer({ minimum: 0, description: "A preview's position. It is refused if the force has moved on." }),
    ),
  )
  position?: number;
}

const Choices = Type.Object({ choices: Type.Array(ChoiceView) });

function retraction(
  caller: Caller,
  choiceId: string,
  { letStand = [], position }: ChoiceRetraction,
): InputFields<'Retract'> {
  const byOrganiser = caller.is('organiser');
  if (letStand.length > 0 && !byOrganiser)
    throw new Refusal('role-forbidden', 'Only an organiser can let a dependant stand');
  return { choiceId, byOrganiser, letStand, previewedAt: position };
}

@LeagueController('cards', 'Corrections')
export class CorrectionsController {
  constructor(
    private readonly forces: Forces,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
  ) {}

  @Get(':forceId/choices')
  @Replays('visitor', "List a force's honours, requisitions and grants, with what became of each", Choices)
  async choices(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<Static<typeof Choices>> {
    const listed = listChoices(await this.forces.readHistory(caller, forceId));
    const digests = caller.is('player') ? listed.flatMap(({ reasonDigest }) => reasonDigest ?? []) : [];
    const reasons = await this.ledger.vault.getMany(caller.league, digests);
    return {
      choices: listed.map(({ reasonDigest = '', ...choice }) => ({
        ...choice,
        reason: reasons.get(reasonDigest)?.text,
      })),
    };
  }

  @Post(':forceId/choices/:choiceId/retraction')
  @Changes(
    'player',
    'Retract an honour or requisition while nothing depends on it. An organiser can retract any choice',
  )
  retract(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('choiceId') choiceId: string,
    @Body() body: ChoiceRetraction,
  ): Promise<Receipt> {
    const deposits = body.reason === undefined ? [] : [deposit('reason', body.reason)];
    return this.forces.command(caller, forceId, choiceId, () => ({
      type: 'Retract',
      fields: { ...retraction(caller, choiceId, body), reasonDigest: deposits[0]?.digest },
      deposits,
    }));
  }

  @Post(':forceId/choices/:choiceId/retraction-preview')
  @Reads('player', 'Show what a retraction would do, and record nothing', CardsPreview)
  async previewRetraction(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('choiceId') choiceId: string,
    @Body() body: ChoiceRetraction,
  ): Promise<CardsPreview> {
    const { state } = await this.forces.read(caller, forceId);
    caller.mustControl({ memberId: state.memberId, name: state.books.name });
    const { version: rules } = await this.leagues.rules(caller.league);
    return this.preview(caller, { type: 'Retract', data: { ...retraction(caller, choiceId, body), forceId, rules } });
  }

  @Post('ruling-previews')
  @Reads('organiser', "Show what a ruling would do to each force's cards, and record nothing", CardsPreviews)
  async previewRuling(@Asking() caller: Caller, @Body() proposed: RulingForCards): Promise<CardsPreviews> {
    const { version } = await this.leagues.rules(caller.league);
    const { pack, houseRules } = proposed.rules;
    found(
      (pack === version.pack && proposed.rules.version === version.version && houseRules <= version.houseRules) ||
        undefined,
      'rules version',
    );
    const inputs = rulingInputs(proposed, caller.newId('ruling'));
    return { forces: await Promise.all(inputs.map((input) => this.preview(caller, input))) };
  }

  /** The same decision as the correction itself, without the append. */
  private async preview(caller: Caller, input: ForceInput): Promise<CardsPreview> {
    const { pack, rulebooks } = await this.leagues.rules(caller.league);
    const decided = await this.ledger.preview<ForceState>({ ...toForce(rulebooks, input), ...caller.sender() });
    const { state, position } = decided.before;
    found(state.forceId || undefined, 'force');
    accepted(state.refit && duringRefit(state.books.name, state.refit.requisition));
    const [before, after] = [forceView({ pack, state }), forceView({ pack, state: decided.after })];
    const { events } = decided.commit as Commit<ForceEvent>;
    const { dependants = [], brokenRules = [] } = events.find((event) => event.type === 'CardsCorrected')?.data ?? {};
    return {
      forceId: state.forceId,
      position,
      before,
      after,
      changes: compare(before, after),
      dependants,
      brokenRules,
      rpDebt: Math.max(0, -after.rp),
    };
  }
}
