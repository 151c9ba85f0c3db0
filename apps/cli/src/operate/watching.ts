import type { Watch } from './databases';

const PROGRESS_MS = 1_000;

/** Prints each new stage, and a count within one about once a second. Ctrl-C asks the work to clear up and end. */
export function watching(): Required<Watch> {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => interruption.abort(new Error('Interrupted.')));
  }
  let [stage, toldAt] = ['', 0];
  return {
    signal: interruption.signal,
    progress(message) {
      const now = message.replace(/\d+/g, '');
      if (now === stage && Date.now() - toldAt < PROGRESS_MS) return;
      [stage, toldAt] = [now, Date.now()];
      console.error(message);
    },
  };
}
