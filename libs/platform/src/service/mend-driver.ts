import { createRequire } from 'node:module';
import type { Socket } from 'node:net';

interface DriverConnection {
  readonly socket: Socket;
  cleanup: (this: DriverConnection, error: Error) => void;
}

let isMended = false;

/**
 * When a server hangs up, MongoDB's driver (7.9) can still write to the socket for one turn of the event loop. It then
 * waits for ever for that socket to drain, and no setting short of a timeout on every operation ends the wait. Once
 * woken, it finds the connection's error and retries as usual.
 */
export function mendDriver(): void {
  if (isMended) return;
  isMended = true;
  const load = createRequire(require.resolve('mongoose'));
  const { prototype } = (load('mongodb/lib/cmap/connection') as { Connection: { prototype: DriverConnection } })
    .Connection;
  const { cleanup } = prototype;
  prototype.cleanup = function (error: Error): void {
    cleanup.call(this, error);
    setImmediate(() => this.socket.emit('drain'));
  };
}
