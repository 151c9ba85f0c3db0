const tests = '\\.spec\\.tsx?$|/testing/';

module.exports = {
  forbidden: [
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    { name: 'resolvable', severity: 'error', from: {}, to: { couldNotResolve: true } },
    {
      name: 'services-meet-only-through-events',
      comment: 'Only the one-process host, in apps/cli, imports another app.',
      severity: 'error',
      from: { path: '^apps/([^/]+)/', pathNot: '^apps/cli/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    { name: 'libs-know-no-app', severity: 'error', from: { path: '^libs/' }, to: { path: '^apps/' } },
    {
      name: 'ledger-knows-no-game',
      severity: 'error',
      from: { path: '^libs/ledger/' },
      to: { path: '^libs/', pathNot: '^libs/ledger/' },
    },
    {
      name: 'browser-safe-libs-use-no-node',
      severity: 'error',
      from: { path: '^libs/(rules|contracts|client)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'browser-safe-libs-use-no-server-code',
      severity: 'error',
      from: { path: '^libs/(rules|contracts|client)/|^apps/web/src/' },
      to: { path: '^libs/(ledger|platform|local-stack|army-lists)/|node_modules/(@nestjs|mongoose|kafkajs|fastify)/' },
    },
  ],
  options: {
    exclude: { path: tests },
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
