import { AddressGuard, ForbiddenAddress } from './address-guard';
import { readTarget } from './terms';
import { readWebhookSettings } from './webhook-settings';

/** Nothing here connects or asks DNS. */
function guardOf(networks = '', ...answers: string[][]) {
  const { allowed } = readWebhookSettings({ WARLEDGER_WEBHOOK_NETWORKS: networks });
  return new AddressGuard(allowed, async () => answers.shift() ?? []);
}

const lookUp = (guard: AddressGuard, name: string, all = true) =>
  new Promise((resolve) => guard.lookup(name, { all }, (error, found) => resolve(error ?? found)));

it.each(
  `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.255.0.9 169.254.1.1 172.16.0.1 172.31.255.255 192.0.0.1 192.168.1.1
  198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a00:1 ::ffff:0:a00:1
  64:ff9b::a00:1 64:ff9b:1::1 2001::1 2002:a00:1:: fc00::1 fd12::1 fe80::1 fec0::1 ff02::1`.split(/\s+/),
)('refuses %s', (address) => expect(guardOf().permits(address)).toBe(false));

it.each(['11.0.0.1', '172.32.0.1', '100.128.0.1', '::ffff:11.0.0.1', '2a00::1'])('permits %s', (address) =>
  expect(guardOf().permits(address)).toBe(true),
);

it('permits what the host allows, and no more', () => {
  const guard = guardOf('10.1.0.0/16, 127.0.0.1;fd00::/8');
  const addresses = ['10.1.9.9', '::ffff:10.1.9.9', '127.0.0.1', 'fd00::5', '10.2.0.1', '127.0.0.2', '::1'];
  expect(addresses.filter((address) => guard.permits(address))).toEqual(addresses.slice(0, 4));
  for (const wrong of ['yes', '10.0.0.0/33', '10/8']) expect(() => guardOf(wrong)).toThrow(`and has ${wrong}.`);
});

it('checks a name each time that it is looked up, and hands on only what passed', async () => {
  const guard = guardOf('', ['10.0.0.1', '11.0.0.1', '2a00::1'], ['10.0.0.1', '11.0.0.1'], ['10.0.0.1']);
  expect(await lookUp(guard, 'bot.example')).toEqual([
    { address: '11.0.0.1', family: 4 },
    { address: '2a00::1', family: 6 },
  ]);
  expect(await lookUp(guard, 'bot.example', false)).toBe('11.0.0.1');
  expect(await lookUp(guard, 'bot.example')).toBeInstanceOf(ForbiddenAddress);
  expect(await lookUp(guard, 'bot.example')).toMatchObject({ code: 'ENOTFOUND' });
  expect(await lookUp(guard, 'localhost')).toBeInstanceOf(ForbiddenAddress);
});

it('keeps a private literal from the connector', async () => {
  const connect = jest.fn((_target, done) => done(null, {}));
  const attempt = (hostname: string) =>
    new Promise((resolve) => guardOf().around(connect)({ hostname, protocol: 'http:', port: '80' }, resolve));
  for (const hostname of ['10.0.0.1', '::1']) expect(await attempt(hostname)).toBeInstanceOf(ForbiddenAddress);
  expect(connect).not.toHaveBeenCalled();
  expect(await attempt('bot.example')).toBeNull();
});

it.each(['2130706433', '0x7f.1', '0177.0.0.1', '127.1', '[::ffff:10.0.0.1]', 'LOCALHOST', 'bot.localhost.'])(
  'refuses a URL at %s when it is added',
  (host) => expect(() => readTarget(`http://${host}/hook`, guardOf())).toThrow('That address is private.'),
);

it('reads a URL as people paste it', () => {
  expect(readTarget(' <http://Discord.com/api/v10/webhooks/12/a-B_c>\n', guardOf())).toEqual({
    kind: 'discord',
    url: 'https://discord.com/api/v10/webhooks/12/a-B_c',
  });
  expect(() => readTarget('https://discord.com/channels/1/2', guardOf())).toThrow('no Discord webhook');
  expect(() => readTarget('https://me:pw@bot.example', guardOf())).toThrow('user name or password');
  expect(() => readTarget('ftp://bot.example', guardOf())).toThrow('begins with https://');
});
