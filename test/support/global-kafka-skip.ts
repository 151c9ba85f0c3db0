// Runs before each Kafka spec, so that none has to ask whether there is a broker.
const reason = process.env.WARLEDGER_TEST_NO_KAFKA;

if (reason) {
  if (process.env.CI === 'true') throw new Error(`With CI=true the Kafka tests may not be skipped. ${reason}`);
  for (const name of ['describe', 'it', 'test'] as const) {
    const { skip } = globalThis[name];
    Object.assign(globalThis, { [name]: Object.assign(skip, { skip }) });
  }
}
