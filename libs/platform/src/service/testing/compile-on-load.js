// A worker thread is outside Jest's sandbox, so when it runs from source it needs a compiler of its own.
const { join } = require('node:path');
const { transformFileSync } = require('@swc/core');

const root = join(__dirname, '../../../../..');
const options = { cwd: root, configFile: join(root, '.swcrc'), jsc: { baseUrl: root }, sourceMaps: false };

require.extensions['.ts'] = (loaded, file) => loaded._compile(transformFileSync(file, options).code, file);
