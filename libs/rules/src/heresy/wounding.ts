import { inOrder, PLAIN_HIT, type FireGroup, type Hit, type Wound } from './fire-group';
import { NEVER, type HeresyPack, type StatusName } from './pack';
import { gaining } from './statuses';
import { counted, type Tray } from './tray';
import { allocate, harm, modelsLeft, sum, type Losses, type Squad } from './unit';

/** A unit as the dice change it. */
export class Victim {
  losses: Losses;
  statuses: readonly StatusName[];

  constructor(readonly squad: Squad) {
    this.losses = squad.losses;
    this.statuses = squad.statuses;
  }

  get models(): number {
    return sum(modelsLeft(this.squad, this.losses));
  }

  /** Takes unsaved wounds one at a time, and says what they did. */
  suffer(count: number, { damage, precise }: Pick<Wound, 'damage' | 'precise'>): string {
    const [lost, models] = [sum(this.losses), this.models];
    for (let taken = 0; taken < count; taken++) {
      this.losses = harm(this.squad, this.losses, allocate(this.squad, this.losses, precise), damage);
    }
    const points = counted(sum(this.losses) - lost, this.squad.armour ? 'Hull Point' : 'wound');
    return `${points} lost, ${counted(models - this.models, 'casualty', 'casualties')}.`;
  }

  /** How many of these wounds are sure to fall on the same group, and so can be saved in one throw. */
  run(most: number, { damage, precise }: Wound): number {
    const index = allocate(this.squad, this.losses, precise);
    let [count, losses] = [0, this.losses];
    for (; count < most && allocate(this.squad, losses, precise) === index; count++) {
      losses = harm(this.squad, losses, index, damage);
    }
    return count;
  }
}

function failures(tray: Tray, title: string, count: number, needs: number, passed: string): number {
  if (needs === NEVER || count === 0) return count;
  const rolls = tray
    .take(title, count)
    .map((face) => ({ dice: [face], success: face >= needs, result: face >= needs ? passed : 'failed' }));
  const failed = rolls.filter(({ success }) => !success).length;
  tray.note(title, `${failed} failed.`, rolls);
  return failed;
}

/** Gives the wounds that were neither saved nor discarded. */
function save(tray: Tray, fire: FireGroup, victim: Victim, wound: Wound, count: number): number {
  let taken = 0;
  for (let left = count; left > 0;) {
    const group = victim.squad.groups[allocate(victim.squad, victim.losses, wound.precise)];
    if (!group) break;
    const { save: needs, saveName, mitigation } = fire.defence(group, wound);
    const run = victim.run(left, wound);
    const against = `for ${group.name} against ${wound.words}`;
    const unsaved = failures(tray, `${saveName} Saves ${against} (${needs}+)`, run, needs, 'saved');
    const felt = failures(tray, `Damage Mitigation ${against} (${mitigation}+)`, unsaved, mitigation, 'discarded');
    if (felt > 0)
      tray.note(
        `${fire.name}: damage to ${group.name}`,
        `${needs === NEVER ? 'No save. ' : ''}${victim.suffer(felt, wound)}`,
      );
    left -= run;
    taken += felt;
  }
  return taken;
}

function glance(pack: HeresyPack, tray: Tray, victim: Victim, count: number): void {
  if (count === 0 || victim.models === 0) return;
  const title = 'Vehicle Damage Table, for each glancing hit';
  const rolls = tray.take(title, count).flatMap((face) => {
    const status = pack.glancing[face - 1];
    return status ? { dice: [face], result: status, success: true } : [];
  });
  for (const { result } of rolls) victim.statuses = gaining(victim.statuses, result);
  tray.note(title, `It is ${victim.statuses.join(' and ')}.`, rolls);
}

/** Wounds, saves and damage for one weapon's hits. Gives the wounds inflicted, saved or not. */
export function inflict(pack: HeresyPack, tray: Tray, fire: FireGroup, victim: Victim, hits: readonly Hit[]): number {
  if (hits.length === 0) return 0;
  const needs = fire.woundNeeds === NEVER ? 'no roll is enough' : `${fire.woundNeeds}+`;
  const title = `${fire.name}: ${fire.vehicle ? 'Armour Penetration' : 'Wound'} Tests (${needs})`;
  const rolled = hits.filter((hit) => fire.rollsToWound(hit));
  const faces = tray.take(title, rolled.length);
  const results = rolled.map((hit, at) => fire.wound(hit, faces[at] ?? 0));
  const unrolled = hits.filter((hit) => !fire.rollsToWound(hit)).flatMap((hit) => fire.wound(hit, 6) ?? []);
  const wounds = [...results, ...unrolled].filter((result) => typeof result === 'object');
  const noun = fire.vehicle ? 'penetrating hit' : 'wound';
  tray.note(
    title,
    `${counted(wounds.length, noun)}${unrolled.length > 0 ? `, ${unrolled.length} with no roll` : ''}.`,
    results.map((result, at) => ({
      dice: faces.slice(at, at + 1),
      result: typeof result === 'object' ? `${noun} at ${result.words}` : (result ?? 'failed'),
      success: result !== undefined,
    })),
  );
  let unsaved = 0;
  for (const wound of [...new Map(wounds.map((each) => [each.words, each])).values()].sort(inOrder)) {
    unsaved += save(tray, fire, victim, wound, wounds.filter(({ words }) => words === wound.words).length);
  }
  if (fire.deflagration && victim.models > 0) {
    inflict(pack, tray, fire.deflagration, victim, Array<Hit>(unsaved).fill(PLAIN_HIT));
  }
  if (fire.glances) glance(pack, tray, victim, results.filter((result) => result === 'glancing').length);
  return wounds.length;
}
