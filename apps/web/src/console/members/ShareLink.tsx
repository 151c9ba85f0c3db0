import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { QRCodeSVG } from 'qrcode.react';
import { useRef, useState, type ReactNode } from 'react';
import { copySelected } from '../../ui/copy';

function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.select();
  return copySelected(field.value);
}

/** A link of this host, to copy or to scan. */
export function ShareLink({ path }: { path: string }): ReactNode {
  const url = `${location.origin}${path}`;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <Stack gap="xs" align="center">
      <QRCodeSVG value={url} size={208} marginSize={4} title="The link as a QR code" />
      <Group gap="xs" wrap="nowrap" w="100%">
        <TextInput ref={field} aria-label="Invitation link" value={url} readOnly flex={1} />
        <Button flex="none" onClick={() => field.current && void copy(field.current).then(setCopied)}>
          Copy link
        </Button>
      </Group>
      <Text role="status" size="sm" c="dimmed" mih="1lh">
        {copied !== undefined &&
          (copied ? 'Copied.' : 'This browser will not copy it. Copy the selected link by hand.')}
      </Text>
    </Stack>
  );
}
