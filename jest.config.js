const { readFileSync } = require('node:fs');
const { availableParallelism } = require('node:os');

const { jsc } = JSON.parse(readFileSync(`${__dirname}/.swcrc`, 'utf8'));
// Jest resolves the aliases itself, so that its module registry sees one copy of each library.
const swc = { swcrc: false, jsc: { ...jsc, baseUrl: undefined, paths: undefined } };

const shared = {
  // The MongoDB driver loads `os` with import(), which Jest's sandbox lacks, and then cannot shake hands.
  transform: { '(\\.ts|runtime_adapters\\.js)$': ['@swc/jest', swc] },
  transformIgnorePatterns: ['/node_modules/(?!mongodb/lib/runtime_adapters)'],
  moduleNameMapper: { '^@warledger/([^/]+)(/.+)?$': '<rootDir>/libs/$1/src$2' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  // A global is many times slower to reach in Jest's sandbox than a local.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Promise', 'Set', 'String', 'Symbol'],
};

const kafkaSpec = '\\.kafka\\.spec\\.ts$';
const withServers = { ...shared, globalTeardown: '<rootDir>/test/support/global-teardown.ts' };
const skippedWhen = (variable) => ({
  globals: { MISSING_BECAUSE: variable },
  setupFilesAfterEnv: ['<rootDir>/test/support/skip-without.ts'],
});

// Jest runs a project's global setup only when one of its specs is chosen, so no run starts a server it does not use.
module.exports = {
  // A guard against hanging, far above what a busy two-core machine needs.
  testTimeout: 180_000,
  // A spec spends much of its time waiting for MongoDB, so even two cores serve three.
  maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
  workerIdleMemoryLimit: '1GB',
  testSequencer: '<rootDir>/test/support/sequencer.js',
  reporters: ['default', '<rootDir>/scripts/tally-reporter.js'],
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['<rootDir>/{apps,libs,chaos}/**/*.spec.ts'] },
    {
      ...withServers,
      displayName: 'stack',
      testMatch: ['<rootDir>/test/**/*.spec.ts'],
      testPathIgnorePatterns: [kafkaSpec, '<rootDir>/test/web/'],
      globalSetup: '<rootDir>/test/support/global-warledger-setup.ts',
    },
    {
      ...withServers,
      displayName: 'kafka',
      testMatch: ['<rootDir>/test/**/*.kafka.spec.ts'],
      globalSetup: '<rootDir>/test/support/global-kafka-setup.ts',
      ...skippedWhen('WARLEDGER_TEST_NO_KAFKA'),
    },
    {
      ...withServers,
      displayName: 'browser',
      testMatch: ['<rootDir>/test/web/**/*.spec.ts'],
      globalSetup: '<rootDir>/test/support/global-browser-setup.ts',
      ...skippedWhen('WARLEDGER_TEST_NO_BROWSER'),
    },
  ],
};
