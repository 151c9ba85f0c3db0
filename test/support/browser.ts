import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import { findChromium } from './find-chromium';
import { eventually, type User } from './warledger';

export const PHONE = 390;
export const LAPTOP = 1280;

const axeSource = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export interface Tab extends Page {
  /** Console errors, uncaught exceptions and requests to other origins. A test that provokes one takes it out. */
  faults: string[];
  /** Checks the screen as it stands with axe and for sideways scroll. With WARLEDGER_SCREENSHOTS, keeps a picture. */
  inspect(name: string): Promise<void>;
}

interface TabOptions {
  width?: number;
  /** Already signed in as this user. */
  as?: User;
  dark?: boolean;
}

/** A real Chromium for the tests of one file. Each tab has cookies of its own, and any fault in it fails its test. */
export function useBrowser(url: () => string) {
  let browser: Browser;
  const tabs: Tab[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
  });
  afterEach(async () => {
    const faults = tabs.flatMap((tab) => tab.faults.splice(0));
    await Promise.all(tabs.splice(0).map((tab) => tab.context().close()));
    expect(faults).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async function openTab({ width = LAPTOP, as, dark }: TabOptions = {}): Promise<Tab> {
    const context = await browser.newContext({
      baseURL: url(),
      viewport: { width, height: width === PHONE ? 844 : 800 },
      hasTouch: width === PHONE,
      colorScheme: dark ? 'dark' : 'light',
      reducedMotion: 'reduce',
      locale: 'en-GB',
    });
    const cookies = as?.headers.cookie?.split('; ').map((pair) => pair.split('=')) ?? [];
    await context.addCookies(cookies.map(([name, value]) => ({ name, value, url: url() })));
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('console', (message) => {
      if (message.type() === 'error') faults.push(`${message.text()} ${message.location().url}`);
    });
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('request', (request) => {
      const foreign = /^http/.test(request.url()) && !request.url().startsWith(url());
      if (foreign && !request.isNavigationRequest()) faults.push(`Fetched ${request.url()}`);
    });
    const tab = Object.assign(page, {
      faults,
      inspect: (name: string) => inspect(page, `${name}-${width}${dark ? '-dark' : ''}`),
    });
    tabs.push(tab);
    return tab;
  };
}

async function inspect(page: Page, name: string) {
  // Not waitForFunction, which the page's policy stops from evaluating text.
  const isStill = `
    !document.querySelector('[aria-label="Loading"], [data-loading]') &&
    document.getAnimations().every((animation) => animation.playState !== 'running') &&
    [...document.querySelectorAll('[role="dialog"]')].every((dialog) => getComputedStyle(dialog).opacity === '1')`;
  await eventually(async () => expect(await page.evaluate(isStill)).toBe(true));
  const folder = process.env.WARLEDGER_SCREENSHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    await page.evaluate('document.fonts.ready.then(() => undefined)');
    const fullPage = (await page.getByRole('dialog').count()) === 0;
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage, caret: 'initial' });
  }

  if (!(await page.evaluate(`'axe' in window`))) await page.evaluate(axeSource);
  const findings = await page.evaluate(`
    axe.run({ runOnly: ${JSON.stringify(WCAG)}, preload: false }).then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ': ' + node.html + ' ' + node.failureSummary)))`);
  const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
  expect({ name, findings, scrollsSideways: Number(overflow) > 0 }).toEqual({
    name,
    findings: [],
    scrollsSideways: false,
  });
}
