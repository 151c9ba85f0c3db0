import type { CardEffects } from './pack';

/** The entries of `crusade-10e` that change an attack's dice. */
export const tyrannicWarEffects: CardEffects = {
  modifications: [
    { name: 'Finely Balanced', skill: -1 },
    { name: 'Brutal', strength: 1 },
    { name: 'Armour Piercing', ap: -1 },
    { name: 'Master-worked', damage: 1 },
    { name: 'Heirloom', attacks: 1 },
    { name: 'Precise', abilities: { precise: true } },
  ],
  honours: [
    { name: 'Bio-acid Burns', when: 'defending', characters: true, feelNoPain: 5 },
    { name: 'Deadly Combatant', when: 'attacking', kind: 'melee', characters: true, abilities: { sustainedHits: 1 } },
    { name: 'Shadow Stalker', when: 'defending', everyModel: true, modifiers: { stealth: true } },
    { name: 'Blessed Hull', when: 'defending', invulnerable: 5 },
    { name: 'Focused Gunners', when: 'attacking', kind: 'ranged', modifiers: { steadyWhileEngaged: true } },
    { name: 'Reinforced Superstructure', when: 'defending', maxStrength: 7, modifiers: { apReduction: 1 } },
    { name: 'Elite Crew', when: 'attacking', modifiers: { rerollHits: 'ones' } },
    { name: 'Battle-scarred Resistance', when: 'defending', feelNoPain: 6 },
    { name: 'Headhunters', when: 'attacking', quarry: true, modifiers: { rerollHits: 'ones', rerollWounds: 'ones' } },
    { name: 'High-speed Gunnery', when: 'attacking', kind: 'ranged', abilities: { assault: true } },
    { name: 'Tireless Raiders', when: 'attacking', kind: 'ranged', modifiers: { shootsWhileEngaged: true } },
    { name: 'Master-crafted Armour', when: 'defending', characters: true, saveBonus: 1 },
    { name: 'Cranium Obscura', when: 'defending', psychic: true, modifiers: { hitModifier: -1 } },
    {
      name: 'Shard of Dying Light',
      when: 'attacking',
      characters: true,
      psychic: true,
      modifiers: { woundModifier: 1 },
    },
    {
      name: 'Null-field Disruptor',
      when: 'attacking',
      kind: 'melee',
      characters: true,
      modifiers: { noInvulnerable: true },
    },
  ],
  scars: [{ name: 'Deep Scars', when: 'defending', modifiers: { criticalHitsWound: true } }],
  leftToPlayers: ['Artificer Weapon', 'Biosplint Gland'],
};
