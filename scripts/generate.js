// Writes the OpenAPI document and the client's types. With --check it writes nothing, and fails if either is stale.
const fs = require('node:fs');
const { join } = require('node:path');

require('./prepare').prepare({ web: false });

const FOLDER = 'libs/client/src';
const BANNER = '// Written by `npm run generate`. Do not edit.\n\n';

async function generate() {
  const { default: openApiTypes, astToString } = await import('openapi-typescript');
  const { factory } = require('typescript');
  const { openApiDocument } = require('../dist/apps/cli/src/openapi/document');

  const document = `${JSON.stringify(await openApiDocument(), null, 2)}\n`;
  const types = await openApiTypes(JSON.parse(document), {
    defaultNonNullable: false,
    transform: (schema) => (schema.format === 'binary' ? factory.createTypeReferenceNode('Blob') : undefined),
  });

  const outputs = { 'openapi.generated.json': document, 'schema.generated.ts': BANNER + astToString(types) };
  for (const [name, content] of Object.entries(outputs)) {
    const file = join(__dirname, '..', FOLDER, name);
    if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === content) continue;
    if (process.argv.includes('--check')) throw new Error(`${FOLDER}/${name} is stale. Run \`npm run generate\`.`);
    fs.writeFileSync(file, content);
  }
}

generate().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
