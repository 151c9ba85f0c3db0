// Makes a clone ready to run. It uses only Node until the dependencies are in, and speaks only on standard error.
const { join } = require('node:path');
const { build } = require('./build');
const { buildWeb } = require('./build-web');
const { install } = require('./install');

const root = join(__dirname, '..');

function prepare({ web = true } = {}) {
  try {
    install(root);
    build(root);
    if (web) buildWeb(root);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

if (require.main === module) prepare();

module.exports = { prepare };
