import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useMoment } from '../history/moment';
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

interface CsvLinkProps {
  /** What follows the league's address in the API. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string | undefined>>;
  /** What the table holds, for those who cannot see where the link is: "the standings". */
  readonly of: string;
}

/** Downloads a table as it stood at the moment on show. */
export function CsvLink({ path, query, of }: CsvLinkProps): ReactNode {
  const stated = Object.entries({ at: useMoment(), ...query }).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return (
    <Button
      component="a"
      variant="default"
      size="xs"
      leftSection={<IconDownload size={14} aria-hidden />}
      href={`/api/v1/leagues/${useLeague().id}/${path}?${new URLSearchParams(stated).toString()}`}
      aria-label={`Download ${of} as CSV`}
      download
    >
      CSV
    </Button>
  );
}
