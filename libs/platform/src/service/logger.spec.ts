import { createLogger } from './logger';

function logged(write) {
  const lines = [];
  write(createLogger('info', { write: (line) => lines.push(line) }));
  return lines.join('');
}

describe('a log line', () => {
  it('is JSON with a level and a time', () => {
    const line = JSON.parse(logged((logger) => logger.error({ league: 'north' }, 'Parked')));
    expect(line).toMatchObject({ level: 'error', league: 'north', msg: 'Parked' });
    expect(line.time).toMatch(/^\d{4}-\d\d-\d\dT.*Z$/);
  });

  it('hides the password of an address, in a message and in the cause of an error', () => {
    const address = 'mongodb://warden:hunter@2@db.example.test/';
    const err = new Error('No database', { cause: new Error(`Invalid ${address}`) });
    const line = logged((logger) => logger.error({ err }, address));
    expect(line).not.toContain('hunter');
    expect(JSON.parse(line).msg).toBe('mongodb://warden:***@db.example.test/');
  });

  it('leaves out the documents that an error carries', () => {
    const err = Object.assign(new Error('E11000 index: email_1 dup key: { email: "olive@example.test" }'), {
      code: 11000,
      keyValue: { email: 'olive@example.test' },
    });
    const line = logged((logger) => logger.error({ err }, 'Failed'));
    expect(line).not.toContain('olive');
    expect(JSON.parse(line).err).toMatchObject({ code: 11000, message: 'E11000 index: email_1 dup key' });
  });
});
