require('./prepare').prepare();
require('../dist/bench/main');
