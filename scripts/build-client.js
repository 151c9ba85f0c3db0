// Writes dist/client: what `warledger/client` needs beyond the compiled code, which is an ES module and its types.
const fs = require('node:fs');
const { join } = require('node:path');

const root = join(__dirname, '..');
const source = join(root, 'libs/client/src');
const out = join(root, 'dist/client');

/** From the public schemas, so that the types need none of our other libraries. */
async function eventTypes() {
  const { default: openApiTypes, astToString } = await import('openapi-typescript');
  const events = require('../dist/libs/contracts/src').publicEvents();
  const schemas = Object.fromEntries(events.map(({ name, schema }) => [name, schema]));
  const document = { openapi: '3.1.0', info: { title: 'Events', version: '1' }, components: { schemas } };
  const types = await openApiTypes(document, { defaultNonNullable: false, silent: true });
  return `${astToString(types)}\nexport type EventsByName = components['schemas'];\n`;
}

function declarationsOf(file) {
  const { transpileDeclaration } = require('typescript');
  return transpileDeclaration(fs.readFileSync(join(source, file), 'utf8'), { fileName: file }).outputText;
}

async function buildClient() {
  const names = Object.keys(require('../dist/libs/client/src'));
  const files = {
    'index.mjs': `import client from '../libs/client/src/index.js';\n\nexport const { ${names.join(', ')} } = client;\n`,
  };
  for (const file of fs.readdirSync(source).filter((name) => /(?<!\.spec)\.ts$/.test(name))) {
    files[file.replace(/\.ts$/, '.d.ts')] = file === 'events.ts' ? await eventTypes() : declarationsOf(file);
  }
  fs.mkdirSync(out, { recursive: true });
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(join(out, name), content);
}

require('./prepare').prepare({ web: false });
buildClient().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
