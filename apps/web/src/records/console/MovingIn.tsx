import { Alert, Button, FileButton, Group, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { useSeason } from '../../league/season';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { SheetImport } from './SheetImport';

export function MovingIn(): ReactNode {
  const { seasonId: season, name } = useSeason();
  const [chosen, setChosen] = useState<{ name: string; file: Blob; at: number }>();
  const [done, setDone] = useState<string>();
  const reset = useRef<() => void>(null);
  const take = async (file: File | null): Promise<void> => {
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    if (file) setChosen({ name: file.name, file: new Blob([await file.arrayBuffer()]), at: Date.now() });
    setDone(undefined);
    reset.current?.();
  };
  return (
    <Section title="Import members and results">
      <Text size="sm">
        Bring the spreadsheet that you have been keeping, as CSV or xlsx. You see what it would add first, and nothing
        is added twice. Forces and results go into {name}.
      </Text>
      <Text size="sm" c="dimmed">
        Members need a Name column, and may have Faction and Force. Results need Player 1, Score 1, Player 2 and Score
        2, and may have Date, Size, Faction 1 and Faction 2.
      </Text>
      <Group>
        <FileButton resetRef={reset} onChange={(file) => void take(file)} inputProps={{ 'aria-label': 'Spreadsheet' }}>
          {(props) => <Button {...props}>Choose a file</Button>}
        </FileButton>
      </Group>
      {done && <Alert role="status">{done}</Alert>}
      <Dialog title={chosen?.name ?? 'Import'} opened={chosen !== undefined} onClose={() => setChosen(undefined)} wide>
        {chosen && (
          <SheetImport
            season={season}
            file={chosen.file}
            chosenAt={chosen.at}
            onDone={(summary) => {
              setDone(summary);
              setChosen(undefined);
            }}
          />
        )}
      </Dialog>
    </Section>
  );
}
