import { LOGGING_SERVICES } from '@warledger/contracts';
import { ChronicleTransport } from '@warledger/ledger';
import {
  connectToMongo,
  createLogger,
  databaseName,
  PRINCIPAL_HEADER,
  principalSigner,
  SETTINGS,
  startService,
  type RunningService,
} from '@warledger/platform';
import { progressionService } from '../../apps/crusade-progression/src/crusade-progression.module';
import { eventually, foundLeague, mongoUri, User, useOwnWarledger } from '../support/warledger';

const warledger = useOwnWarledger();
const NAME = 'crusade-progression';

async function withSecondReplica(use: (replicas: RunningService[]) => Promise<void>) {
  const first = warledger.host.services.get(NAME)!;
  const [connection, logger] = [await connectToMongo(mongoUri()), createLogger()];
  const chronicle = connection.getClient().db(databaseName(warledger.databasePrefix, 'chronicle'));
  const transport = await ChronicleTransport.open(chronicle, LOGGING_SERVICES, logger);
  const surroundings = { connection, transport, transportName: 'chronicle', logger, settings: first.app.get(SETTINGS) };
  const second = await startService(progressionService, surroundings);
  try {
    await use([first, second]);
  } finally {
    await second.stop();
    await transport.close();
    await connection.close();
  }
}

it("spends a force's last RP once when two replicas of crusade-progression race for it", async () => {
  const ada = await warledger.signUp('Ada');
  const { id, path } = await foundLeague(ada);
  const { id: forceId } = await ada.post(`${path}/forces`, { name: 'Ashen Host', faction: 'Necrons' });
  const [card, order] = [`${path}/cards/${forceId}`, { requisition: 'increase-supply-limit' }];
  // A force starts with 5 RP and a limit of 1,000 points. Each increase costs 1 RP and adds 200.
  for (let bought = 0; bought < 4; bought++) await ada.post(`${card}/requisitions`, order);
  const { me } = await ada.get(path);

  await withSecondReplica(async (replicas) => {
    const principal = { account: ada.account, league: { id, role: me.role, memberId: me.memberId } };
    const token = principalSigner(replicas[0].app.get(SETTINGS).secret)(principal, NAME);
    const callers = replicas.map(({ url }) => new User(url, { [PRINCIPAL_HEADER]: token }));
    for (const caller of callers) expect((await caller.get(card)).rp).toBe(1);

    const answers = await Promise.all(callers.map((caller) => caller.send('post', `${card}/requisitions`, order)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 422]);
    expect(answers.find(({ status }) => status === 422)!.body.detail).toContain('Ashen Host has 0');
    for (const caller of callers) await eventually(async () => expect((await caller.get(card)).rp).toBe(0));
    await eventually(async () => expect((await ada.get(`${path}/forces/${forceId}`)).supplyLimit).toBe(2000));
  });
});
