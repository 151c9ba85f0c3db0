import { BadArchive } from '@warledger/archive';
import { readExpectations, type TrustOptions } from './expectations';
import { readArchive, type Progress } from './read-archive';

interface Intact {
  readonly intact: true;
  readonly league: string;
  readonly commits: number;
  readonly events: number;
  readonly rolls: number;
  readonly texts: number;
  readonly signedAt: string;
  readonly publicKey: string;
  readonly receipt?: { readonly commits: number; readonly signedAt: string; readonly sameKey: boolean };
}

export type Verdict =
  | Intact
  | { readonly intact: false; readonly line: number; readonly code: string; readonly detail: string };

/** An archive's words reach a terminal, where control characters would be commands. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '?').slice(0, 500);
}

export async function verifyFile(file: string, options: TrustOptions, progress: Progress): Promise<Verdict> {
  const expected = await readExpectations(options);
  try {
    const { checkpoint, rolls, texts } = await readArchive(file, expected, (at) => progress(`Checking ${at}`));
    const { league, commits, events, signedAt, publicKey } = checkpoint;
    const receipt = expected.receipt && {
      commits: expected.receipt.commits,
      signedAt: expected.receipt.signedAt,
      sameKey: expected.receipt.publicKey === publicKey,
    };
    return { intact: true, league, commits, events, rolls, texts, signedAt, publicKey, receipt };
  } catch (error) {
    if (!(error instanceof BadArchive)) throw error;
    return { intact: false, line: error.line, code: error.code, detail: error.message };
  }
}

export function verdictText(verdict: Verdict, { key }: TrustOptions): string {
  if (!verdict.intact) return printable(`Not intact. Line ${verdict.line}: ${verdict.detail}`);
  const { league, commits, events, rolls, texts, signedAt, publicKey, receipt } = verdict;
  const lines = [
    `Intact: ${league}. Commits: ${commits}. Events: ${events}. Proved rolls: ${rolls}. Texts: ${texts}.`,
    `Signed at ${signedAt} by ${publicKey}.`,
  ];
  if (receipt) lines.push(`The receipt of ${receipt.signedAt} holds, up to commit ${receipt.commits}.`);
  else lines.push('Without --receipt, a history that its host rewrote whole would also pass.');
  if (receipt && !receipt.sameKey)
    lines.push('Another key signed the receipt: the league has moved, or this is a copy.');
  if (key === undefined && !receipt?.sameKey) lines.push("Anyone can sign an archive. Give the host's key with --key.");
  return lines.map(printable).join('\n');
}
