import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect } from 'react';
import { queries } from '../api/api';

/** One battle is many events, so they are gathered before anything is read again. */
const GATHER_MS = 300;
const REOPEN_MS = 5_000;

/** Keeps the screen current while the league moves. A hidden tab lets go of its connection, of which browsers have few. */
export function useLiveUpdates(league: string): void {
  const visible = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!visible) return;
    let stream: EventSource;
    let gathering: number | undefined;
    let reopening: number | undefined;
    const refresh = (): void => {
      gathering ??= window.setTimeout(() => {
        gathering = undefined;
        void queries.invalidateQueries();
      }, GATHER_MS);
    };
    const open = (): void => {
      stream = new EventSource(`/api/v1/leagues/${league}/events/stream`);
      stream.onmessage = refresh;
      // Something may have happened between reading the page and opening the stream.
      stream.onopen = refresh;
      // A browser reconnects by itself, except after an error page.
      stream.onerror = () => {
        if (stream.readyState === EventSource.CLOSED) reopening = window.setTimeout(open, REOPEN_MS);
      };
    };
    open();
    return () => {
      stream.close();
      clearTimeout(gathering);
      clearTimeout(reopening);
    };
  }, [league, visible]);
}
