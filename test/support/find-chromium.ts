import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell is the same engine without the browser's own windows, and takes half the CPU.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

export function findChromium() {
  const folders = process.env.PATH!.split(delimiter);
  const candidates = [
    process.env.WARLEDGER_CHROMIUM,
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ];
  return candidates.find((path) => path && existsSync(path));
}
