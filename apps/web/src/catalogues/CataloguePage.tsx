import { Text } from '@mantine/core';
import type { Schemas } from '@warledger/client';
import { useState, type ReactNode } from 'react';
import { api } from '../api/api';
import { ConfirmButton } from '../console/ConfirmButton';
import { Line } from '../console/Line';
import { useLeague } from '../league/league';
import { Dialog } from '../ui/Dialog';
import { Page, Section } from '../ui/Page';
import { Rows } from '../ui/Rows';
import { Loaded } from '../ui/states';
import { When } from '../ui/When';
import { count } from '../ui/words';
import { DatasheetSearch, WithDatasheet, type Found } from './DatasheetSearch';
import { PointsUpdate } from './PointsUpdate';
import { Profiles } from './Profiles';
import { useCatalogue } from './reads';
import { Reading, UploadFiles } from './UploadFiles';
import { contents, POLICIES } from './words';

export function Component(): ReactNode {
  return (
    <Page title="Catalogue" lead="The datasheets and points that this league plays by.">
      <Loaded query={useCatalogue()}>
        {({ current, versions, upload, repricing }) => (
          <>
            <InUse current={current} repricing={repricing} />
            {upload?.status === 'reading' && <Reading upload={upload} />}
            {upload?.status === 'ready' && <PointsUpdate key={upload.uploadId} upload={upload} />}
            {(!upload || upload.status === 'failed') && (
              <UploadFiles adds={Boolean(current)} failure={upload?.failure} />
            )}
            {current && <Browse />}
            {versions.length > 0 && <Versions versions={versions} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function InUse({ current, repricing }: Pick<Schemas['CatalogueStatus'], 'current' | 'repricing'>): ReactNode {
  const params = { path: { league: useLeague().id } };
  const withdraw = current && (
    <ConfirmButton
      label="Withdraw"
      title="Withdraw the catalogue"
      send={() => api.delete('/api/v1/leagues/{league}/catalogues/current', { params })}
    >
      Units keep their prices, and players type in sizes and points again.
    </ConfirmButton>
  );
  return (
    <Section title="In use" actions={withdraw}>
      <Text role="status">
        {current
          ? `Version ${current.version}. ${contents(current)}.`
          : 'None. Players type in their units, and sizes and points are taken as given.'}
        {repricing && ' Forces are taking the new prices.'}
      </Text>
    </Section>
  );
}

function Browse(): ReactNode {
  const [shown, setShown] = useState<Found>();
  return (
    <Section title="Datasheets">
      <DatasheetSearch onPick={setShown} />
      {shown && (
        <Dialog title={shown.name} opened onClose={() => setShown(undefined)} wide>
          <WithDatasheet found={shown}>{(datasheet) => <Profiles datasheet={datasheet} />}</WithDatasheet>
        </Dialog>
      )}
    </Section>
  );
}

function Versions({ versions }: Pick<Schemas['CatalogueStatus'], 'versions'>): ReactNode {
  return (
    <Section title="Versions">
      <Rows>
        {versions.map(({ version, publishedAt, forceCount, policy }) => (
          <Line
            key={version}
            title={
              <>
                Version {version} · <When at={publishedAt} />
              </>
            }
            detail={
              forceCount === 0
                ? "No force's prices changed."
                : `Repriced ${count(forceCount, 'force')}. Policy: ${POLICIES[policy].label}.`
            }
          />
        ))}
      </Rows>
    </Section>
  );
}
