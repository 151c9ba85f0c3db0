import { Injectable } from '@nestjs/common';
import { canonicalJson, deposit, Ledger, Refusal } from '@warledger/ledger';
import { accepted } from '@warledger/platform';
import { decideStep, factIn, type Step } from '@warledger/rules/matched-play';
import { mustered } from '../battles/armies';
import { KnownBattles } from '../battles/battles';
import type { Opened } from './inputs';
import { checkEditable, checkSpeaksFor } from './permissions';
import type { Intent, Scene } from './scorecards';
import { dueAt, rivalOf, secrecyOf } from './secrets.decider';
import type { Seal } from './state';

/** Turns a player's step into an input: with the army on record, the battle's losses, or a digest in its place. */
@Injectable()
export class Steps {
  constructor(
    private readonly ledger: Ledger,
    private readonly battles: KnownBattles,
  ) {}

  async intend(scene: Scene, asked: Step, fielded?: string[]): Promise<Intent> {
    const { league, card, pack, by } = scene;
    accepted(checkEditable(card, by));
    const secrecy = secrecyOf(pack, card, asked);
    if (secrecy) return this.seal(scene, asked, secrecy);
    const step = await this.withUnits(scene, asked, fielded);
    // Only a fact's limit can turn on casualties.
    const limited = step.type === 'state' && factIn(pack, step.statement.fact)?.limit !== undefined;
    const losses = limited ? await this.battles.losses(league, card.battleId) : undefined;
    return { type: 'TakeStep', data: { step, losses, opened: await this.open(league, dueAt(card, step)), by } };
  }

  async open(league: string, seals: readonly Seal[]): Promise<Opened[]> {
    const digests = seals.map(({ digest }) => digest);
    const kept = await this.ledger.vault.getMany(league, digests);
    return digests.map((digest) => {
      const secret = kept.get(digest);
      return { digest, secret: secret && { step: JSON.parse(secret.text) as Step, salt: secret.salt } };
    });
  }

  private async seal({ league, card, pack, by }: Scene, asked: Step, secrecy: Omit<Seal, 'digest'>): Promise<Intent> {
    accepted(checkSpeaksFor(card, by, secrecy.side, "make a side's secret choices"));
    const step = accepted(decideStep(pack, card.game, asked));
    const kept = deposit('sealed-pick', canonicalJson(step));
    const { digest, salt } = kept;
    const rival = rivalOf(card, secrecy);
    const theirs = await this.open(league, rival ? [rival] : []);
    const opened = theirs[0]?.secret ? [...theirs, { digest, secret: { step, salt } }] : theirs;
    const data = { ...secrecy, digest, preparations: card.preparations, opened, by };
    return { type: 'SealChoice', data, deposits: [kept] };
  }

  private async withUnits({ league, pack, battle, by }: Scene, step: Step, fielded?: string[]): Promise<Step> {
    const onRecord = step.type === 'army' && (await this.battles.army(league, pack, battle, step.side));
    if (!onRecord || (step.army.units && by.organiser)) {
      if (fielded) throw new Refusal('nothing-to-field', '`fielded` is for an army from an Order of Battle.');
      return step;
    }
    if (step.army.units) {
      throw new Refusal('army-on-record', "This army's units are on record. Only an organiser can state others.");
    }
    const faction = battle.forces.find(({ forceId }) => forceId === battle.sides[step.side]?.[0])?.faction ?? '';
    return { ...step, army: accepted(mustered(pack, step.army, onRecord, faction, fielded)) };
  }
}
