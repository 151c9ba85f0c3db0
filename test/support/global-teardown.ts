type Step = () => void | Promise<void>;

// Jest may load this module afresh for each hook, so the steps live on the global object.
const steps: Step[] = ((globalThis as any).warledgerTeardown ??= []);

export function afterTheRun(step: Step) {
  steps.push(step);
}

export default async function tearDown() {
  for (const step of steps.splice(0).reverse()) await step();
}
