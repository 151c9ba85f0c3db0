require('./prepare').prepare();
require('../dist/chaos/main');
