import { Button, Modal, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';

interface DialogProps {
  readonly title: string;
  readonly opened: boolean;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** Built from its parts because Mantine's own header is a second banner to a screen reader. */
export function Dialog({ title, opened, onClose, wide, children }: DialogProps): ReactNode {
  return (
    <Modal.Root opened={opened} onClose={onClose} size={wide ? 'xl' : 'md'} xOffset={8}>
      <Modal.Overlay />
      <Modal.Content>
        <Modal.Header role="presentation">
          <Modal.Title ff="var(--serif)" fz="xl" fw={600}>
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label="Close" />
        </Modal.Header>
        <Modal.Body>{children}</Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  readonly label: string;
  readonly title?: string;
  readonly wide?: boolean;
  /** Mounted only while the dialog is open, so a form in it starts afresh. */
  readonly children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, wide, children, ...button }: DialogButtonProps): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {label}
      </Button>
      <Dialog title={title} opened={opened} onClose={close} wide={wide}>
        {children(close)}
      </Dialog>
    </>
  );
}
