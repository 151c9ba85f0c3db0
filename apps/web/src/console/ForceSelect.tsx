import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import type { ReactNode } from 'react';
import { useMemberName } from '../league/league';

export function ForceSelect({
  forces,
  ...select
}: NativeSelectProps & { forces: readonly Schemas['ForceSummary'][] }): ReactNode {
  const nameOf = useMemberName();
  return (
    <NativeSelect label="Force" required {...select}>
      <option value="">Choose a force</option>
      {forces.map(({ forceId, name, memberId }) => (
        <option key={forceId} value={forceId}>
          {name} ({nameOf(memberId)})
        </option>
      ))}
    </NativeSelect>
  );
}
