import { resolve } from 'node:path';
import { freePort, LOOPBACK } from '../processes/ports';
import { Restartable } from '../processes/restartable';
import { findKafka } from './find-kafka';
import { newClusterId, startNode, type KafkaNode } from './node';
import type { KafkaOptions } from './start-kafka';

export interface KafkaCluster {
  readonly brokers: string[];
  /** By node id. */
  readonly nodes: ReadonlyMap<number, Restartable>;
  stop(): Promise<void>;
}

/** Several nodes for fault tests, in an empty folder. Unlike `startKafka`'s, they cannot be reopened after `stop`. */
export async function startKafkaCluster(options: KafkaOptions & { readonly nodes: number }): Promise<KafkaCluster> {
  const install = await findKafka(options.onProgress);
  options.onProgress?.(`Starting a Kafka cluster of ${options.nodes}`);
  const quorum = { id: newClusterId(), nodes: [] as KafkaNode[] };
  for (let id = 1; id <= options.nodes; id++) {
    const dir = resolve(options.dataDir, `kafka-${id}`);
    quorum.nodes.push({ id, dir, port: await freePort(), controllerPort: await freePort() });
  }
  const nodes = new Map(quorum.nodes.map((node) => [node.id, new Restartable(() => startNode(install, node, quorum))]));
  const stop = await Restartable.startAll([...nodes.values()]);
  return { brokers: quorum.nodes.map(({ port }) => `${LOOPBACK}:${port}`), nodes, stop };
}
