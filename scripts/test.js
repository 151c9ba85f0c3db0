require('./prepare').prepare();

process.env.NODE_ENV ??= 'test';
require('jest').run(process.argv.slice(2));
