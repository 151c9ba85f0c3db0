import { TypeCompiler } from '@sinclair/typebox/compiler';
import { canonicalJson, commitId, ORIGIN, sha256 } from '@warledger/ledger';
import { chainsOf, extendOrder, isSigned, type Checkpoint, type Claim } from './checkpoint';
import { DiceProofs } from './dice-proofs';
import { ARCHIVE_FORMAT, ARCHIVE_VERSION, LINES, Links, type Line, type LineOf } from './lines';
import { BadArchive } from './read-lines';

/** What the reader knows from elsewhere, which is all that can expose a host that rewrote everything. */
export interface Expectations {
  /** An earlier checkpoint, whose own signature has been checked. */
  readonly receipt?: Checkpoint;
  readonly publicKey?: string;
}

export interface Contents {
  readonly checkpoint: Checkpoint;
  readonly rolls: number;
  readonly texts: number;
  readonly members: number;
}

const SHAPES = new Map(LINES.map((line) => [line.properties.kind.const as unknown, TypeCompiler.Compile(line)]));

/** Checks an archive a line at a time. It throws BadArchive at the first that is wrong. */
export class Verifier {
  private readonly links = new Links();
  private readonly dice = new DiceProofs();
  private readonly chains = new Map<string, Checkpoint['chains'][number]>();
  private readonly tally = { commits: 0, events: 0, texts: 0, members: 0 };
  private number = 0;
  private order = ORIGIN;
  private header: LineOf<'header'> | undefined;
  private checkpoint: Checkpoint | undefined;
  private lastBody = '';

  constructor(private readonly expected: Expectations = {}) {}

  take(number: number, text: string): Line {
    this.number = number;
    if (this.checkpoint) this.fail('after-the-end', 'Something follows the signed checkpoint.');
    const line = this.parse(text);
    const linkBefore = this.links.last;
    if (line.kind === 'header') this.takeHeader(line);
    if (line.kind === 'commit') this.takeCommit(line);
    if (line.kind === 'text') this.takeText(line);
    if (line.kind === 'member') this.tally.members++;
    if (!this.links.follows(text)) this.fail('link', 'The line was changed or moved, or the one before it is missing.');
    if (line.kind === 'commit') this.compareReceipt();
    if (line.kind === 'checkpoint') this.takeCheckpoint(line.checkpoint, linkBefore);
    return line;
  }

  end(): Contents {
    this.number++;
    if (!this.header) this.fail('not-an-archive', 'The file is empty.');
    if (!this.checkpoint) this.fail('cut-short', 'The archive is cut short: it ends without a signed checkpoint.');
    const { texts, members } = this.tally;
    return { checkpoint: this.checkpoint, rolls: this.dice.rolls, texts, members };
  }

  private parse(text: string): Line {
    let line: { kind?: unknown; format?: unknown; version?: unknown } | null = null;
    try {
      line = JSON.parse(text) as object | null;
    } catch {
      if (this.header) this.fail('unreadable', 'The line is not JSON: it is damaged or cut short.');
    }
    if (!this.header) {
      if (line?.kind !== 'header' || line.format !== ARCHIVE_FORMAT) {
        this.fail('not-an-archive', 'The file does not begin with the header of a Warledger archive.');
      }
      if (typeof line.version === 'number' && line.version > ARCHIVE_VERSION) {
        this.fail('later-version', `The archive has version ${line.version}. A later release of Warledger reads it.`);
      }
    }
    const shape = SHAPES.get(line?.kind) ?? this.fail('unreadable', 'The line is of no known kind.');
    const fault = shape.Check(line) ? undefined : shape.Errors(line).First();
    if (fault) this.fail('unreadable', `The line is malformed at ${fault.path}: ${fault.message}.`);
    return line as Line;
  }

  private takeHeader(header: LineOf<'header'>): void {
    if (this.header) this.fail('order', 'The archive has a second header.');
    this.header = header;
    const { league = header.league } = this.expected.receipt ?? {};
    if (league !== header.league) this.fail('receipt', 'The receipt is for another league.');
  }

  private takeCommit({ sequence, hash, commit }: LineOf<'commit'>): void {
    const { source, position, cause } = commit;
    const due = this.tally.commits + 1;
    if (sequence !== due) this.fail('order', `Commit ${sequence} of the league stands where commit ${due} should.`);
    this.lastBody = this.canonical(commit);
    if (sha256(this.lastBody) !== hash) this.fail('hash', `${commitId(commit)} does not match its hash.`);
    if (commit.league !== this.header?.league) this.fail('chain', `${commitId(commit)} belongs to another league.`);

    const before = this.chains.get(source) ?? { position: 0, hash: ORIGIN };
    if (position !== before.position + 1 || commit.previous !== before.hash) {
      this.fail('chain', `${commitId(commit)} does not follow the commit before it in its log.`);
    }
    if (cause && cause.position > (this.chains.get(cause.source)?.position ?? 0)) {
      this.fail('order', `${commitId(commit)} comes before its cause, ${commitId(cause)}.`);
    }
    const fault = this.dice.faultOf(`${source}/${commit.stream}`, commit.events);
    if (fault) this.fail('dice', fault);
    this.chains.set(source, { source, position, hash });
    this.order = extendOrder(this.order, hash);
    this.tally.commits++;
    this.tally.events += commit.events.length;
  }

  private takeText({ deposit: { digest, salt, text } }: LineOf<'text'>): void {
    if (sha256(salt + text) !== digest) this.fail('text', 'The text does not match its digest.');
    if (!this.lastBody.includes(digest)) this.fail('text', 'The commit before this text does not carry its digest.');
    this.tally.texts++;
  }

  private compareReceipt(): void {
    const { receipt } = this.expected;
    if (receipt?.commits !== this.tally.commits || this.bearsOut(receipt)) return;
    this.fail('receipt', 'The history up to this line is not the one that the receipt was signed for.');
  }

  private takeCheckpoint(checkpoint: Checkpoint, linkBefore: string): void {
    const { commits } = this.tally;
    const { receipt, publicKey = checkpoint.publicKey } = this.expected;
    if (!isSigned(checkpoint)) this.fail('signature', "The checkpoint's signature is wrong.");
    if (!this.bearsOut(checkpoint) || checkpoint.archive !== linkBefore || this.header?.commits !== commits) {
      this.fail('checkpoint', 'The checkpoint was signed for other lines than those before it.');
    }
    if (publicKey !== checkpoint.publicKey) {
      this.fail('key', `The archive is signed by ${checkpoint.publicKey}, which is not the key given.`);
    }
    if (receipt && receipt.commits > commits) {
      const causes = 'Either the archive is older than the receipt, or history was removed.';
      this.fail('receipt', `The receipt covers ${receipt.commits} commits and the archive has ${commits}. ${causes}`);
    }
    this.checkpoint = checkpoint;
  }

  private bearsOut({ league, commits, events, order, chains }: Claim): boolean {
    const { tally, header } = this;
    const seen = [header?.league, tally.commits, tally.events, this.order, chainsOf(this.chains.values())];
    return canonicalJson([league, commits, events, order, chainsOf(chains)]) === canonicalJson(seen);
  }

  private canonical(commit: object): string {
    try {
      return canonicalJson(commit);
    } catch {
      return this.fail('unreadable', 'The commit is nested too deeply, or holds a number that is too large.');
    }
  }

  private fail(code: string, detail: string): never {
    throw new BadArchive(this.number, code, detail);
  }
}
