export { lockDataFolder, type FolderLock } from './folder-lock';
export { whyNoKafka } from './kafka/find-kafka';
export { startKafka, type KafkaOptions, type LocalKafka } from './kafka/start-kafka';
export { findMongod } from './mongo/find-mongod';
export { startMongo, type LocalMongo, type MongoOptions } from './mongo/start-mongo';
export { startReplicaSet, type Member, type ReplicaSet, type ReplicaSetOptions } from './mongo/start-replica-set';
export { startChild, type Child, type ChildOptions, type Exit } from './processes/child';
export { freePort } from './processes/ports';
export type { Progress } from './programs';
