import { readPublicSettings } from './gateway-settings';

const proxies = (list: string) => readPublicSettings({ WARLEDGER_TRUST_PROXY: list }).trustProxy;

describe('proxies', () => {
  it.each([
    [' ', undefined],
    ['127.0.0.1', '127.0.0.1'],
    ['10.0.0.0/8, ::1; FD00::/64,', '10.0.0.0/8,::1,fd00::/64'],
    ['Loopback uniquelocal', 'loopback,uniquelocal'],
  ])('%j is read as %j', (list, read) => expect(proxies(list)).toBe(read));

  it.each(['true', '*', '1', '10.1', 'nginx', 'proxy.example.test', '0.0.0.0/0', '10.0.0.0/33', '127.0.0.1:80'])(
    '%s is refused by name',
    (wrong) => {
      expect(() => proxies(`127.0.0.1,${wrong}`)).toThrow(/^WARLEDGER_TRUST_PROXY must/);
      expect(() => proxies(`127.0.0.1,${wrong}`)).toThrow(`has ${wrong}.`);
    },
  );
});

describe('the public address', () => {
  const read = (address: string) => readPublicSettings({ WARLEDGER_PUBLIC_URL: address }).publicUrl;

  it('may end in a slash or a carriage return', () => {
    expect(read(' https://League.example.test/\r')).toBe('https://league.example.test');
  });

  it('cannot have a path, which every link would lose', () => {
    expect(() => read('https://example.test/warledger')).toThrow('WARLEDGER_PUBLIC_URL must have no path');
  });
});
