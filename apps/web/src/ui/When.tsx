import type { ReactNode } from 'react';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A time, in the reader's own zone and spelling. */
export function When({ at, dayOnly }: { at: string; dayOnly?: boolean }): ReactNode {
  return <time dateTime={at}>{(dayOnly ? DAY : MOMENT).format(new Date(at))}</time>;
}
