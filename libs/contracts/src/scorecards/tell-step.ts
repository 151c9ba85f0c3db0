import type { Answer, Step } from '@warledger/rules/matched-play';

function tellAnswer(value: Answer): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.join(', ') || 'none';
  if (typeof value !== 'object') return String(value);
  if ('x' in value) return `${value.x}" across, ${value.y}" down`;
  return value.survives ? `${value.models ?? 1} of ${value.unit}` : value.unit;
}

/** `force` is the side that the step is about, and `name` the pack's words for what it chose or answered. */
export function tellStep(step: Step, force: string, name: string = ''): string {
  switch (step.type) {
    case 'size':
      return `The battle size is ${name}.`;
    case 'army':
      return `${force} mustered its army.`;
    case 'mission':
      return `The mission ${name} was ${step.dice ? 'rolled' : 'chosen'}.`;
    case 'attacker':
      return `${force} attacks.`;
    case 'zone':
      return `The Defender took deployment zone ${step.zone.toUpperCase()}.`;
    case 'picks':
      return `${force} picked ${name}.`;
    case 'reserves':
      return `${force} declared its reserves.`;
    case 'first-turn':
      return `${force} has the first turn.`;
    case 'turn':
      return `${force} began its turn of round ${Math.ceil(step.number / 2)}.`;
    case 'turn-back':
      return `A turn of round ${Math.ceil(step.number / 2)} was taken back.`;
    case 'state': {
      const { fact, at, subject, value } = step.statement;
      const when = at.round ? ` in round ${at.round}` : '';
      if (fact === 'casualty') return `${force} lost ${tellAnswer(value)}${when}.`;
      return `${force}${when}: ${name} ${subject ? `${subject}, ` : ''}${tellAnswer(value)}.`;
    }
    case 'undo':
      return `An entry for ${force} was undone.`;
    case 'end':
      if (step.ending.how === 'conceded') return `${force} conceded.`;
      return step.ending.how === 'agreed' ? 'The players agreed to end the battle.' : 'The battle was played out.';
    case 'resume':
      return 'The battle was resumed.';
  }
}
