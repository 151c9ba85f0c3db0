import { randomBytes } from 'node:crypto';
import { Body, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, RollSubject } from '@warledger/contracts';
import { deposit, Ledger, Refusal } from '@warledger/ledger';
import {
  accepted,
  Asking,
  Caller,
  Changes,
  Creates,
  Field,
  LeagueController,
  Replays,
  type Receipt,
} from '@warledger/platform';
import { commitmentOf, Die, HonourChoice, listOf, RollProof } from '@warledger/rules';
import { Forces } from '../force/forces';
import { findRoll, openRoll, resultsNow } from './rolls';

class NewHonour {
  @Field(id('the unit')) unitId!: string;
  @Field(HonourChoice.properties.trait) trait?: string;
  @Field(HonourChoice.properties.relic) relic?: string;
  @Field(HonourChoice.properties.weapon) weapon?: string;
  @Field(HonourChoice.properties.modifications) modifications?: string[];
  @Field(HonourChoice.properties.veteranHonour) veteranHonour?: string;
  @Field(HonourChoice.properties.replaces) replaces?: string;
  @Field(Type.Optional(id('the roll that decides it; name the honour too if the roll gave two'))) rollId?: string;
}

class NewHonourRoll {
  @Field(id('the unit')) unitId!: string;
  @Field(RollSubject.properties.table) table?: string;
  @Field(RollSubject.properties.weapon) weapon?: string;
  @Field(
    Type.Optional(listOf(Die.properties.value, 'Dice rolled at the table. Without them, the platform rolls.', 100)),
  )
  dice?: number[];
}

class HonourRollNonce {
  @Field(RollProof.properties.nonce) nonce!: string;
}

const Rolls = Type.Object({
  rolls: Type.Array(
    Type.Object({
      rollId: id('the roll'),
      unitId: id('the unit'),
      on: RollSubject,
      purpose: Type.String(),
      open: Type.Boolean({ description: "It is the roll for the unit's next honour." }),
      commitment: Type.Optional(RollProof.properties.commitment),
      dice: Type.Optional(Type.Array(Die)),
      results: Type.Optional(Type.Array(Type.Array(Type.String()))),
      proof: Type.Optional(RollProof),
      witness: Type.Optional(id('the member who saw the dice')),
    }),
  ),
});

@LeagueController('cards/:forceId', 'Battle Honours')
export class HonoursController {
  constructor(
    private readonly forces: Forces,
    private readonly ledger: Ledger,
  ) {}

  @Post('honours')
  @Creates('player', 'Take a Battle Honour that is due, by choice or from a roll')
  take(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() { unitId, rollId, ...choice }: NewHonour,
  ): Promise<Receipt> {
    const choiceId = caller.newId('honour');
    return this.forces.command(caller, forceId, choiceId, () => ({
      type: 'TakeHonour',
      fields: { choiceId, unitId, choice, rollId },
    }));
  }

  @Get('rolls')
  @Replays('visitor', "List a force's rolls for honours, with their proofs", Rolls)
  async rolls(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<Static<typeof Rolls>> {
    const { state, pack } = await this.forces.read(caller, forceId);
    const open = new Set(state.books.cards.map(({ unitId }) => openRoll(pack, state, unitId)?.rollId));
    return {
      rolls: state.rolls.map((roll) => {
        const { seedDigest, choiceIds, ...shown } = roll;
        return open.has(roll.rollId)
          ? { ...shown, open: true, results: resultsNow(pack, state, roll) }
          : { ...shown, open: false };
      }),
    };
  }

  @Post('rolls')
  @Creates('player', 'Record dice rolled at the table for an honour, or have the platform commit to a roll')
  begin(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() { unitId, dice, ...on }: NewHonourRoll,
  ): Promise<Receipt> {
    const roll = { rollId: caller.newId('roll'), unitId, on };
    if (dice)
      return this.forces.command(caller, forceId, roll.rollId, () => ({
        type: 'RecordRoll',
        fields: { ...roll, dice },
      }));
    const seed = deposit('dice-seed', randomBytes(32).toString('hex'));
    const fields = { ...roll, commitment: commitmentOf(seed.text), seedDigest: seed.digest };
    return this.forces.command(caller, forceId, roll.rollId, () => ({ type: 'CommitRoll', fields, deposits: [seed] }));
  }

  @Post('rolls/:rollId/nonce')
  @Changes('player', 'Give your nonce, which makes the platform roll and reveal its seed')
  roll(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('rollId') rollId: string,
    @Body() { nonce }: HonourRollNonce,
  ): Promise<Receipt> {
    return this.forces.command(caller, forceId, rollId, async (state) => {
      const { seedDigest } = accepted(findRoll(state, rollId));
      if (!seedDigest) throw new Refusal('already-rolled', 'These dice were rolled at the table');
      const seed = await this.ledger.vault.get(caller.league, seedDigest);
      if (!seed)
        throw new Refusal(
          'seed-missing',
          'This host does not hold the seed of that roll; an organiser can grant the honour',
        );
      return { type: 'RevealRoll', fields: { rollId, seed: seed.text, nonce } };
    });
  }

  @Post('rolls/:rollId/witness')
  @Changes('player', "Vouch for another player's dice")
  witness(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Param('rollId') rollId: string,
  ): Promise<Receipt> {
    return this.forces.command(caller, forceId, rollId, () => ({ type: 'WitnessRoll', fields: { rollId } }), {
      anyMember: true,
    });
  }
}
