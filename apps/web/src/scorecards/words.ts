import { nameOf, other, type Answer, type Card, type Line, type Side } from './reads';

export const CAUSES = {
  ranged: 'Shooting',
  melee: 'Melee',
  psychic: 'Psychic',
  morale: 'Fled',
  reserves: 'Never arrived',
  other: 'Other',
};

export const STEPS = {
  setup: 'Before the battle',
  start: 'Start of the turn',
  command: 'End of the Command phase',
  end: 'End of the turn',
  'battle-end': 'End of the battle',
};

export const ROLLS = { mission: 'The mission', attacker: 'Who attacks', 'first-turn': 'The first turn' };

export function momentInWords({ step, round }: Line['at']): string {
  return round ? `Round ${round}` : STEPS[step];
}

export function answerInWords(value: Answer): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (Array.isArray(value)) return value.join(', ') || 'None';
  if (typeof value !== 'object') return String(value);
  if ('x' in value) return `${value.x}″ across, ${value.y}″ down`;
  return `${value.survives ? `${value.models ?? 1} of ` : ''}${value.unit} (${CAUSES[value.cause].toLowerCase()})`;
}

export function factInWords({ question, statement: { fact, subject, value } }: Card['facts'][number]): string {
  return `${question} ${subject && fact !== 'casualty' ? `${subject}: ` : ''}${answerInWords(value)}`;
}

export function whoseTurn({ first = 0 }: Card, turn: number): Side {
  return turn % 2 === 1 ? first : other(first);
}

export function turnInWords(card: Card, turn: number): string {
  return `Round ${Math.ceil(turn / 2)}: ${nameOf(card, whoseTurn(card, turn))}`;
}

export function stateInWords(card: Card): string {
  const { ending, winner, turns } = card;
  if (!ending) return turns === 0 ? STEPS.setup : `${turnInWords(card, turns)} to play`;
  const outcome = winner === undefined ? 'A draw' : `${nameOf(card, winner)} wins`;
  return `${outcome}${{ played: '', agreed: ', ended by agreement', conceded: ' by concession' }[ending.how]}`;
}

export function termsOf({ pack, size, mission }: Card): string {
  return [mission?.name, size?.name, `${pack.name}, version ${pack.version}`].filter(Boolean).join(' · ');
}

export const titleOf = (card: Card): string => `${nameOf(card, 0)} against ${nameOf(card, 1)}`;

export const sum = (lines: readonly Line[]): number => lines.reduce((total, { points }) => total + points, 0);
