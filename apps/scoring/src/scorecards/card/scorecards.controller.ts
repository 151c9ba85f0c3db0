import { Body, Delete, Param, Post } from '@nestjs/common';
import { Type } from '@sinclair/typebox';
import { id, MissionPackId } from '@warledger/contracts';
import { deposit } from '@warledger/ledger';
import { Asking, Caller, Changes, Creates, Field, LeagueController, Leagues, receiptOf } from '@warledger/platform';
import type { Receipt } from '@warledger/platform';
import { labels, whole } from '@warledger/rules';
import { Step } from '@warledger/rules/matched-play';
import { KnownBattles } from '../battles/battles';
import { Scorecards } from './scorecards';
import { Steps } from './steps';

class NewScorecard {
  @Field(id('the battle')) battleId!: string;
  @Field(MissionPackId) pack!: string;
  @Field(Type.Optional(whole("The pack's version. Without it, the latest.", 1))) version?: number;
}

class ScorecardStep {
  @Field(Step) step!: Step;
  @Field(Type.Optional(labels('For an army from an Order of Battle: its units. Without it, all.'))) fielded?: string[];
}

const Totals = Type.Array(whole('VP.'), {
  minItems: 2,
  maxItems: 2,
  description: 'The totals that you saw. It is refused if they have moved.',
});

class ScorecardClosing {
  @Field(Type.Optional(Totals)) totals?: number[];
}

class ScorecardReopening {
  @Field(Type.String({ pattern: '\\S', maxLength: 2_000, description: 'Why.' })) reason!: string;
}

@LeagueController('scorecards', 'Scorecards')
export class ScorecardsController {
  constructor(
    private readonly scorecards: Scorecards,
    private readonly steps: Steps,
    private readonly battles: KnownBattles,
    private readonly leagues: Leagues,
  ) {}

  @Post()
  @Creates('player', "Open a battle's scorecard, whose id is the battle's")
  async open(@Asking() caller: Caller, @Body() { battleId, pack, version }: NewScorecard): Promise<Receipt> {
    return receiptOf(await this.scorecards.open(caller, battleId, pack, version));
  }

  @Post(':battleId/steps')
  @Changes('player', 'Enter a step of the game. Picks and secret facts stay sealed until both are in')
  async step(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() { step, fielded }: ScorecardStep,
  ): Promise<Receipt> {
    return receiptOf(
      await this.scorecards.commit(caller, battleId, (scene) => this.steps.intend(scene, step, fielded)),
    );
  }

  @Post(':battleId/close')
  @Changes('player', "Close the scorecard, and so propose the battle's result or, after a correction, amend it")
  async close(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() { totals }: ScorecardClosing,
  ): Promise<Receipt> {
    const commit = await this.scorecards.commit(caller, battleId, async ({ league, battle, by }) => {
      const { maxVp } = (await this.leagues.rules(league)).rulebooks(battle.rules).scoring;
      const losses = await this.battles.losses(league, battleId);
      return { type: 'CloseScorecard', data: { losses, maxVp, totals, by } };
    });
    return receiptOf(commit);
  }

  @Post(':battleId/reopen')
  @Changes('organiser', 'Reopen a closed scorecard to correct it')
  async reopen(
    @Asking() caller: Caller,
    @Param('battleId') battleId: string,
    @Body() body: ScorecardReopening,
  ): Promise<Receipt> {
    const reason = deposit('reason', body.reason);
    const commit = await this.scorecards.commit(caller, battleId, ({ by }) => ({
      type: 'ReopenScorecard',
      data: { reasonDigest: reason.digest, by },
      deposits: [reason],
    }));
    return receiptOf(commit);
  }

  @Delete(':battleId')
  @Changes('player', 'Discard a scorecard that was never closed')
  async discard(@Asking() caller: Caller, @Param('battleId') battleId: string): Promise<Receipt> {
    return receiptOf(
      await this.scorecards.commit(caller, battleId, ({ by }) => ({ type: 'DiscardScorecard', data: { by } })),
    );
  }
}
