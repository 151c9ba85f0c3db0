const { readFileSync } = require('node:fs');

const { jsc } = JSON.parse(readFileSync(`${__dirname}/.swcrc`, 'utf8'));
// Jest resolves the aliases itself, so that its module registry sees one copy of each library.
const swc = { swcrc: false, jsc: { ...jsc, baseUrl: undefined, paths: undefined } };

const shared = {
  transform: { '\\.ts$': ['@swc/jest', swc] },
  moduleNameMapper: { '^@warledger/([^/]+)$': '<rootDir>/libs/$1/src' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
};

module.exports = {
  testTimeout: 60_000,
  projects: [
    { ...shared, displayName: 'unit', testMatch: ['<rootDir>/{apps,libs}/**/*.spec.ts'] },
    { ...shared, displayName: 'stack', testMatch: ['<rootDir>/test/**/*.spec.ts'] },
  ],
};
