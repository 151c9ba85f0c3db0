import { join } from 'node:path';
import { buildWeb } from '../../scripts/build-web';
import { findChromium } from './find-chromium';
import setUpMongo from './global-setup';

export default async function setUpBrowser() {
  if (!findChromium()) {
    const reason = 'Install Chromium, or set WARLEDGER_CHROMIUM to its path.';
    process.env.WARLEDGER_TEST_NO_BROWSER = reason;
    const outcome = process.env.CI === 'true' ? 'failed, because CI=true' : 'were skipped';
    process.once('beforeExit', () => console.error(`The browser tests (test/web) ${outcome}. ${reason}`));
    return;
  }
  buildWeb(join(__dirname, '../..'));
  await setUpMongo();
}
