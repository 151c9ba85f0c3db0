import { generateKeyPairSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { verifyFile } from '../../apps/cli/src/archive/verify';
import { forge } from '../../libs/archive/src/testing/forge';
import { report, useLeagues } from '../battle-resolution/support';
import { sharedServers, warledger as run } from '../cli/command-line';
import { useOwnWarledger } from '../support/warledger';
import { download, useFiles } from './support';

const warledger = useOwnWarledger();
const { league } = useLeagues(warledger);
const save = useFiles();
const verify = (content: string | Buffer, options = {}) => verifyFile(save(content), options, () => undefined);
const joined = (lines: string[]) => `${lines.join('\n')}\n`;

let played: Awaited<ReturnType<typeof league>>;
let [archive, receipt, lines] = ['', '', [] as string[]];

beforeAll(async () => {
  const { ana, a, organiser, path, open, planned, conclude } = (played = await league());
  const fought = await conclude();
  await ana.put(`${fought.at}/story`, { text: 'A grim day at the “Ash Gate”' });
  receipt = save(JSON.stringify(await ana.get(`${path}/checkpoints/latest`), null, 2));
  const { at } = await open(ana, planned());
  await ana.put(`${at}/muster`, report(a));
  await ana.put(`${at}/picks`, { agendas: [] });
  const { commitment } = await ana.post(`${at}/dice/commitments`);
  const purposes = [a.captain, a.squad].map((unitId) => ({ for: 'out-of-action', unitId }));
  await ana.post(`${at}/dice/rolls`, { commitment, nonce: 'mine', purposes });
  await ana.post(`${at}/dice/commitments`);
  archive = await download(organiser, `${path}/archive`);
  lines = archive.trimEnd().split('\n');
}, 180_000);

describe('an archive', () => {
  it("verifies, against an earlier receipt and the host's published key", async () => {
    const key = await warledger.stranger().get('/signing-key');
    for (const given of [key.publicKey.toUpperCase(), save(key.pem), save(JSON.stringify(key)), receipt]) {
      expect(await verify(archive, { receipt, key: given })).toMatchObject({
        ...{ intact: true, league: played.id, rolls: 2, texts: 1 },
        receipt: { sameKey: true },
      });
    }
  });

  it('gives texts and names to the owner alone, and secrets and accounts to nobody', async () => {
    const { organiser, ana, path, id } = played;
    expect(archive).toContain('A grim day');
    expect(archive).toContain('"name":"Cleo"');
    for (const [reader, query] of [
      [ana, ''],
      [warledger.stranger(), ''],
      [organiser, '?texts=false'],
    ] as const) {
      const plain = await download(reader, `${path}/archive${query}`);
      expect(plain).not.toMatch(/A grim day|Cleo/);
      expect(await verify(plain)).toMatchObject({ intact: true, texts: 0 });
    }
    expect(await ana.refused('get', `${path}/archive?texts=true`)).toMatchObject({ status: 403 });

    const leaked: string[] = [];
    const kinds = new Set<string>();
    for (const { ledger } of warledger.host.services.values()) {
      for await (const { kind, salt } of ledger.vault.all(id)) {
        kinds.add(kind);
        if (archive.includes(salt.slice(0, 32))) leaked.push(kind);
      }
    }
    expect([...kinds].sort()).toEqual(['dice-seed', 'invitation-secret', 'sealed-pick', 'story']);
    // Of the two seeds, the one that was rolled is public.
    expect(leaked.sort()).toEqual(['dice-seed', 'story']);
    expect(archive).not.toContain('@example.test');
  });

  it('still verifies after Windows or gzip', async () => {
    const windows = `\uFEFF${archive.replaceAll('\n', '\r\n')}\r\n`;
    const powerShell = Buffer.from(windows, 'utf16le');
    for (const form of [windows, powerShell, gzipSync(archive), gzipSync(windows), archive.trimEnd()]) {
      expect(await verify(form)).toMatchObject({ intact: true, texts: 1 });
    }
  });

  it('fails at the very line that is changed, dropped, moved, repeated or cut', async () => {
    const failsAt = async (damaged: string, line: number, how: string) =>
      expect({ how, ...(await verify(damaged)) }).toMatchObject({ how, intact: false, line });
    for (const [index, line] of lines.entries()) {
      const changed = line.replace(/\d/, (digit) => String((Number(digit) % 9) + 1));
      await failsAt(joined(lines.with(index, changed)), index + 1, 'changed');
      await failsAt(joined(lines.toSpliced(index, 1)), index + 1, 'dropped');
      await failsAt(joined(lines.toSpliced(index, 0, line)), index + 2, 'repeated');
      await failsAt(lines.slice(0, index).join('\n'), index + 1, 'cut before');
      await failsAt([...lines.slice(0, index), line.slice(0, -20)].join('\n'), index + 1, 'cut within');
      if (index > 0) await failsAt(joined(lines.toSpliced(index - 1, 2, line, lines[index - 1])), index, 'swapped');
    }
  });

  it('that was rewritten whole and signed again passes alone, and fails against an earlier receipt', async () => {
    const { privateKey } = generateKeyPairSync('ed25519');
    const commits = lines.map((line) => JSON.parse(line.replaceAll('"vp":55', '"vp":56')).commit).filter(Boolean);
    const rewritten = joined(forge(commits, privateKey));
    const { commits: covered, publicKey } = JSON.parse(readFileSync(receipt, 'utf8'));
    expect(await verify(rewritten)).toMatchObject({ intact: true });
    expect(await verify(rewritten, { receipt })).toMatchObject({ intact: false, code: 'receipt', line: covered + 1 });
    expect(await verify(rewritten, { key: publicKey })).toMatchObject({ intact: false, code: 'key' });
    expect(await verify(joined(forge(commits.slice(0, 3), privateKey)), { receipt })).toMatchObject({
      code: 'receipt',
    });
  });

  it('is not judged by a receipt that was altered, or is none', async () => {
    const checkpoint = await played.ana.get(`${played.path}/checkpoints/latest`);
    await expect(verify(archive, { receipt: save(JSON.stringify({ ...checkpoint, commits: 1 })) })).rejects.toThrow(
      'was altered',
    );
    await expect(verify(archive, { receipt: save('{}') })).rejects.toThrow('is not a receipt');
    await expect(verify(archive, { key: 'abc' })).rejects.toThrow('64 hexadecimal digits');
    expect(await verify(archive, { receipt: save(lines.at(-1)!) })).toMatchObject({ intact: true });
  });
});

describe('the command line', () => {
  it('exits 0 only for an intact archive, with JSON alone on standard output', async () => {
    const good = await run(['verify', save(archive), '--receipt', receipt, '--json']).ended;
    expect([good.code, JSON.parse(good.stdout).intact]).toEqual([0, true]);
    expect(good.stderr).toMatch(/Checking commit \d+ of \d+/);
    const bad = await run(['verify', save(joined(lines.toSpliced(4, 1)))]).ended;
    expect(bad).toMatchObject({ code: 1, stdout: expect.stringMatching(/^Not intact\. Line 5: /) });
  }, 240_000);

  it("imports an archive and prints the owner's link", async () => {
    const { code, stdout } = await run(['import', save(gzipSync(archive))], sharedServers()).ended;
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^Restored Test League[^]*\n\/join\/\S+\n$/)]);
  }, 240_000);
});
