import { follow, type FollowOptions } from './follow';

const frame = (number: number) => `id: ${number}\ndata: {"number":${number},"summary":"Æther"}\n\n`;

/** Sends its text a byte at a time, and then ends, breaks or falls silent. */
const stream = (text: string, then: 'end' | 'break' | 'hang') => (request: Request) => {
  const bytes = [...new TextEncoder().encode(text)];
  const body = new ReadableStream({
    start: (out) => request.signal.addEventListener('abort', () => out.error(new Error('aborted'))),
    pull(out) {
      if (bytes.length > 0) out.enqueue(Uint8Array.of(bytes.shift()!));
      else if (then === 'end') out.close();
      else if (then === 'break') out.error(new Error('reset'));
    },
  });
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } });
};
const problem = (status: number) => () =>
  Response.json({ status, code: 'code', detail: `Said ${status}.` }, { status });

function following(answers: ((request: Request) => Response)[], options: FollowOptions = {}) {
  const seen = { queries: [] as string[], retries: [] as string[], events: [] as string[] };
  const done = (async () => {
    const events = follow('demo', {
      baseUrl: 'http://warledger.test/',
      fetch: async (request) => (seen.queries.push(new URL(request.url).search), answers.shift()!(request)),
      onRetry: ({ name }) => seen.retries.push(name),
      ...options,
    });
    for await (const { number, summary } of events) seen.events.push(`${number} ${summary}`);
  })();
  return { seen, done };
}

it('resumes after the last whole event, whatever cut it off, until it is refused', async () => {
  const { seen, done } = following(
    [
      stream('retry: 1000\nid: 41\n\n', 'end'),
      stream(frame(42) + frame(43).slice(0, -1), 'break'),
      problem(429),
      stream(`: keep-alive\n\n${frame(43)}`, 'hang'),
      problem(503),
      problem(401),
    ],
    { silenceMs: 100 },
  );
  await expect(done).rejects.toMatchObject({ name: 'ProblemError', message: 'Said 401.' });
  expect(seen).toEqual({
    queries: ['', '?after=41', '?after=42', '?after=42', '?after=43', '?after=43'],
    retries: ['Unreachable', 'ProblemError', 'Unreachable', 'ProblemError'],
    events: ['42 Æther', '43 Æther'],
  });
});

it('ends quietly when it is told to', async () => {
  const stop = new AbortController();
  const stopping = (request: Request) => (setImmediate(() => stop.abort()), stream('', 'hang')(request));
  const { seen, done } = following([stopping], { after: 0, signal: stop.signal });
  await done;
  expect(seen).toEqual({ queries: ['?after=0'], retries: [], events: [] });
});

it('gives up on an address that is not Warledger', async () => {
  await expect(following([() => new Response('<html>')]).done).rejects.toMatchObject({ code: 'unexpected-answer' });
});
