import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { compareList, Differences } from '../../catalogues/Differences';
import { Page } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { ForceLink, InForce, useForce } from '../force';
import { ChooseList } from './ChooseList';

export function Component(): ReactNode {
  return (
    <InForce>
      <Update />
    </InForce>
  );
}

function Update(): ReactNode {
  const { path, mayChange } = useForce();
  const pasted = useState('');
  const read = useMutation({
    // A copy, because a browser will not read a file again once it has been saved over.
    mutationFn: async (chosen: Blob) => {
      const list = new Blob([await chosen.arrayBuffer()]);
      return { list, first: await compareList(path, list) };
    },
  });
  const step = read.data ? (
    <Differences {...read.data} onBack={read.reset} />
  ) : (
    <ChooseList pasted={pasted} read={read} onList={read.mutate} />
  );
  return (
    <Page
      title="Update from a list"
      lead={
        <>
          See how a newer list differs from <ForceLink />
        </>
      }
    >
      {mayChange ? step : <Empty>Only its player or an organiser can change this force.</Empty>}
    </Page>
  );
}
