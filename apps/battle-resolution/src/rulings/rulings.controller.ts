import { Body, Headers, HttpCode, Post } from '@nestjs/common';
import { PREVIEWED_AT_HEADER, STALE_PREVIEW, type EventData, type ProposedRuling } from '@warledger/contracts';
import { deposit, Ledger, Refusal, type Commit } from '@warledger/ledger';
import { Allow, Asking, Caller, found, InternalController, type Receipt } from '@warledger/platform';
import { actingForce, Battles, type Intent, type Scene } from '../battle/battles';
import type { Happening } from '../battle/state';
import { Cards } from '../cards/cards';

/** The gateway serves rulings to organisers, because it alone can gather a preview from every service. */
@InternalController('rulings')
export class RulingsController {
  constructor(
    private readonly battles: Battles,
    private readonly ledger: Ledger,
    private readonly cards: Cards,
  ) {}

  /** `position` is that of the battle's latest commit. */
  @Post('preview')
  @Allow('gateway')
  @HttpCode(200)
  async preview(
    @Asking() caller: Caller,
    @Body() proposed: ProposedRuling,
  ): Promise<{ ruling: EventData<'RulingMade'>; position: number }> {
    const order = await this.battles.order(caller, proposed.battleId, (scene) => this.intend(caller, scene, proposed));
    const { commit, before } = await this.ledger.preview({ ...order, ...caller.sender() });
    const made = (commit as Commit<Happening>).events.find((event) => event.type === 'RulingMade');
    return { ruling: found(made, 'ruling').data, position: before.position };
  }

  /** Without the header, it only gives a retry its first answer. */
  @Post()
  @Allow('gateway')
  rule(
    @Asking() caller: Caller,
    @Body() proposed: ProposedRuling,
    @Headers(PREVIEWED_AT_HEADER) previewedAt?: string,
  ): Promise<Receipt> {
    const intend = (scene: Scene): Promise<Intent> => {
      if (previewedAt === undefined) throw new Refusal(STALE_PREVIEW.code, STALE_PREVIEW.detail);
      return this.intend(caller, scene, proposed, Number(previewedAt));
    };
    return this.battles.run(caller, proposed.battleId, intend, caller.newId('ruling'));
  }

  private async intend(caller: Caller, scene: Scene, proposed: ProposedRuling, previewedAt?: number): Promise<Intent> {
    const { battle, by, policy } = scene;
    if (!by.organiser) throw new Refusal('role-forbidden', 'Only organisers of this league can do that.');
    const { verdict, sides = [], scores, playedAt, size, mission, reverses, letStand = [] } = proposed;
    const filings = await Promise.all(
      sides.map(async ({ forceId, report }, index) => ({
        forceId,
        reportId: caller.newId('report', index),
        force: await this.cards.asTheyWere(caller.league, battle, actingForce(caller, scene, forceId), report),
        report,
      })),
    );
    const reason = deposit('reason', proposed.reason ?? '');
    const ruling = { rulingId: caller.newId('ruling'), verdict, reasonDigest: reason.digest, reverses, letStand };
    return {
      type: 'MakeRuling',
      data: { ...ruling, filings, scores, playedAt, size, mission, previewedAt, by, policy },
      deposits: [reason],
    };
  }
}
