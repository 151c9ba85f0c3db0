import type { Dice } from './dice';
import { PROCESSES, type Shape } from './platform/deployment';

export type Target =
  | { readonly kind: 'service'; readonly name: string; readonly replica: number }
  | { readonly kind: 'leader'; readonly partition: number }
  | { readonly kind: 'primary' };

export interface Fault {
  /** It strikes once so many commands have been acknowledged, so a slow machine meets the same faults. */
  readonly after: number;
  readonly target: Target;
  readonly signal: 'SIGKILL' | 'SIGSTOP';
  /** How long the process stays dead or paused. */
  readonly ms: number;
}

const PARTITIONS = 12;
/** Of every six faults, whatever the seed. Each kind takes kills and pauses by turns. */
const KINDS = ['service', 'primary', 'service', 'leader', 'service', 'service'] as const;
/** The longest pauses outlast an election, a broker's session and a consumer's, so the sleeper wakes up deposed. */
const DOWN_MS = { SIGKILL: [200, 3_000], SIGSTOP: [1_000, 12_000] } as const;

export function scheduleOf(dice: Dice, size: Shape & { faults: number; commands: number }): Fault[] {
  const turns = { service: dice.between(0, 1), leader: dice.between(0, 1), primary: dice.between(0, 1) };
  const share = size.commands / (size.faults + 1);
  return Array.from({ length: size.faults }, (_, index) => {
    const kind = KINDS[index % KINDS.length] ?? 'service';
    const signal = turns[kind]++ % 2 === 0 ? 'SIGKILL' : 'SIGSTOP';
    const targets: Record<Target['kind'], Target> = {
      service: { kind: 'service', name: dice.oneOf(PROCESSES), replica: dice.between(0, size.replicas - 1) },
      leader: { kind: 'leader', partition: dice.between(0, PARTITIONS - 1) },
      primary: { kind: 'primary' },
    };
    const [least, most] = DOWN_MS[signal];
    const after = Math.floor(share * (index + dice.between(50, 150) / 100));
    return { after, target: targets[kind], signal, ms: dice.between(least, most) };
  });
}
