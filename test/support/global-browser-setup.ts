import { findChromium } from './find-chromium';
import setUpWarledger from './global-warledger-setup';

export default async function setUpBrowser() {
  if (!findChromium()) {
    const reason = 'Install Chromium, or set WARLEDGER_CHROMIUM to its path.';
    process.env.WARLEDGER_TEST_NO_BROWSER = reason;
    const outcome = process.env.CI === 'true' ? 'failed, because CI=true' : 'were skipped';
    process.once('beforeExit', () => console.error(`The browser tests (test/web) ${outcome}. ${reason}`));
    return;
  }
  await setUpWarledger();
}
