import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { within } from '@warledger/ledger';
import { connectToMongo } from '@warledger/platform';
import { mongoUri } from '../support/warledger';

/** A line to MongoDB that can hang up on its callers, as the kernel does for a server that is killed. */
async function lineTo(uri: URL) {
  const { hostname, port } = uri;
  const callers = new Set<Socket>();
  const line = createServer((caller) => {
    const mongo = connect(Number(port), hostname);
    for (const socket of [caller, mongo]) socket.on('error', () => undefined);
    caller.pipe(mongo).pipe(caller);
    callers.add(caller.on('close', () => (callers.delete(caller), mongo.destroy())));
  });
  await once(line.listen(0, '127.0.0.1'), 'listening');
  const through = new URL(uri);
  through.port = String((line.address() as AddressInfo).port);
  through.search = 'directConnection=true&serverMonitoringMode=poll';
  return { uri: through.href, hangUp: () => callers.forEach((caller) => caller.destroy()), close: () => line.close() };
}

it('answers a query that is sent at any moment while its connection closes', async () => {
  const line = await lineTo(new URL(mongoUri()));
  const connection = await connectToMongo(line.uri);
  const query = () => connection.getClient().db('closing').collection('nothing').countDocuments();
  try {
    for (const turns of [0, 1, 2, 3, 4]) {
      await query();
      line.hangUp();
      for (let turn = 0; turn < turns; turn++) await nextTurn();
      expect({ turns, found: await within(20_000, query()) }).toEqual({ turns, found: 0 });
    }
  } finally {
    await connection.close();
    line.close();
  }
});
