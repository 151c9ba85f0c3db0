import { serve, sharedServers, warledger } from '../cli/command-line';
import { temporaryFolder } from '../local-stack/support';
import { expectResultOf, fileOf, newApiKey } from './support';

jest.setTimeout(900_000);

it('plays seasons over Kafka, with each service in its own process', async () => {
  const { url } = await serve(temporaryFolder(), ['--kafka'], sharedServers());
  const env = { WARLEDGER_API_KEY: await newApiKey(url) };
  const seasons = ['basic-first-blood', 'basic-long', 'corrections-a'];
  await Promise.all(
    seasons.map(async (season) => {
      const { code, stdout, stderr } = await warledger(['play', fileOf(season), '--json', '--url', url], env).ended;
      expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
      expectResultOf(season, JSON.parse(stdout));
    }),
  );
});
