import { Body, Param, Put } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { order } from '@warledger/ledger';
import { Asking, Caller, CampaignPlans, Changes, Commands, Field, found } from '@warledger/platform';
import { LeagueController, Leagues, type Receipt } from '@warledger/platform';
import { Forces } from '../forces/forces';
import { allegianceDecider } from './allegiance.decider';

class AllianceChoice {
  @Field(Type.Optional(id('the alliance. Without one, the force leaves its own'))) allianceId?: string;
  @Field(Type.Optional(time('For an organiser: battles played from then on change sides too.'))) since?: string;
}

@LeagueController('forces/:forceId/alliance', 'Campaigns')
export class AlliancesController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly forces: Forces,
    private readonly plans: CampaignPlans,
  ) {}

  @Put()
  @Changes('player', "Choose a force's alliance. An organiser's choice overrides its player's")
  ally(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() { allianceId, since }: AllianceChoice,
  ): Promise<Receipt> {
    return this.commands.run(caller, async () => {
      const { seasonId, memberId } = await this.forces.controlled(caller, forceId);
      await this.leagues.openSeason(caller.league, seasonId);
      const { alliances } = await this.plans.get(caller.league, seasonId);
      const chosen = alliances.find((each) => each.allianceId === allianceId);
      const data = {
        forceId,
        seasonId,
        since,
        ...(allianceId && { allianceId, allianceName: found(chosen, 'alliance').name }),
        ...(allianceId && memberId !== caller.memberId && { assigned: true }),
        byOrganiser: caller.is('organiser'),
        alliances: alliances.map((each) => each.allianceId),
      };
      return order(allegianceDecider, { id: forceId, rules: undefined, input: { type: 'AllyForce', data } });
    });
  }
}
