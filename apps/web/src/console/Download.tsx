import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useLeague } from '../league/league';

interface DownloadProps {
  /** What follows the league's address in the API. */
  readonly path: string;
  /** Unless the server names the file. */
  readonly name?: string;
  readonly children: string;
}

/** A plain link, so that the browser streams a large file to disk. */
export function Download({ path, name = '', children }: DownloadProps): ReactNode {
  return (
    <Button component="a" variant="default" href={`/api/v1/leagues/${useLeague().id}/${path}`} download={name}>
      {children}
    </Button>
  );
}
