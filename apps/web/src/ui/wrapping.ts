import type { ButtonProps } from '@mantine/core';

/** For a button whose label holds a name of any length: it grows a line, where a plain one would cut the label off. */
export const WRAPPING = {
  h: 'auto',
  mih: 44,
  maw: '100%',
  py: 6,
  styles: { label: { whiteSpace: 'normal', overflowWrap: 'anywhere', lineHeight: 1.25 } },
} as const satisfies ButtonProps;
