// Fails on a breaking change to a released event or route. With --freeze, today's become the released ones.
const { join } = require('node:path');
const { parseArgs } = require('node:util');

require('./prepare').prepare({ web: false });

const BASELINE = join(__dirname, '..', 'libs/contracts/released.generated.json');

async function check() {
  const { values } = parseArgs({ options: { freeze: { type: 'boolean' }, breaking: { type: 'boolean' } } });
  const { openApiDocument } = require('../dist/apps/cli/src/openapi/document');
  const { checkAgainst } = require('../dist/apps/cli/src/compatibility/check');
  const { surfaceOf } = require('../dist/apps/cli/src/compatibility/surface');
  const { publicEvents } = require('../dist/libs/contracts/src');
  checkAgainst(BASELINE, surfaceOf(await openApiDocument(), publicEvents()), values);
}

check().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
