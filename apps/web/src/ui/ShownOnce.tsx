import { Alert, Button, Code, Group, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { copySelected } from './copy';

/** A key or a secret that the platform cannot show again. */
export function ShownOnce({ what, secret }: { what: string; secret: string }): ReactNode {
  const code = useRef<HTMLElement>(null);
  const [tried, setTried] = useState<{ secret: string; copied: boolean }>();
  const copy = async (): Promise<void> => {
    if (code.current) getSelection()?.selectAllChildren(code.current);
    setTried({ secret, copied: await copySelected(secret) });
  };
  return (
    <Alert color="brass" title={`Copy ${what} now. It is shown only once.`}>
      <Code ref={code} style={{ overflowWrap: 'anywhere', userSelect: 'all' }}>
        {secret}
      </Code>
      <Group gap="xs" mt="xs">
        <Button variant="default" onClick={() => void copy()}>
          Copy
        </Button>
        <Text role="status" size="sm">
          {tried?.secret === secret && (tried.copied ? 'Copied.' : 'This browser will not copy it. Copy it by hand.')}
        </Text>
      </Group>
    </Alert>
  );
}
