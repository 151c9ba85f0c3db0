import { Leases } from './leases';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const never = () => new Promise<string>(() => undefined);

it('repeats an answer while its renewal is on the way, but never past its half second', async () => {
  const leases = new Leases<string>();
  const first = leases.get('key', () => Promise.resolve('valid'));
  await first;

  const ask = jest.fn(never);
  jest.advanceTimersByTime(499);
  expect(leases.get('key', ask)).toBe(first);
  jest.advanceTimersByTime(1);
  expect(leases.get('key', ask)).not.toBe(first);
  expect(ask).toHaveBeenCalledTimes(1);
});

it('gives the renewed answer as soon as it has come', async () => {
  const leases = new Leases<string>();
  await leases.get('key', () => Promise.resolve('valid'));
  jest.advanceTimersByTime(450);
  expect(await leases.get('key', () => Promise.reject(new Error('revoked')))).toBe('valid');
  await expect(leases.get('key', never)).rejects.toThrow('revoked');
});
