import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { User } from '../support/warledger';

export async function voidBattle(organiser: User, path: string, battleId: string) {
  return rule(organiser, path, { battleId, verdict: 'voided' });
}

export async function rule(organiser: User, path: string, terms: object) {
  const { token } = await organiser.post(`${path}/rulings/preview`, terms);
  return organiser.post(`${path}/rulings`, { ...terms, token, reason: 'Checked with both players' });
}

/** A line to Warledger that breaks each connection after a different number of bytes, wherever that falls. */
export async function badLine(url: string) {
  const { hostname, port } = new URL(url);
  const sockets = new Set<Socket>();
  let cuts = 0;
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    let left = 8_000 + ((cuts * 7_919) % 12_000);
    for (const [socket, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => (sockets.delete(socket), other.end()));
    }
    near.pipe(far);
    far.on('data', (chunk) => {
      near.write(chunk.subarray(0, left));
      if ((left -= chunk.length) > 0) return;
      cuts++;
      far.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    cuts: () => cuts,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
