const ID = /^[a-z]+_[0-9a-f]{20}$/;

const FIELDS = new Map([
  ['xp', 'XP'],
  ['rp', 'RP'],
  ['vp', 'VP'],
  ['vpAgainst', 'VP against'],
  ['twentyNil', '20-0 points'],
  ['elo', 'Elo'],
  ['supplyLimit', 'Supply Limit'],
  ['supplyUsed', 'Supply Used'],
  ['crusadePoints', 'Crusade points'],
]);

/** The last field of a path into an answer, as a player would say it. */
export function fieldInWords(path: readonly string[]): string {
  const field = path.findLast((step) => /^[a-z][a-zA-Z]*$/.test(step)) ?? '';
  return FIELDS.get(field) ?? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function valueInWords(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 10) / 10);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return ID.test(value) ? `a ${value.slice(0, -21)}` : value;
  if (Array.isArray(value)) return value.length === 0 ? 'none' : value.map(valueInWords).join(', ');
  if (typeof value === 'object' && value !== null) return 'name' in value ? valueInWords(value.name) : 'present';
  return 'none';
}
