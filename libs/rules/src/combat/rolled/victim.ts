import { NEVER, nextModel, type Defence, type Model } from '../defence';
import type { Tray } from './tray';

/** A model of the unit, with its place in the unit's health. */
export interface Struck {
  readonly at: number;
  readonly model: Model;
}

/** A unit as it loses wounds. */
export class Victim {
  readonly health: number[];

  constructor(
    readonly defence: Defence,
    private readonly tray: Tray,
  ) {
    this.health = defence.models.map(({ woundsLeft }) => woundsLeft);
  }

  next(pickedOut?: number): Struck | undefined {
    const at = nextModel(this.defence.models, this.health, pickedOut) ?? -1;
    const model = this.defence.models[at];
    return model && { at, model };
  }

  /** Damage to one model, after Feel No Pain. The excess is lost. */
  harm(source: string, { at, model }: Struck, damage: number, mortal: boolean): void {
    const about = { source, model: model.name };
    const feels = model.feelNoPain < NEVER && damage > 0;
    const ignored = feels
      ? this.tray.test({ kind: 'feel-no-pain', ...about }, damage, { needs: model.feelNoPain }).passed
      : 0;
    const before = this.health[at] ?? 0;
    const total = Math.min(before, damage - ignored);
    this.health[at] = before - total;
    this.tray.note({ kind: 'loss', source, model: model.name, total, woundsLeft: before - total, mortal });
  }

  /** Mortal wounds that carry over. A model is dealt no more at once than could destroy it. */
  suffer(source: string, mortalWounds: number): void {
    let left = mortalWounds;
    for (let struck = this.next(); struck && left > 0; struck = this.next()) {
      const dealt = Math.min(left, this.health[struck.at] ?? 0);
      this.harm(source, struck, dealt, true);
      left -= dealt;
    }
  }
}
