import { useMutation } from '@tanstack/react-query';
import { asFile } from '@warledger/client';
import { checkRosterOpen } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { Page } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { ForceLink, InForce, useForce } from '../force';
import { WaitingImport } from '../order-of-battle/Flags';
import { ChooseList } from './ChooseList';
import { ReviewImport } from './ReviewImport';

export function Component(): ReactNode {
  return (
    <InForce>
      <Import />
    </InForce>
  );
}

function Import(): ReactNode {
  const { pack, mayChange } = useForce();
  const closed = mayChange
    ? checkRosterOpen(pack)?.refused.detail
    : 'Only its player or an organiser can add to this force';
  return (
    <Page
      title="Import a list"
      lead={
        <>
          Into <ForceLink />
        </>
      }
    >
      <WaitingImport />
      {closed ? <Empty>{closed}.</Empty> : <Steps />}
    </Page>
  );
}

function Steps(): ReactNode {
  const { path } = useForce();
  const pasted = useState('');
  const read = useMutation({
    mutationFn: (list: Blob) =>
      api.post('/api/v1/leagues/{league}/forces/{forceId}/imports/preview', { params: { path }, ...asFile(list) }),
  });
  if (read.data) return <ReviewImport preview={read.data} onBack={read.reset} />;
  return <ChooseList pasted={pasted} read={read} onList={read.mutate} />;
}
