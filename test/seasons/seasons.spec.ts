import { readFileSync } from 'node:fs';
import { useOwnWarledger } from '../support/warledger';
import { expectRebuildsToEqualLive, expectResultOf, fileOf, playAt, SEASONS } from './support';

jest.setTimeout(600_000);

const warledger = useOwnWarledger();

it.each(SEASONS)('plays %s to its right result', async (season) => {
  expectResultOf(season, await playAt(warledger.host.url, readFileSync(fileOf(season))));
});

it('rebuilds the read models of all those seasons as they were', () => expectRebuildsToEqualLive(warledger));
