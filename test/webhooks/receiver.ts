import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  url: string;
  headers: Record<string, string>;
  body: string;
  json: any;
  at: number;
}

type Reply = (response: ServerResponse, request: Received) => unknown;

export const answer =
  (status: number, headers = {}, body?: object): Reply =>
  (response) =>
    response.writeHead(status, headers).end(body && JSON.stringify(body));

/** Gives a function that starts a receiver on loopback. It uses up `replies` in turn, and then gives `reply`. */
export function useReceivers() {
  const servers: Server[] = [];
  afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

  return async function startReceiver(...replies: Reply[]) {
    const server = createServer(async (request, response) => {
      const body = await text(request);
      const headers = request.headers as Record<string, string>;
      const received = { url: request.url!, headers, body, json: JSON.parse(body), at: Date.now() };
      receiver.requests.push(received);
      (replies.shift() ?? receiver.reply)(response, received);
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const receiver = {
      origin,
      url: `${origin}/hooks/hush-hush`,
      discordUrl: `${origin}/api/webhooks/123456789/hush-hush`,
      requests: [] as Received[],
      replies,
      reply: answer(204),
      events: () => receiver.requests.map(({ json }) => json),
      types: () => receiver.events().map(({ type }) => type.split('.')[1]),
      embeds: () => receiver.requests.flatMap(({ json }) => json.embeds),
    };
    return receiver;
  };
}
