import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, findOnPath, installOnce, run } from '../../libs/local-stack/src/programs';

/** Kafka 4 refuses the SCRAM nonce that earlier versions of kcat's library send. */
const OLDEST = '2.6.1';
const FETCHED = '2.14.1';

/** The environment in which kcat can sign in. If its own librdkafka is too old, one is fetched for this user. */
export async function kcatEnvironment() {
  if (!findOnPath('kcat')) throw new Error('This test needs kcat, and there is none on the PATH.');
  const version = /librdkafka ([\d.]+)/.exec(execFileSync('kcat', ['-V'], { encoding: 'utf8' }))![1];
  if (version.localeCompare(OLDEST, 'en', { numeric: true }) >= 0) return process.env;

  const dir = join(cacheFolder(), `librdkafka-${FETCHED}`);
  const prefix = join(dir, 'env');
  await installOnce(dir, async () => {
    const command = ['micromamba', 'mamba', 'conda'].map(findOnPath).find(Boolean);
    if (!command)
      throw new Error(`kcat has librdkafka ${version}. Install ${OLDEST} or later, or micromamba to fetch it.`);
    rmSync(prefix, { recursive: true, force: true });
    const args = ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', `librdkafka=${FETCHED}`];
    await run({ command, args, logFile: join(dir, 'install.log') });
  });
  return { ...process.env, LD_LIBRARY_PATH: join(prefix, 'lib') };
}
