import type { DomainEvent } from '@warledger/contracts';
import { upsert, type Projection } from '@warledger/ledger';
import { namingIn } from '../timeline/entries';

/** The names that a force or unit has had, oldest first, each with the commit that gave it. */
export interface PastNames {
  readonly id: string;
  readonly names: readonly { readonly sequence: number; readonly name: string }[];
}

/** Keeps the document small. Events from before the oldest name that is kept use that one. */
const MAX_NAMES = 100;

export const pastNames: Projection<PastNames, DomainEvent> = {
  name: 'past-names',
  version: 1,
  project(event) {
    const naming = namingIn(event);
    if (!naming) return [];
    const { id, name } = naming;
    return [
      upsert<PastNames>(id, { id, names: [] }, (past) =>
        past.names.at(-1)?.name === name
          ? past
          : { id, names: [...past.names, { sequence: event.sequence, name }].slice(-MAX_NAMES) },
      ),
    ];
  },
};

export function nameAt({ names }: PastNames, sequence: number): string | undefined {
  return (names.findLast((given) => given.sequence <= sequence) ?? names[0])?.name;
}
