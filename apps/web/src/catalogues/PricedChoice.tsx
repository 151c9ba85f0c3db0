import { NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';

interface PricedChoiceProps {
  /** The form's field. The price goes in `points`. */
  readonly name: string;
  readonly label: string;
  readonly offers: readonly { readonly value: string; readonly label: string; readonly pointsAfter: number }[];
  /** The fields for typing in something else. */
  readonly otherwise: ReactNode;
}

/** One of the catalogue's offers for a requisition, with the points that the unit then costs. */
export function PricedChoice({ name, label, offers, otherwise }: PricedChoiceProps): ReactNode {
  const [index, setIndex] = useState(0);
  const offer = offers[index];
  const words = offers.map((each) => `${each.label}: ${each.pointsAfter} points in all`);
  return (
    <>
      <NativeSelect
        label={label}
        data={[...words, 'Something else'].map((each, at) => ({ value: String(at), label: each }))}
        value={String(index)}
        onChange={(event) => setIndex(Number(event.currentTarget.value))}
      />
      {offer ? (
        <>
          <input type="hidden" name={name} value={offer.value} />
          <input type="hidden" name="points" value={offer.pointsAfter} />
        </>
      ) : (
        otherwise
      )}
    </>
  );
}
