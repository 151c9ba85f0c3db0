const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { dirname, join } = require('node:path');
const { gzipSync } = require('node:zlib');

const SOURCES = ['apps/web', 'libs/client', 'libs/contracts', 'libs/rules'];

/** Builds the web app into dist/web if a source is newer. It is built aside, so a running gateway sees no half. */
function buildWeb(root) {
  const output = join(root, 'dist/web');
  const newest = Math.max(
    modified(join(root, 'package.json')),
    ...SOURCES.flatMap((folder) => filesIn(join(root, folder))).map(modified),
  );
  if (modified(join(output, 'index.html')) >= newest) return;

  console.error('Building the web app');
  const aside = `${output}.${process.pid}.partial`;
  const vite = join(dirname(require.resolve('vite/package.json')), 'bin/vite.js');
  const args = [vite, 'build', join(root, 'apps/web'), '--outDir', aside, '--logLevel', 'error'];
  const run = spawnSync(process.execPath, args, {
    stdio: ['ignore', 2, 2],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (run.status !== 0) throw new Error('The web app could not be built.');

  for (const file of filesIn(aside).filter((name) => /\.(js|css|svg)$/.test(name))) {
    fs.writeFileSync(`${file}.gz`, gzipSync(fs.readFileSync(file), { level: 9 }));
  }
  fs.rmSync(output, { recursive: true, force: true });
  try {
    fs.renameSync(aside, output);
  } catch (error) {
    // Another build of the same sources finished first.
    fs.rmSync(aside, { recursive: true, force: true });
    if (!fs.existsSync(output)) throw error;
  }
}

function filesIn(folder) {
  if (!fs.existsSync(folder)) return [];
  return fs.readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
}

function modified(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
}

module.exports = { buildWeb };
