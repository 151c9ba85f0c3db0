import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { freePort } from '@warledger/local-stack';

export const LOOPBACK = '127.0.0.1';

export interface Balancer {
  readonly url: string;
  stop(): void;
}

/** Deals connections to replicas in turn, as a Kubernetes Service does, and passes over one that refuses. */
export async function startBalancer(ports: readonly number[]): Promise<Balancer> {
  const sockets = new Set<Socket>();
  const keep = (socket: Socket): Socket => {
    sockets.add(socket);
    return socket.on('error', () => undefined).once('close', () => sockets.delete(socket));
  };

  function pass(caller: Socket, [port, ...others]: readonly number[]): void {
    if (port === undefined || caller.destroyed) return void caller.destroy();
    const refused = (): void => pass(caller, others);
    const replica = keep(connect({ port, host: LOOPBACK, noDelay: true })).once('error', refused);
    replica.once('connect', () => {
      replica.off('error', refused).once('close', () => caller.destroySoon());
      caller.once('close', () => replica.destroy());
      caller.pipe(replica).pipe(caller);
    });
  }

  let turn = 0;
  const server = createServer({ noDelay: true }, (caller) => {
    const first = turn++ % ports.length;
    pass(keep(caller), [...ports.slice(first), ...ports.slice(0, first)]);
  });
  const port = await freePort();
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${port}`,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
