// Runs Schemathesis against a Warledger of its own, on loopback, as the owner of the demo league.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { setTimeout: pause } = require('node:timers/promises');
const { parseArgs } = require('node:util');

const ROOT = join(__dirname, '..');
const SCHEMATHESIS = process.env.SCHEMATHESIS ?? 'schemathesis';
const SEEDING_MS = 180_000;

/** Routes that would make the server connect anywhere. So is any other that takes a `url`. */
const OUTWARD = /webhook|discord|provider|sign-in|password-resets|topic|kafka/;
/** Routes that never end, or that would shut the fuzzer out. */
const UNFIT = /\/events\/stream$|\/me\/(erase|password|api-keys\/)|\/session$|\/accounts$/;

function fuzzable(document) {
  const takesUrl = ({ requestBody }) => {
    const schema = requestBody?.content['application/json']?.schema;
    const { properties = {} } = document.components.schemas[schema?.$ref?.split('/').pop()] ?? schema ?? {};
    return Object.keys(properties).some((name) => /url$/i.test(name));
  };
  const paths = Object.entries(document.paths).filter(
    ([path, operations]) => !OUTWARD.test(path) && !UNFIT.test(path) && !Object.values(operations).some(takesUrl),
  );
  return { ...document, paths: Object.fromEntries(paths) };
}

/** No setting of the caller's reaches it, so that it uses no real database, mail server or provider. */
function startServer(dataDir, logFile) {
  const { startChild } = require('../dist/libs/local-stack/src');
  const settings = Object.keys(process.env).filter((name) =>
    /^(MONGODB_|KAFKA_|WARLEDGER_(?!MONGOD$|CACHE$))/.test(name),
  );
  return startChild({
    command: process.execPath,
    args: [join(ROOT, 'bin/warledger'), 'serve', '--demo', '--host', '127.0.0.1', '--port', '0', '--data', dataDir],
    env: Object.fromEntries(settings.map((name) => [name, undefined])),
    logFile,
  });
}

async function seeded(server, dataDir, logFile) {
  const [demo, deadline] = [join(dataDir, 'demo.json'), Date.now() + SEEDING_MS];
  while (!fs.existsSync(demo)) {
    if (!server.isRunning() || Date.now() > deadline) throw new Error(`No demo league:\n${fs.readFileSync(logFile)}`);
    await pause(200);
  }
  const [, url] = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(fs.readFileSync(logFile, 'utf8'));
  return { url, ...JSON.parse(fs.readFileSync(demo, 'utf8')) };
}

async function fuzz() {
  const text = (usual) => ({ type: 'string', default: usual });
  const { seconds, seed, only } = parseArgs({
    options: { seconds: text('300'), seed: text('1'), only: text('.') },
  }).values;
  if (spawnSync(SCHEMATHESIS, ['--version']).error) {
    throw new Error('Schemathesis was not found. Install it with pip, and put it on PATH or name it in SCHEMATHESIS.');
  }
  require('./prepare').prepare();

  const folder = fs.mkdtempSync(join(tmpdir(), 'warledger-fuzz-'));
  const [dataDir, logFile, documentFile] = ['data', 'serve.log', 'openapi.json'].map((name) => join(folder, name));
  const server = await startServer(dataDir, logFile);
  try {
    const { url, slug, apiKey } = await seeded(server, dataDir, logFile);
    fs.writeFileSync(documentFile, JSON.stringify(fuzzable(await (await fetch(`${url}/api/openapi.json`)).json())));
    const options = {
      url,
      seed,
      'max-time': seconds,
      'include-path-regex': only,
      phases: 'fuzzing',
      checks: 'not_a_server_error,no_operator_injection,survives_awkward_text',
      'max-examples': '15',
      'max-redirects': '0',
      'request-timeout': '30',
      'generation-database': 'none',
      'generation-with-security-parameters': 'false',
      'suppress-health-check': 'all',
      warnings: 'off',
    };
    const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
    const { status } = spawnSync(SCHEMATHESIS, ['run', documentFile, ...args, '--no-shrink', '--continue-on-failure'], {
      cwd: folder,
      stdio: 'inherit',
      env: {
        ...process.env,
        SCHEMATHESIS_HOOKS: join(ROOT, 'test/fuzz/hooks.py'),
        PYTHONDONTWRITEBYTECODE: '1',
        no_proxy: '127.0.0.1',
        FUZZ_TARGET: JSON.stringify({ url, slug, apiKey, documentFile }),
      },
    });
    const errors = fs
      .readFileSync(logFile, 'utf8')
      .split('\n')
      .filter((line) => /^{"level":[56]0/.test(line));
    if (errors.length > 0) console.error(`The server logged ${errors.length} errors:\n${errors.join('\n')}`);
    const { succeeded } = JSON.parse(fs.readFileSync(join(folder, 'reach.json'), 'utf8'));
    if (succeeded === 0) throw new Error('No request to the league succeeded, so the run shows nothing.');
    if (status !== 0 || errors.length > 0) process.exitCode = 1;
  } finally {
    await server.stop();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

fuzz().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
