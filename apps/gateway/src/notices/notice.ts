import type { Static } from '@sinclair/typebox';
import { isGuest } from '@warledger/contracts';
import type { MemberFacts } from '@warledger/platform';
import { oneOf } from '@warledger/rules';

export const NoticeKind = oneOf(
  [
    'result-reported',
    'result-confirmed',
    'witness-needed',
    'deadline-near',
    'deadline-passed',
    'dispute-opened',
    'dispute-answered',
    'dispute-withdrawn',
    'ruling-made',
    'challenge-received',
    'challenge-accepted',
    'challenge-declined',
    'challenge-expired',
    'applicant-waiting',
    'application-approved',
    'import-waiting',
    'announcement-made',
    'fixture-made',
    'fixture-changed',
    'list-approved',
    'list-rejected',
  ],
  'What happened. More kinds may be added.',
);
export type NoticeKind = Static<typeof NoticeKind>;

/** Names and times are filled in when a sentence is read, since forces are renamed and leagues change time zone. */
export type Word = string | { readonly forceId: string } | { readonly time: string };

export const EVERY_MEMBER = 'members';
export const ORGANISERS = 'organisers';

export interface Notice {
  /** The same after any rebuild, because what has been read and mailed is kept under it. */
  readonly id: string;
  readonly kind: NoticeKind;
  /** When it appears. For a reminder, that lies ahead. */
  readonly at: string;
  /** `EVERY_MEMBER`, `ORGANISERS`, a member's id, or a force's id for whoever commands it. */
  readonly to: readonly string[];
  /** The account that caused it, which need not be told. */
  readonly by?: string;
  readonly words: readonly Word[];
  /** What it asked for has been dealt with. */
  readonly settled?: true;
  /** It tells of the distant past, so it is not mailed. */
  readonly quiet?: true;
}

export interface Reader {
  readonly member: MemberFacts;
  readonly forceIds: readonly string[];
}

export function addressesOf({ member: { memberId, role }, forceIds }: Reader): string[] {
  return [EVERY_MEMBER, memberId, ...(role === 'player' ? [] : [ORGANISERS]), ...forceIds];
}

export function reaches({ to, by, at }: Notice, reader: Reader): boolean {
  const { accountId, joinedAt } = reader.member;
  return (
    accountId !== undefined &&
    by !== accountId &&
    at >= joinedAt &&
    addressesOf(reader).some((address) => to.includes(address))
  );
}

export function say(text: TemplateStringsArray, ...parts: (Word | readonly Word[])[]): Word[] {
  return text.flatMap((piece, index) => [piece, parts[index] ?? []].flat()).filter((word) => word !== '');
}

export function forcesIn(words: readonly Word[]): string[] {
  return words.flatMap((word) => (typeof word === 'object' && 'forceId' in word ? [word.forceId] : []));
}

export function sentenceOf(words: readonly Word[], forceNames: ReadonlyMap<string, string>, timeZone: string): string {
  const spell = (word: Word): string => {
    if (typeof word === 'string') return word;
    if ('forceId' in word) return forceNames.get(word.forceId) ?? (isGuest(word.forceId) ? 'a guest' : 'A force');
    const parts = { day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
    return new Date(word.time).toLocaleString('en-GB', { ...parts, timeZone });
  };
  return words.map(spell).join('');
}
