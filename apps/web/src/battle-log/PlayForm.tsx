import type { StatedAction } from '@warledger/rules/battle-log';
import type { ReactNode } from 'react';
import { useChange } from '../api/api';
import { Choices, type Choice } from '../battles/controls/Choices';
import { Form } from '../ui/Form';
import { act, type Seat } from './seat';

export interface InDialog {
  readonly seat: Seat;
  readonly close: () => void;
}

interface PlayFormProps extends InDialog {
  readonly label: string;
  /** Nothing, while the form is incomplete. */
  readonly action: StatedAction | undefined;
  readonly children?: ReactNode;
}

export function PlayForm({ seat, close, label, action, children }: PlayFormProps): ReactNode {
  const change = useChange((stated: StatedAction) => act(seat, stated), close);
  return (
    <Form action={label} change={change} disabled={!action} onSubmit={() => action && change.mutate(action)}>
      {children}
    </Form>
  );
}

interface PickOneProps {
  readonly label: string;
  readonly options: readonly Choice[];
  readonly value: string | undefined;
  readonly onChange: (id: string | undefined) => void;
}

export function PickOne({ value, onChange, ...choices }: PickOneProps): ReactNode {
  return <Choices {...choices} value={[value]} onChange={([id]) => onChange(id)} />;
}

/** With one option there is nothing to choose. */
export const onlyOf = (options: readonly Choice[]): string | undefined =>
  options.length === 1 ? options[0]?.id : undefined;
