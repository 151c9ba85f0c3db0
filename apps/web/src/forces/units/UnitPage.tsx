import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { UnitDatasheet } from '../../catalogues/Profiles';
import { ChangesSince } from '../../history/ChangesSince';
import { TimeSlider } from '../../history/TimeSlider';
import { DialogButton } from '../../ui/Dialog';
import { Page, Section } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { count } from '../../ui/words';
import { CardFace, sheetLine } from '../cards/CardFace';
import { Choices } from '../choices/Choices';
import { Columns } from '../Columns';
import { ForceLink, InForce, useForce, type Card } from '../force';
import { History } from '../History';
import { MoveCounter } from '../MoveCounter';
import { Notes } from '../Notes';
import { Flag } from '../order-of-battle/Flags';
import { Requisitions } from '../requisitions/Requisitions';
import { Badges } from './Badges';
import { UnitActions } from './UnitActions';

export function Component(): ReactNode {
  return (
    <InForce>
      <Unit />
    </InForce>
  );
}

function Unit(): ReactNode {
  const { unitId = '' } = useParams();
  const { force, roster, address, at, mayChange } = useForce();
  const card = [...force.cards, ...force.departed].find((each) => each.unitId === unitId);
  if (!card) {
    return (
      <Page title="No unit here" lead={<ForceLink />}>
        <Empty>{at === undefined ? 'This force has no such unit.' : 'It had not joined the force by then.'}</Empty>
      </Page>
    );
  }
  const notes = [...roster.units, ...roster.departed].find((each) => each.unitId === unitId)?.notes;
  return (
    <Page
      title={card.name}
      lead={
        <>
          {sheetLine(card)} · <ForceLink />
        </>
      }
      actions={<UnitActions card={card} />}
    >
      <TimeSlider subject={{ unit: unitId }} />
      <UnitFlags card={card} />
      <Columns
        aside={
          <>
            {at !== undefined && <ChangesSince of={`cards/${force.forceId}/units/${unitId}`} at={at} />}
            {at === undefined && !card.departed && <Requisitions unitId={unitId} />}
            <Choices unitId={unitId} />
          </>
        }
      >
        <Section title="Crusade card">
          <CardFace card={card} />
          {at === undefined && !card.departed && (
            <Group gap="xs">
              {mayChange && (
                <DialogButton label="Badges" title="Campaign badges">
                  {() => <Badges card={card} />}
                </DialogButton>
              )}
              <MoveCounter card={card} />
              <Button component={Link} to={`${address}/print?units=${unitId}`} variant="default">
                Print
              </Button>
            </Group>
          )}
        </Section>
        <UnitDatasheet card={card} />
        <Notes text={notes} unitId={unitId} />
      </Columns>
      <History subject={{ unit: unitId }} />
    </Page>
  );
}

function UnitFlags({ card }: { card: Card }): ReactNode {
  const { address, mayChange } = useForce();
  if (card.departed)
    return (
      <Flag grave>
        {card.departed === 'lost' ? 'It was lost for good.' : 'It was removed from the Order of Battle.'}
      </Flag>
    );
  const choose = mayChange && (
    <Button component={Link} to={`${address}/honours`}>
      Choose
    </Button>
  );
  return (
    <>
      {card.honoursToChoose > 0 && (
        <Flag action={choose}>{count(card.honoursToChoose, 'Battle Honour is', 'Battle Honours are')} due.</Flag>
      )}
      {Boolean(card.setbacksDue) && <Flag action={choose}>A failed Out of Action test needs a new choice.</Flag>}
    </>
  );
}
