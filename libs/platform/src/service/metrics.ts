import { within, type Lag, type Ledger, type Transport } from '@warledger/ledger';
import type { FastifyInstance } from 'fastify';
import { AggregatorRegistry, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const COLLECT_MS = 2_000;
const SAMPLED = ['min', 'max', 'mean', 'stddev', 'p50', 'p90', 'p99'];
const LATENCY_BUCKETS = [0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60];

/** Services that share a transport share a process, in which only the gateway can be reached. */
const neighbours = new WeakMap<Transport, Set<Registry>>();
let processRegistry: Registry | undefined;

/** Its observers cannot be stopped, so a process has one set however many services it runs. */
function processMetrics(): Promise<string> {
  if (!processRegistry) {
    // Sampling the event loop finely enough for percentiles would be most of what an idle process does.
    collectDefaultMetrics({ register: (processRegistry = new Registry()), eventLoopMonitoringPrecision: 60_000 });
    for (const figure of SAMPLED) processRegistry.removeSingleMetric(`nodejs_eventloop_lag_${figure}_seconds`);
  }
  return processRegistry.metrics();
}

/** A figure that cannot be had is left out, since 0 would say that all is well. */
function measureLag(registry: Registry, ledger: Ledger): void {
  const service = ledger.name;
  let measuring: Promise<Lag | undefined> | undefined;
  const measure = (): Promise<Lag | undefined> =>
    within(
      COLLECT_MS,
      (measuring ??= ledger
        .lag()
        .catch(() => undefined)
        .finally(() => (measuring = undefined))),
    );
  new Gauge({
    name: 'warledger_relay_lag_commits',
    help: 'Commits that this service has recorded and has yet to publish.',
    labelNames: ['service'],
    registers: [registry],
    async collect() {
      const lag = await measure();
      this.reset();
      if (lag) this.set({ service }, lag.relay);
    },
  });
  new Gauge({
    name: 'warledger_consumer_lag_commits',
    help: 'Commits that wait for this service: in the transport, or in its inbox.',
    labelNames: ['service', 'stage'],
    registers: [registry],
    async collect() {
      const lag = await measure();
      this.reset();
      for (const stage of ['transport', 'inbox'] as const) {
        if (lag?.[stage] !== undefined) this.set({ service, stage }, lag[stage]);
      }
    },
  });
}

/** Serves `/metrics`. Labels hold route patterns and never what a request named, so they give no league away. */
export function serveMetrics(server: FastifyInstance, ledger: Ledger, transport: Transport, isPublic: boolean): void {
  const service = ledger.name;
  const registry = new Registry();
  const latency = new Histogram({
    name: 'warledger_http_request_duration_seconds',
    help: 'How long requests took to answer.',
    labelNames: ['service', 'method', 'route', 'status'],
    buckets: LATENCY_BUCKETS,
    registers: [registry],
  });
  new Gauge({
    name: 'warledger_parked_leagues',
    help: 'Leagues that have stopped for this service. Left out while its database cannot be reached.',
    labelNames: ['service'],
    registers: [registry],
    async collect() {
      const parked = await within(
        COLLECT_MS,
        ledger.inbox.parked().catch(() => undefined),
      );
      if (parked) this.set({ service }, parked.length);
      else this.reset();
    },
  });

  measureLag(registry, ledger);

  const together = neighbours.get(transport) ?? new Set();
  neighbours.set(transport, together.add(registry));
  server.addHook('onClose', () => Promise.resolve(void together.delete(registry)));
  server.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const labels = { service, method, route: routeOptions.url ?? 'unknown', status: reply.statusCode };
    latency.observe(labels, reply.elapsedTime / 1000);
    done();
  });
  server.get('/metrics', async (_request, reply) => {
    const parts = await Promise.all([...(isPublic ? together : [registry])].map((each) => each.getMetricsAsJSON()));
    const services = await AggregatorRegistry.aggregate(parts).metrics();
    return reply.type(registry.contentType).send(`${services}\n${await processMetrics()}`);
  });
}
