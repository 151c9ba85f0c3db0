import { TextInput } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { CrusadePack } from '@warledger/rules';
import type { ReactNode } from 'react';
import { Fold } from '../battles/controls/Fold';
import { MissionField, SizeField } from '../battles/Terms';

/** Only what differs from the record. `playedAt` is as typed, in the device's own zone. */
export type Terms = Pick<Schemas['RulingToPreview'], 'playedAt' | 'size' | 'mission'>;

interface AmendedTermsProps {
  readonly battle: Schemas['Battle'];
  readonly pack: CrusadePack;
  readonly value: Terms;
  readonly onChange: (value: Terms) => void;
}

export function AmendedTerms({ battle, pack, value, onChange }: AmendedTermsProps): ReactNode {
  const set = (term: keyof Terms, to: string | undefined): void =>
    onChange({ ...value, [term]: to === battle[term] || to === '' ? undefined : to });
  return (
    <Fold inner title="Time played, size and mission">
      <TextInput
        type="datetime-local"
        label="Time played"
        description="Leave it empty to keep the time on record."
        value={value.playedAt ?? ''}
        onChange={(event) => set('playedAt', event.currentTarget.value)}
      />
      <SizeField pack={pack} value={value.size ?? battle.size} onChange={(size) => set('size', size)} />
      {!battle.matchedPlay && (
        <MissionField pack={pack} value={value.mission ?? battle.mission} onChange={(id) => set('mission', id)} />
      )}
    </Fold>
  );
}
