import { Value } from '@sinclair/typebox/value';
import type { ModelGroup, Weapon } from '@warledger/rules/combat';
import { Case40k, CaseHeresy } from '@warledger/rules/odds';
import { FIRST_ATTACK, type AttackDraft } from '../heresy/draft';

/** A case as the editor keeps it: always a list of weapons, and a target in groups. */
export type Draft = Case40k & { weapons: Weapon[]; target: { groups: ModelGroup[] } };

export type AnyDraft = Draft | (AttackDraft & { edition: CaseHeresy['edition'] });

export const NEW_WEAPON: Weapon = { count: 1, kind: 'ranged', attacks: 2, skill: 3, strength: 4, ap: -1, damage: 1 };
export const NEW_GROUP: ModelGroup = { models: 5, toughness: 4, wounds: 2, save: 3 };

export const FIRST_DRAFT: Draft = {
  edition: '40k-11',
  weapons: [{ name: 'Rifle', ...NEW_WEAPON, count: 10 }],
  target: { keywords: ['Infantry'], groups: [NEW_GROUP] },
};

/** An attack carries over between editions of one game, but not between games. */
export function inEdition(draft: AnyDraft, edition: AnyDraft['edition']): AnyDraft {
  if (edition === 'heresy-3') return { edition, ...FIRST_ATTACK };
  return { ...(draft.edition === 'heresy-3' ? FIRST_DRAFT : draft), edition };
}

/** The case goes after the #, so that no limit on a request's size applies to it. */
export function hashOf(draft: AnyDraft): string {
  const bytes = new TextEncoder().encode(JSON.stringify(draft));
  return `#${btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')}`;
}

/** Nothing, if the address was cut short or altered. */
export function draftIn(hash: string): AnyDraft | undefined {
  try {
    const bytes = Uint8Array.from(atob(hash.slice(1).replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
      byte.charCodeAt(0),
    );
    const read: unknown = JSON.parse(new TextDecoder().decode(bytes));
    return (Value.Check(Case40k, read) || Value.Check(CaseHeresy, read)) &&
      read.weapons?.length &&
      read.target.groups?.length
      ? (read as AnyDraft)
      : undefined;
  } catch {
    return undefined;
  }
}
