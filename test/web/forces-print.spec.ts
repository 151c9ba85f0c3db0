import { execFileSync } from 'node:child_process';
import { useCrusades } from '../crusade-progression/support';
import { LAPTOP, PHONE, useBrowser } from '../support/browser';

const { warledger, newCrusade } = useCrusades();
const openTab = useBrowser(() => warledger.host.url);

// In a process of its own, because pdf.js is an ES module.
const READ_PDF = `require('unpdf').extractText(new Uint8Array(require('fs').readFileSync(0)))
  .then(({ text }) => console.log(JSON.stringify(text)))`;

function pagesOf(pdf: Buffer): string[] {
  return JSON.parse(
    String(execFileSync(process.execPath, ['-e', READ_PDF], { input: pdf }))
      .trim()
      .split('\n')
      .at(-1)!,
  );
}

it('prints no card across a page break', async () => {
  const { league, host, roster, ada } = await newCrusade();
  const names = [...'ABCDEFGHIJKL'].map((letter) => `Cohort ${letter}`);
  const units = names.map((name, index) => ({
    name,
    datasheet: 'Wardens',
    points: 50,
    keywords: ['INFANTRY'],
    wargear: Array.from({ length: (index * 7) % 30 }, (_, item) => `Lantern number ${item}`),
  }));
  await ada.post(`${roster}/imports`, { units });
  const tab = await openTab({ as: ada, dark: true });
  await tab.goto(`/leagues/${league.slug}/forces/${host}/print`);
  await tab.getByRole('heading', { name: 'Cohort L' }).waitFor();

  // A card has its unit's name in its first line and in its last.
  async function splitCards(format: string) {
    const pages = pagesOf(await tab.pdf({ format })).map((text) => text.replace(/\s/g, ''));
    expect(pages.length).toBeGreaterThan(3);
    return names.filter((name) => {
      const foundOn = pages.flatMap((text, page) =>
        text
          .split(name.replace(' ', ''))
          .slice(1)
          .map(() => page),
      );
      expect(foundOn).toHaveLength(2);
      return foundOn[0] !== foundOn[1];
    });
  }
  expect([await splitCards('A4'), await splitCards('Letter')]).toEqual([[], []]);
  if (process.env.WARLEDGER_SCREENSHOTS)
    await tab.pdf({ format: 'A4', path: `${process.env.WARLEDGER_SCREENSHOTS}/cards.pdf` });

  await tab.evaluate(`document.querySelectorAll('article').forEach((card) => (card.style.breakInside = 'auto'))`);
  expect(await splitCards('A4')).not.toEqual([]);
});

it.each([PHONE, LAPTOP])('shows only a fielded army at %i px', async (width) => {
  const { league, host, ada, squad } = await newCrusade();
  const tab = await openTab({ width, as: ada });
  await tab.goto(`/leagues/${league.slug}/forces/${host}/print?units=${squad}`);
  await tab.getByText('1 unit · 100 points').waitFor();
  expect(await tab.getByRole('heading', { level: 2 }).allTextContents()).toEqual(['Squad']);
  await tab.inspect('print');
});
