const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { join } = require('node:path');

/** Runs `npm ci` when a declared dependency is missing or at another version, or an earlier install was cut short. */
function install(root) {
  const claims = join(root, '.cache', 'installing');
  const unfinished = join(root, '.cache', 'install-unfinished');
  const modules = join(root, 'node_modules');
  const unmet = unmetDependencies(root);
  if (unmet.length === 0 && !fs.existsSync(unfinished)) return;

  if (fs.lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) {
    // npm ci would empty the folder that the link points to, which others use.
    if (unmet.length > 0) console.error(`node_modules is a link, so it is left alone. It lacks ${unmet.join(', ')}.`);
    return;
  }

  inTurn(claims, () => {
    if (unmetDependencies(root).length === 0 && !fs.existsSync(unfinished)) return;
    console.error('Installing dependencies');
    fs.writeFileSync(unfinished, '');
    const { status, error } = spawnSync('npm', ['ci', '--include=dev', '--global=false', '--no-audit', '--no-fund'], {
      cwd: root,
      stdio: ['ignore', 2, 2],
      shell: process.platform === 'win32',
    });
    if (status !== 0) throw new Error(`npm ci failed in ${root}${error ? `: ${error.message}` : '.'}`);
    fs.rmSync(unfinished);
  });
}

function unmetDependencies(root) {
  const { dependencies, devDependencies } = readJson(join(root, 'package.json'));
  return Object.entries({ ...dependencies, ...devDependencies })
    .filter(([name, wanted]) => {
      const installed = installedVersion(root, name);
      const isExact = /^\d+\.\d+\.\d+\S*$/.test(wanted);
      return installed === undefined || (isExact && installed !== wanted);
    })
    .map(([name, wanted]) => `${name}@${wanted}`);
}

function installedVersion(root, name) {
  try {
    return readJson(join(root, 'node_modules', name, 'package.json')).version;
  } catch {
    return undefined;
  }
}

function readJson(file) {
  return JSON.parse(fs.readFileSync(file, 'utf8'));
}

/** Each process files a claim, and goes ahead only when it then sees no other live one. */
function inTurn(claims, work) {
  const mine = join(claims, String(process.pid));
  const isRival = (pid) => pid > 0 && pid !== process.pid && isAlive(pid);
  fs.mkdirSync(claims, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    fs.writeFileSync(mine, '');
    const rival = fs.readdirSync(claims).map(Number).find(isRival);
    if (rival === undefined) break;
    fs.rmSync(mine);
    if (attempt === 3) console.error(`Waiting for process ${rival}, which is installing dependencies (${claims})`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100 + Math.random() * 300);
  }
  try {
    work();
  } finally {
    fs.rmSync(mine);
  }
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

module.exports = { install };
