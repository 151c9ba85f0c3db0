import type { Watch } from './databases';

const PROGRESS_MS = 1_000;

/** Passes on each new stage, and a count within one about once a second. */
export function sparingly(report: (message: string) => void): (message: string) => void {
  let [stage, toldAt] = ['', 0];
  return (message) => {
    const now = message.replace(/\d+/g, '');
    if (now === stage && Date.now() - toldAt < PROGRESS_MS) return;
    [stage, toldAt] = [now, Date.now()];
    report(message);
  };
}

/** Progress goes to standard error, and Ctrl-C asks the work to clear up and end. */
export function watching(): Required<Watch> {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => interruption.abort(new Error('Interrupted.')));
  }
  return { signal: interruption.signal, progress: sparingly(console.error) };
}
