import { Body, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { BattleScores, battleText, id, ReportCheck, SideResult, StatedReport, time } from '@warledger/contracts';
import { Asking, Caller, Changes, Creates, Field, LeagueController, Reads, receiptOf } from '@warledger/platform';
import type { Receipt } from '@warledger/platform';
import { exact, flag, label, whole } from '@warledger/rules';
import { actingForce, Battles } from '../battle/battles';
import { ForOneSide } from '../battle/for-one-side';
import { DryRun } from './dry-run';
import { Filings, type BattleRequest, type SideRequest } from './filings';

const PlayedAt = Type.Optional(time('When it was played. Now, unless stated. The first report settles it.'));

const Guest = exact(
  { name: battleText('What to call them. It is kept out of the log.', 80), faction: battleText('Their faction.', 80) },
  'A player with no account, in place of a forceId.',
);

const Combatants = Type.Array(
  exact(
    {
      forceId: Type.Optional(id('the force')),
      guest: Type.Optional(Guest),
      team: SideResult.properties.team,
      vp: Type.Optional(whole('Its final score. Allies share one, so it can be given for any of them.')),
      won: BattleScores.items.properties.won,
      report: Type.Optional(StatedReport),
    },
    'A force or a guest, with its score and its report once the battle has been played.',
  ),
  { minItems: 2, maxItems: 16, description: 'The forces. A player reports their own side; an organiser, any.' },
);

class NewBattle implements BattleRequest {
  @Field(label("The battle size's id.")) size!: string;
  @Field(Type.Optional(label("The mission's id."))) mission?: string;
  @Field(flag('It is a skirmish.')) skirmish?: boolean;
  @Field(PlayedAt) playedAt?: string;
  @Field(Combatants) forces!: BattleRequest['forces'];
}

class NewSide implements SideRequest {
  @Field(ForOneSide) forceId?: string;
  @Field(StatedReport) report!: SideRequest['report'];
  @Field(Type.Optional(BattleScores)) scores?: SideRequest['scores'];
  @Field(PlayedAt) playedAt?: string;
}

class GivenScores {
  @Field(ForOneSide) forceId?: string;
  @Field(BattleScores) scores!: NonNullable<SideRequest['scores']>;
  @Field(PlayedAt) playedAt?: string;
}

class Attestation {
  @Field(id('the report whose dice you saw')) reportId!: string;
}

@LeagueController('battles', 'Battles')
export class ReportsController {
  constructor(
    private readonly battles: Battles,
    private readonly filings: Filings,
    private readonly dryRun: DryRun,
  ) {}

  @Post()
  @Creates('player', 'Report a battle or, with no scores, open one before the game')
  async open(@Asking() caller: Caller, @Body() body: NewBattle): Promise<Receipt> {
    return receiptOf(await this.battles.record(caller, () => this.filings.newBattle(caller, body)));
  }

  @Post('dry-run')
  @Reads('player', 'Try the report of a new battle, and record nothing', ReportCheck)
  tryBattle(@Asking() caller: Caller, @Body() body: NewBattle): Promise<ReportCheck> {
    return this.dryRun.check(caller, () => this.filings.newBattle(caller, body));
  }

  @Post(':battleId/sides')
  @Creates('player', 'File a side. The same scores confirm the result, and different ones open a dispute')
  file(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: NewSide): Promise<Receipt> {
    return this.battles.run(caller, battleId, (scene) => this.filings.side(caller, scene, body));
  }

  @Post(':battleId/sides/dry-run')
  @Reads('player', "Try a side's report, and record nothing", ReportCheck)
  trySide(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: NewSide): Promise<ReportCheck> {
    return this.dryRun.check(caller, () =>
      this.battles.order(caller, battleId, (scene) => this.filings.side(caller, scene, body)),
    );
  }

  @Post(':battleId/scores')
  @Changes('player', 'Give the scores of a battle that is on record, with no report of an army')
  score(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: GivenScores): Promise<Receipt> {
    const { scores, playedAt } = body;
    return this.battles.run(caller, battleId, (scene) => {
      const { by, policy } = scene;
      const named = body.forceId ?? by.forceIds[0];
      const forceId = named && actingForce(caller, scene, named).forceId;
      return {
        type: 'GiveScores',
        data: { forceId, scores, playedAt, disputeId: caller.newId('dispute'), by, policy },
      };
    });
  }

  @Post(':battleId/confirmation')
  @Changes('player', 'Confirm the result that the other side reported')
  confirm(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Receipt> {
    return this.battles.run(caller, battleId, ({ by }) => ({ type: 'ConfirmResult', data: { by } }));
  }

  @Post(':battleId/attestations')
  @Changes('player', "Vouch for the dice in your opponent's report, which files it")
  witness(@Asking() caller: Caller, @Param('battleId') battleId: string, @Body() body: Attestation): Promise<Receipt> {
    return this.battles.run(caller, battleId, ({ by, policy }) => ({
      type: 'WitnessRolls',
      data: { reportId: body.reportId, by, policy },
    }));
  }
}
