import { setTimeout as pause } from 'node:timers/promises';
import type { Progress, Restartable } from '@warledger/local-stack';
import { Kafka, logLevel } from 'kafkajs';
import { TOPIC, type Deployment } from './platform/deployment';
import type { Fault, Target } from './schedule';
import { until } from './until';

type Victim = Pick<Restartable, 'kill' | 'restart' | 'pause' | 'resume'>;

const STARTS = 4;

export interface Havoc {
  readonly deployment: Deployment;
  readonly acknowledged: () => number;
  readonly report: Progress;
  readonly signal: AbortSignal;
}

/** Faults of different kinds overlap. Two of one kind do not, so MongoDB and Kafka keep their majorities. */
export async function inflict(schedule: readonly Fault[], havoc: Havoc): Promise<Fault[]> {
  const done: Fault[] = [];
  const lanes = [...new Set(schedule.map(({ target }) => target.kind))].map(async (kind) => {
    for (const fault of schedule.filter(({ target }) => target.kind === kind)) {
      await until(havoc.signal, () => havoc.acknowledged() >= fault.after);
      await strike(fault, havoc);
      done.push(fault);
    }
  });
  await Promise.all(lanes);
  return done;
}

async function strike(fault: Fault, havoc: Havoc): Promise<void> {
  const { signal } = havoc;
  const [name, victim] = await until(signal, () => victimOf(fault.target, havoc.deployment));
  havoc.report(`${fault.signal} ${name} for ${fault.ms} ms, at ${havoc.acknowledged()} commands`);
  if (fault.signal === 'SIGSTOP') {
    victim.pause();
    await pause(fault.ms, undefined, { signal }).finally(() => victim.resume());
    return;
  }
  await victim.kill();
  await pause(fault.ms, undefined, { signal });
  // A service that starts while MongoDB has no primary exits, and whatever supervises it starts it again.
  for (let attempt = 1; ; attempt++) {
    try {
      await victim.restart();
      return;
    } catch (error) {
      if (attempt === STARTS || signal.aborted) throw error;
      havoc.report(`${name} did not start, and is started again`);
    }
  }
}

async function victimOf(target: Target, deployment: Deployment): Promise<[string, Victim] | undefined> {
  if (target.kind === 'primary') return ['the primary', await deployment.mongo.primary()];
  if (target.kind === 'service') {
    const replica = deployment.replicas.get(target.name)?.[target.replica];
    return replica && [`${target.name} ${target.replica + 1}`, replica];
  }
  const leader = await leaderOf(target.partition, deployment.kafka.brokers);
  const broker = deployment.kafka.nodes.get(leader);
  return broker && [`broker ${leader}, which leads partition ${target.partition}`, broker];
}

/** -1 while there is none, or while Kafka cannot say. */
async function leaderOf(partition: number, brokers: string[]): Promise<number> {
  const admin = new Kafka({ brokers, logLevel: logLevel.NOTHING, retry: { retries: 0 } }).admin();
  try {
    await admin.connect();
    const { topics } = await admin.fetchTopicMetadata({ topics: [TOPIC] });
    return topics[0]?.partitions.find(({ partitionId }) => partitionId === partition)?.leader ?? -1;
  } catch {
    return -1;
  } finally {
    await admin.disconnect();
  }
}
