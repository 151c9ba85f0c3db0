import { createPublicKey, sign, verify, type KeyObject } from 'node:crypto';
import { Type, type Static, type TString } from '@sinclair/typebox';
import { canonicalJson, sha256 } from '@warledger/ledger';

export const hex = (length: number, description: string): TString =>
  Type.String({ pattern: `^[0-9a-f]{${length}}$`, description });

export const count = (description: string): ReturnType<typeof Type.Integer> =>
  Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER, description });

export const PublicKey = hex(64, "The host's Ed25519 public key.");

export const Checkpoint = Type.Object(
  {
    format: Type.Literal(1),
    league: Type.String(),
    commits: count("How many commits of the league's order it covers."),
    events: count('How many events those hold.'),
    order: hex(64, 'The digest of those commits in their order.'),
    chains: Type.Array(
      Type.Object({ source: Type.String(), position: count('Its last commit.'), hash: hex(64, "That commit's hash.") }),
      { description: "Where each service's log ends, by name." },
    ),
    archive: Type.Optional(hex(64, 'In an archive, the link of the line before.')),
    signedAt: Type.String(),
    publicKey: PublicKey,
    signature: hex(128, 'Ed25519, over all the other fields.'),
  },
  { title: 'Checkpoint', description: "A signed statement of a league's whole history up to a point." },
);
export type Checkpoint = Static<typeof Checkpoint>;

/** What a checkpoint says about the history. */
export type Claim = Omit<Checkpoint, 'format' | 'signedAt' | 'publicKey' | 'signature'>;

/** The digest of the league's order after one more commit. */
export function extendOrder(order: string, commitHash: string): string {
  return sha256(order + commitHash);
}

export function chainsOf(ends: Iterable<Checkpoint['chains'][number]>): Checkpoint['chains'] {
  return Array.from(ends, ({ source, position, hash }) => ({ source, position, hash })).sort((a, b) =>
    a.source < b.source ? -1 : 1,
  );
}

export function publicKeyOf(key: KeyObject): string {
  return Buffer.from(key.export({ format: 'jwk' }).x ?? '', 'base64url').toString('hex');
}

/** The first line keeps a signature from being passed off as one over anything else. */
function signedBytes(unsigned: Omit<Checkpoint, 'signature'>): Buffer {
  return Buffer.from(`warledger-checkpoint\n${canonicalJson(unsigned)}`);
}

export function signCheckpoint(claim: Claim, privateKey: KeyObject, signedAt: string): Checkpoint {
  const unsigned = { format: 1 as const, ...claim, signedAt, publicKey: publicKeyOf(privateKey) };
  return { ...unsigned, signature: sign(null, signedBytes(unsigned), privateKey).toString('hex') };
}

/** Whether the key that it names signed it. Whose key that is, is for the caller to judge. */
export function isSigned({ signature, ...unsigned }: Checkpoint): boolean {
  try {
    const x = Buffer.from(unsigned.publicKey, 'hex').toString('base64url');
    const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
    return verify(null, signedBytes(unsigned), key, Buffer.from(signature, 'hex'));
  } catch {
    return false;
  }
}
