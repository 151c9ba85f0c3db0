import type { CardRule } from './pack';

/** The entries of `crusade-10e` that change a roll or a refusal of the log, attacks aside. */
export const tyrannicWarRules: CardRule[] = [
  { name: 'Born Hunter', gives: { scouts: 9 } },
  { name: 'Natural Leader', rerolls: ['battle-shock'] },
  { name: 'Shadow Stalker', gives: { stealth: true } },
  { name: 'Vanguard Espionage', gives: { scouts: 9 } },
  { name: 'Resolute Veterans', modifies: { rolls: ['battle-shock', 'desperate-escape'], by: 1 } },
  { name: 'Only the Swift Survive', modifies: { rolls: ['advance', 'charge'], by: 1 } },
  { name: 'Predatory Urge', rerolls: ['charge'] },
  { name: 'Mounted Guerrillas', chargesAfterFallBack: true },
  { name: 'Crippling Damage', bars: 'advance' },
  { name: 'Battle-weary', modifies: { rolls: ['battle-shock', 'desperate-escape'], by: -1 } },
  { name: 'Fatigued', bars: 'charge-bonus' },
  { name: 'Disgraced', bars: 'stratagems' },
  { name: 'Mark of Shame', bars: 'attaching' },
];
