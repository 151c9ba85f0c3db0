type Step = () => void | Promise<void>;

// Jest may load this module afresh for each hook, so the steps live on the global object.
const steps: Step[] = ((globalThis as any).warledgerTeardown ??= []);

export function afterTheRun(step: Step) {
  steps.push(step);
}

export default async function tearDown() {
  const failures: unknown[] = [];
  for (const step of steps.splice(0).reverse()) await (async () => step())().catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
