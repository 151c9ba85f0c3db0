export const STATUSES = ['Routed', 'Pinned', 'Stunned', 'Suppressed'] as const;
export type StatusName = (typeof STATUSES)[number];

export const CHECKS = ['leadership', 'cool', 'willpower', 'intelligence'] as const;
export type CheckName = (typeof CHECKS)[number];

/** In a table of rolls needed. */
export const AUTOMATIC = 1;
export const NEVER = 7;

export interface StatusRule {
  readonly check: CheckName;
  readonly bars: readonly string[];
  readonly snapShots: boolean;
  readonly summary: string;
}

export interface HeresyPack {
  readonly id: string;
  readonly version: number;
  readonly name: string;
  /** Rolls needed at BS 1 to 10. 1 is automatic and 7 is never. */
  readonly shooting: Readonly<Record<'hits' | 'criticals' | 'snapShots', readonly number[]>>;
  /** A row for each attacker's WS and a column for each defender's, from 1 to 10. */
  readonly melee: readonly (readonly number[])[];
  /** The first row whose lead of Strength over Toughness is reached. With none, it cannot wound. */
  readonly wounding: readonly { readonly lead: number; readonly needs: number }[];
  readonly bestAp: number;
  /** Poison works on these Types only from this roll. */
  readonly resistsPoison: { readonly types: readonly string[]; readonly needs: number };
  /** Shock works on these Types, from this hit roll. */
  readonly shock: { readonly types: readonly string[]; readonly needs: number };
  /** The status that each face gives a Vehicle after a glancing hit. */
  readonly glancing: readonly StatusName[];
  readonly vehicleRecoversOn: number;
  /** What a Vehicle, which has no WS, defends with in melee. */
  readonly vehicleWeaponSkill: number;
  /** The share of its models that a unit must lose to one Shooting Attack to risk being Routed. */
  readonly panicAt: number;
  readonly outflankInches: number;
  readonly statuses: Readonly<Record<StatusName, StatusRule>>;
}

export const heresy3e: HeresyPack = {
  id: 'heresy-3e',
  version: 1,
  name: 'Horus Heresy, 3rd edition',
  shooting: {
    hits: [6, 5, 4, 3, 2, 2, 2, 2, 2, 1],
    criticals: [7, 7, 7, 7, 7, 6, 5, 4, 3, 1],
    snapShots: [7, 6, 6, 5, 5, 4, 4, 3, 3, 2],
  },
  melee: [
    [4, 6, 6, 6, 6, 6, 6, 6, 6, 6],
    [2, 4, 5, 6, 6, 6, 6, 6, 6, 6],
    [2, 3, 4, 5, 5, 6, 6, 6, 6, 6],
    [2, 2, 3, 4, 5, 5, 5, 6, 6, 6],
    [2, 2, 3, 3, 4, 5, 5, 5, 5, 6],
    [2, 2, 2, 3, 3, 4, 5, 5, 5, 5],
    [2, 2, 2, 3, 3, 3, 4, 5, 5, 5],
    [2, 2, 2, 2, 3, 3, 3, 4, 5, 5],
    [2, 2, 2, 2, 3, 3, 3, 3, 4, 5],
    [2, 2, 2, 2, 3, 3, 3, 3, 3, 4],
  ],
  wounding: [
    { lead: 2, needs: 2 },
    { lead: 1, needs: 3 },
    { lead: 0, needs: 4 },
    { lead: -1, needs: 5 },
    { lead: -3, needs: 6 },
  ],
  bestAp: 2,
  resistsPoison: { types: ['Automata', 'Walker'], needs: 6 },
  shock: { types: ['Vehicle', 'Walker'], needs: 5 },
  glancing: ['Stunned', 'Stunned', 'Pinned', 'Pinned', 'Suppressed', 'Suppressed'],
  vehicleRecoversOn: 6,
  vehicleWeaponSkill: 1,
  panicAt: 0.25,
  outflankInches: 7,
  statuses: {
    Routed: {
      check: 'leadership',
      bars: ['move', 'rush', 'charge', 'react', 'pursue', 'disengage'],
      snapShots: true,
      summary: 'It must Fall Back, fires only Snap Shots, and cannot move otherwise, charge or react.',
    },
    Pinned: {
      check: 'cool',
      bars: ['move', 'rush', 'charge', 'pursue', 'disengage'],
      snapShots: false,
      summary: 'It cannot move, Rush, charge, Pursue or Disengage.',
    },
    Stunned: { check: 'cool', bars: ['react'], snapShots: false, summary: 'It cannot react.' },
    Suppressed: { check: 'cool', bars: [], snapShots: true, summary: 'It fires only Snap Shots.' },
  },
};
