import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  cacheFolder,
  findOnPath,
  installOnce,
  isExecutable,
  isInstalled,
  type Progress,
  run,
  setting,
} from '../programs';

const MAJOR = 8;
const SERIES = '8.0';
const DOWNLOAD_VERSION = '8.0.23';
const CONDA_CLIENTS = ['micromamba', 'mamba', 'conda'];

/** A way to get mongod. It throws the reason why it cannot. */
type Source = (onProgress?: Progress) => string | Promise<string>;

const SOURCES: readonly (readonly [string, Source])[] = [
  ['PATH', fromPath],
  ['An earlier install', fromCache],
  ['conda-forge', fromCondaForge],
  ["MongoDB's download", fromDownload],
];

/** The path of a mongod, installed for this user if the machine has none. */
export async function findMongod(onProgress?: Progress): Promise<string> {
  const chosen = setting('WARLEDGER_MONGOD');
  if (chosen !== undefined) {
    if (isExecutable(chosen)) return resolve(chosen);
    throw new Error(
      `WARLEDGER_MONGOD is ${chosen}, which is not a program. Set it to the path of mongod, or unset it.`,
    );
  }

  const reasons: string[] = [];
  for (const [name, source] of SOURCES) {
    try {
      return await source(onProgress);
    } catch (error) {
      reasons.push(`- ${name}: ${(error as Error).message}`);
    }
  }
  throw new Error(
    [
      `Warledger needs MongoDB ${MAJOR} and could not get it.`,
      ...reasons,
      `Install MongoDB ${MAJOR} (https://www.mongodb.com/docs/manual/installation/) or micromamba, and try again.`,
      'Or set WARLEDGER_MONGOD to a mongod, or MONGODB_URI to a running replica set.',
    ].join('\n'),
  );
}

function fromPath(): string {
  const mongod = findOnPath('mongod');
  if (mongod === undefined) throw new Error('it has no mongod.');
  const { output } = spawnSync(mongod, ['--version'], { encoding: 'utf8' });
  const version = /db version v([\d.]+)/.exec(String(output))?.[1];
  if (version === undefined) throw new Error(`${mongod} does not run.`);
  if (Number.parseInt(version, 10) < MAJOR) throw new Error(`${mongod} is version ${version}.`);
  return mongod;
}

function fromCache(): string {
  const mongod = installedBy('conda') ?? installedBy('download');
  if (mongod === undefined) throw new Error(`there is none in ${cacheFolder()}.`);
  return mongod;
}

async function fromCondaForge(onProgress?: Progress): Promise<string> {
  const command = CONDA_CLIENTS.map(findOnPath).find(Boolean);
  if (command === undefined) throw new Error(`none of ${CONDA_CLIENTS.join(', ')} is on the PATH.`);
  const dir = folderFor('conda');
  await installOnce(dir, async () => {
    onProgress?.(`Installing MongoDB ${SERIES} from conda-forge into ${dir} (first run only)`);
    const prefix = join(dir, 'env');
    rmSync(prefix, { recursive: true, force: true });
    const args = ['create', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge', `mongodb=${SERIES}`];
    await run({ command, args, logFile: join(dir, 'install.log') });
  });
  return fromCache();
}

async function fromDownload(onProgress?: Progress): Promise<string> {
  const dir = folderFor('download');
  await installOnce(dir, async () => {
    onProgress?.(`Downloading MongoDB ${DOWNLOAD_VERSION} into ${dir} (first run only)`);
    // In a process of its own, because the library prints its progress to standard output.
    const script = `
      const [library, version, downloadDir] = process.argv.slice(1);
      require(library).MongoBinary.getPath({ version, downloadDir, checkMD5: true })
        .catch((error) => { console.error(error.message); process.exit(1); });`;
    const args = ['-e', script, require.resolve('mongodb-memory-server-core'), DOWNLOAD_VERSION, dir];
    const env = { MONGOMS_PREFER_GLOBAL_PATH: 'false' };
    await run({ command: process.execPath, args, env, logFile: join(dir, 'install.log') });
  });
  return fromCache();
}

function folderFor(installer: 'conda' | 'download'): string {
  return join(cacheFolder(), `mongodb-${SERIES}-${installer}`);
}

function installedBy(installer: 'conda' | 'download'): string | undefined {
  const dir = folderFor(installer);
  if (!isInstalled(dir)) return undefined;
  const downloaded = readdirSync(dir).filter((name) => name.startsWith('mongod'));
  return ['env/bin/mongod', 'env/Library/bin/mongod.exe', ...downloaded]
    .map((name) => join(dir, name))
    .find(isExecutable);
}
