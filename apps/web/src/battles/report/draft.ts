import type { Schemas } from '@warledger/client';
import type { SideReport } from '@warledger/rules';
import { useRef, useState } from 'react';
import { useLeague } from '../../league/league';
import { randomToken } from '../dice';
import type { Pairing } from '../Terms';

/** What a player has entered so far. A field that is left out still has its default. */
export interface Draft {
  /** Every request that the draft leads to takes its Idempotency-Key from this, however often it is edited. */
  readonly key: string;
  /** Set once the battle is on record, which the platform's dice need. */
  readonly battleId?: string;
  readonly pairing?: Pairing;
  readonly size?: string;
  readonly mission?: string;
  readonly skirmish?: boolean;
  /** As typed, in the device's own zone. */
  readonly playedAt?: string;
  readonly scores?: readonly string[];
  /** How many sides are reported: none for the score alone, and two by an organiser. */
  readonly sides?: number;
  readonly reports?: readonly { readonly forceId: string; readonly report: SideReport }[];
  /** Requests to open the battle that got no answer. One of them may have counted. */
  readonly unanswered?: readonly Schemas['NewBattle'][];
  /** The draft was sent, and nothing has said since whether it counted. */
  readonly inDoubt?: boolean;
  readonly editedInDoubt?: boolean;
}

export interface KeptDraft {
  readonly draft: Draft;
  /** The draft as it is now, for work that outlasts a render. */
  readonly latest: () => Draft;
  /** Stores the change before it returns. */
  readonly keep: (change: Partial<Draft>) => void;
  /** Removes it from the device. The screen keeps it until it leaves. */
  readonly forget: () => void;
  readonly startAfresh: () => void;
}

function read(place: string): Draft | undefined {
  try {
    const draft = JSON.parse(localStorage.getItem(place) ?? 'null') as Draft | null;
    return typeof draft?.key === 'string' ? draft : undefined;
  } catch {
    return undefined;
  }
}

function write(place: string, draft: Draft | undefined): void {
  try {
    if (draft) localStorage.setItem(place, JSON.stringify(draft));
    else localStorage.removeItem(place);
  } catch {
    // With storage full or turned off, the draft lasts as long as the screen.
  }
}

/** The member's draft for one side of a battle or, with none named, for a new battle. */
export function useDraft(side?: { battleId: string; pairing: Pairing }): KeptDraft {
  const { id, me } = useLeague();
  const [place] = useState(() => {
    const prefix = `warledger.draft.1.${id}.${me?.memberId ?? ''}`;
    const begun = read(`${prefix}.new`);
    const isNew = !side || (begun?.battleId === side.battleId && begun.pairing?.[0] === side.pairing[0]);
    return isNew ? `${prefix}.new` : `${prefix}.${side.battleId}.${side.pairing[0] ?? ''}`;
  });
  const blank = (): Draft => ({ key: randomToken(), ...side });
  const [draft, setDraft] = useState(() => read(place) ?? blank());
  const now = useRef(draft);
  const show = (next: Draft): void => {
    now.current = next;
    setDraft(next);
  };
  return {
    draft,
    latest: () => now.current,
    keep(change) {
      show({ ...now.current, ...change });
      write(place, now.current);
    },
    forget: () => write(place, undefined),
    startAfresh() {
      write(place, undefined);
      show(blank());
    },
  };
}
