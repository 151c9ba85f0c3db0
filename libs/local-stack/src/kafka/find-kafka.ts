import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, findOnPath, installOnce, isInstalled, type Progress, run, setting } from '../programs';

const KAFKA_VERSION = '4.1.1';
const OLDEST_JAVA = 17;

// Kafka's POM lacks the logging binding that its tarball has. The version is that of the log4j-api it brings.
const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>warledger</groupId>
  <artifactId>local-kafka</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>${KAFKA_VERSION}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-slf4j-impl</artifactId>
      <version>2.24.3</version>
    </dependency>
  </dependencies>
</project>
`;

const COPY_JARS = [
  '--batch-mode',
  '--quiet',
  '--strict-checksums',
  'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies',
  '-DincludeScope=runtime',
  '-DoutputDirectory=libs',
];

export interface KafkaInstall {
  readonly java: string;
  readonly classpath: string;
}

/** What this machine lacks to run a local broker, or undefined if nothing. */
export function whyNoKafka(): string | undefined {
  try {
    findJava();
    if (!isInstalled(kafkaFolder())) findMaven();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Java and Kafka's jars, which are fetched for this user the first time. */
export async function findKafka(onProgress?: Progress): Promise<KafkaInstall> {
  const java = findJava();
  const dir = kafkaFolder();
  await installOnce(dir, async () => {
    const command = findMaven();
    onProgress?.(`Fetching Apache Kafka ${KAFKA_VERSION} with Maven into ${dir} (first run only)`);
    rmSync(join(dir, 'libs'), { recursive: true, force: true });
    writeFileSync(join(dir, 'pom.xml'), POM);
    await run({ command, args: COPY_JARS, cwd: dir, logFile: join(dir, 'install.log') });
  });
  return { java, classpath: join(dir, 'libs', '*') };
}

function kafkaFolder(): string {
  return join(cacheFolder(), `kafka-${KAFKA_VERSION}`);
}

function findJava(): string {
  const home = setting('JAVA_HOME');
  const java = [home && join(home, 'bin', 'java'), findOnPath('java')].find(
    (candidate) => candidate && majorVersionOf(candidate) >= OLDEST_JAVA,
  );
  if (java) return java;
  throw lacking(`Java ${OLDEST_JAVA} or later`, 'in JAVA_HOME or on the PATH');
}

function majorVersionOf(java: string): number {
  const { output } = spawnSync(java, ['-version'], { encoding: 'utf8' });
  return Number(/version "(\d+)/.exec(String(output))?.[1]);
}

function findMaven(): string {
  const maven = findOnPath('mvn');
  if (maven !== undefined) return maven;
  throw lacking('Maven (mvn)', 'on the PATH');
}

function lacking(what: string, where: string): Error {
  return new Error(
    `A local Kafka needs ${what}, and there is none ${where}. Install it, or set KAFKA_BROKERS to a running Kafka.`,
  );
}
