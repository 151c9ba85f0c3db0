import { accessSync, constants, existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { tailOf } from './files';
import { waitForFolder } from './folder-lock';
import { type ChildOptions, startChild } from './processes/child';

/** Told of each slow step, in a sentence for the person waiting. */
export type Progress = (message: string) => void;

/** An environment variable, where empty counts as unset. */
export function setting(name: string): string | undefined {
  const value = process.env[name];
  return value === '' ? undefined : value;
}

/** Where this user's downloads are kept, for every clone and data folder. */
export function cacheFolder(): string {
  const userCache = setting('XDG_CACHE_HOME') ?? join(homedir(), '.cache');
  return resolve(setting('WARLEDGER_CACHE') ?? join(userCache, 'warledger'));
}

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

export function findOnPath(program: string): string | undefined {
  const file = process.platform === 'win32' ? `${program}.exe` : program;
  const folders = (setting('PATH') ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(folder, file)).find(isExecutable);
}

export function isInstalled(dir: string): boolean {
  return existsSync(join(dir, 'installed'));
}

/** Runs `install` unless it has finished in `dir` before. Processes that race for it take turns. */
export async function installOnce(dir: string, install: () => Promise<void>): Promise<void> {
  if (isInstalled(dir)) return;
  const lock = await waitForFolder(dir);
  try {
    if (isInstalled(dir)) return;
    await install();
    writeFileSync(join(dir, 'installed'), '');
  } finally {
    lock.release();
  }
}

/** Runs a program to its end. If it fails, the error quotes what it printed. */
export async function run(options: ChildOptions & { readonly logFile: string }): Promise<void> {
  rmSync(options.logFile, { force: true });
  const { code, signal } = await (await startChild(options)).exited;
  if (code === 0) return;
  const ending = signal ?? `exit code ${String(code)}`;
  throw new Error(`${basename(options.command)} ended with ${ending}:\n${tailOf(options.logFile)}`);
}
