import { Alert, Anchor, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Schemas } from '@warledger/client';
import { STALE_PREVIEW } from '@warledger/contracts';
import type { CrusadePack } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api, useChange } from '../api/api';
import { hasCode } from '../api/problems';
import { useLeague } from '../league/league';
import { Form } from '../ui/Form';
import { Section } from '../ui/Page';
import { Refusal } from '../ui/states';
import { Consequences } from './Consequences';
import { Verdict, VERDICTS } from './Verdict';

type Proposal = Schemas['RulingToPreview'];

/** A ruling is made only as it was last previewed, so the two are kept together. */
interface Previewed {
  readonly proposal: Proposal;
  readonly preview: Schemas['RulingPreview'];
}

export function Rule({ battle, pack }: { battle: Schemas['Battle']; pack: CrusadePack }): ReactNode {
  const { id: league, home } = useLeague();
  const params = { path: { league } };
  const [shown, show] = useState<Previewed>();
  const [reason, setReason] = useState('');
  const [made, setMade] = useState(0);
  // Not a query: a live update must not swap the preview unnoticed while it is being read.
  const look = useMutation({
    mutationFn: (body: Proposal) => api.post('/api/v1/leagues/{league}/rulings/preview', { params, body }),
  });
  const preview = (proposal: Proposal): void =>
    look.mutate(proposal, { onSuccess: (answer) => show({ proposal, preview: answer }) });
  const rule = useChange(
    ({ proposal, preview: { token } }: Previewed) =>
      api.post('/api/v1/leagues/{league}/rulings', { params, body: { ...proposal, reason, token } }),
    () => {
      show(undefined);
      setReason('');
      setMade(made + 1);
    },
  );
  const isStale = (error: unknown): boolean => hasCode(error, STALE_PREVIEW.code);
  const forget = (): void => {
    show(undefined);
    look.reset();
    rule.reset();
  };

  return (
    <>
      {rule.isSuccess && (
        <Alert role="status">
          The ruling is made, and the cards and standings follow it.{' '}
          <Anchor component={Link} to={`${home}/console/disputes`} inherit>
            Go to the disputes
          </Anchor>
        </Alert>
      )}
      <Verdict
        key={made}
        battle={battle}
        pack={pack}
        look={shown ? { isPending: look.isPending, error: undefined } : look}
        onEdit={forget}
        onPreview={(proposal) => {
          forget();
          preview(proposal);
        }}
      />
      {shown && (
        <>
          <Consequences
            battle={battle}
            preview={shown.preview}
            letStand={(look.isPending ? look.variables : shown.proposal).letStand ?? []}
            onLetStand={(letStand) => preview({ ...shown.proposal, letStand })}
          />
          <Section title="Make the ruling">
            <Refusal error={look.error} />
            <Form
              action={VERDICTS[shown.proposal.verdict].action}
              danger={shown.proposal.verdict === 'voided'}
              disabled={look.isPending}
              change={{ isPending: rule.isPending, error: isStale(rule.error) ? undefined : rule.error }}
              onSubmit={() => rule.mutate(shown, { onError: (error) => isStale(error) && preview(shown.proposal) })}
            >
              <Textarea
                label="Reason"
                description="Anybody who can see the league can read it."
                rows={3}
                maxLength={5000}
                required
                value={reason}
                onChange={(event) => setReason(event.currentTarget.value)}
              />
              {isStale(rule.error) && (
                <Alert color="brass" title="Nothing was ruled">
                  The battle, a force or the standings changed while you were reading.{' '}
                  {look.isSuccess && 'The preview above is now up to date. Read it again, and then rule.'}
                </Alert>
              )}
            </Form>
          </Section>
        </>
      )}
    </>
  );
}
