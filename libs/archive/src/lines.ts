import { Type, type Static } from '@sinclair/typebox';
import { ORIGIN, sha256 } from '@warledger/ledger';
import { Checkpoint, count, hex } from './checkpoint';

export const ARCHIVE_FORMAT = 'warledger-archive';
export const ARCHIVE_VERSION = 1;

/** The kinds of vault text that a league's readers may see. No other kind ever leaves its host. */
export const EXPORTED_KINDS: readonly string[] = ['statement', 'reason', 'story', 'notes', 'guest-name'];

const source = Type.String({ pattern: '^[a-z-]{1,30}$' });
const place = { source, position: Type.Integer({ minimum: 1 }) };

const HeaderLine = Type.Object({
  kind: Type.Literal('header'),
  format: Type.Literal(ARCHIVE_FORMAT),
  version: Type.Literal(ARCHIVE_VERSION),
  league: Type.String({ pattern: '^league_[0-9a-f]{20}$' }),
  commits: count('How many commits follow.'),
});

const CommitLine = Type.Object({
  kind: Type.Literal('commit'),
  sequence: count("Its place in the league's order."),
  hash: hex(64, "SHA-256 of the commit's canonical JSON."),
  commit: Type.Object({
    format: Type.Literal(1),
    league: Type.String(),
    ...place,
    stream: Type.String(),
    key: Type.String(),
    at: Type.String(),
    actor: Type.Object({}),
    input: Type.Object({ type: Type.String(), version: Type.Integer({ minimum: 1 }) }),
    events: Type.Array(
      Type.Object({ type: Type.String(), version: Type.Integer({ minimum: 1 }), data: Type.Object({}) }),
    ),
    correlation: Type.Object(place),
    cause: Type.Union([Type.Object(place), Type.Null()]),
    previous: Type.String(),
  }),
});

/** It follows a commit that carries its digest, and belongs to that commit's service. */
const TextLine = Type.Object({
  kind: Type.Literal('text'),
  deposit: Type.Object({
    digest: hex(64, 'SHA-256 of the salt followed by the text.'),
    salt: hex(64, 'Its salt.'),
    kind: Type.String(),
    text: Type.String(),
  }),
});

const MemberLine = Type.Object({ kind: Type.Literal('member'), memberId: Type.String(), name: Type.String() });

const CheckpointLine = Type.Object({ kind: Type.Literal('checkpoint'), checkpoint: Checkpoint });

export const LINES = [HeaderLine, CommitLine, TextLine, MemberLine, CheckpointLine] as const;
export type Line = Static<(typeof LINES)[number]>;
export type LineOf<Kind extends Line['kind']> = Extract<Line, { kind: Kind }>;

const LINK_LENGTH = ',"link":""}'.length + ORIGIN.length;

/** Each line ends in a digest of itself and all before it, so that damage shows at the very line where it is. */
export class Links {
  last: string = ORIGIN;

  /** The next line of an archive, with its line break. */
  write(line: Line): string {
    const opening = JSON.stringify(line).slice(0, -1);
    return `${opening}${this.extend(opening)}\n`;
  }

  /** Whether this text is the next line as it was written. */
  follows(text: string): boolean {
    return this.extend(text.slice(0, -LINK_LENGTH)) === text.slice(-LINK_LENGTH);
  }

  private extend(opening: string): string {
    this.last = sha256(this.last + opening);
    return `,"link":"${this.last}"}`;
  }
}
