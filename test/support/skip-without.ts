// Runs before each spec that needs a broker or a browser, so that none has to ask whether there is one.
const reason = process.env[(globalThis as any).MISSING_BECAUSE];

if (reason) {
  if (process.env.CI === 'true') throw new Error(`With CI=true no test may be skipped. ${reason}`);
  for (const name of ['describe', 'it', 'test'] as const) {
    const { skip } = globalThis[name];
    Object.assign(globalThis, { [name]: Object.assign(skip, { skip }) });
  }
}
