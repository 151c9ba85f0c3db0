require('./prepare').prepare();

process.env.NODE_ENV ??= 'test';
// Jest's workers inherit this. Each spec loads its modules afresh, which overflows the default nursery.
process.execArgv.push('--max-semi-space-size=64');
require('jest').run(process.argv.slice(2));
