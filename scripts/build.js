const fs = require('node:fs');
const { basename, dirname, join, relative } = require('node:path');

const SOURCE_FOLDERS = ['apps', 'libs', 'bench', 'chaos'];
const WEB_APP = join('apps', 'web');
const SKIPPED_FOLDERS = new Set(['node_modules', 'testing', 'fixtures']);
const SOURCE = /(?<!\.spec|\.d)\.ts$|\.(json|ya?ml)$/;

/**
 * Brings dist up to date, file by file. Each output carries its source's time and is renamed into place whole, so
 * two builds at once need no lock and a running Warledger never meets half a file.
 */
function build(root) {
  const dist = join(root, 'dist');
  const configured = Math.max(modified(join(root, '.swcrc')), modified(__filename));
  const files = filesUnder(root)
    .filter((file) => SOURCE.test(file))
    .map((file) => ({
      source: join(root, file),
      output: join(dist, file.replace(/\.ts$/, '.js')),
      time: Math.max(modified(join(root, file)), configured),
    }));

  const stale = files.filter(({ output, time }) => Math.abs(modified(output) - time) > 1);
  if (stale.length > 0) console.error(`Building ${stale.length} ${stale.length === 1 ? 'file' : 'files'}`);
  for (const file of stale) compile(root, file);

  const outputs = new Set(files.flatMap(({ output }) => [output, `${output}.map`]));
  for (const file of filesUnder(dist).map((name) => join(dist, name))) {
    if (!outputs.has(file) && !file.endsWith('.partial')) fs.rmSync(file, { force: true });
  }
}

function compile(root, { source, output, time }) {
  fs.mkdirSync(dirname(output), { recursive: true });
  if (!source.endsWith('.ts')) return replace(output, fs.readFileSync(source), time);

  const { code, map } = require('@swc/core').transformFileSync(source, {
    cwd: root,
    configFile: join(root, '.swcrc'),
    jsc: { baseUrl: root },
    sourceFileName: relative(dirname(output), source),
    inlineSourcesContent: false,
  });
  replace(`${output}.map`, map, time);
  replace(output, `${code}\n//# sourceMappingURL=${basename(output)}.map\n`, time);
}

function replace(file, content, time) {
  const partial = `${file}.${process.pid}.partial`;
  fs.writeFileSync(partial, content);
  fs.utimesSync(partial, time / 1000, time / 1000);
  fs.renameSync(partial, file);
}

/** The server's files under `base`, relative to it. */
function filesUnder(base, folders = SOURCE_FOLDERS) {
  return folders
    .filter((folder) => folder !== WEB_APP && !SKIPPED_FOLDERS.has(basename(folder)))
    .filter((folder) => fs.existsSync(join(base, folder)))
    .flatMap((folder) =>
      fs.readdirSync(join(base, folder), { withFileTypes: true }).flatMap((entry) => {
        const path = join(folder, entry.name);
        return entry.isDirectory() ? filesUnder(base, [path]) : [path];
      }),
    );
}

function modified(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? -Infinity;
}

module.exports = { build };
