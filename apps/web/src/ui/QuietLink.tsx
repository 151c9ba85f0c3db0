import { Anchor, type AnchorProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** A link that is the whole of a cell or a line. One inside a sentence needs its underline: use `Anchor`. */
export function QuietLink(
  props: AnchorProps & { to: string; onClick?: () => unknown; children: ReactNode },
): ReactNode {
  return <Anchor component={Link} underline="hover" c="inherit" inherit display="inline-block" mih={24} {...props} />;
}
