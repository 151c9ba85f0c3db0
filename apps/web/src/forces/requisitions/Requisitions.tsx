import { Button, Group, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { reads } from '../../api/api';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Page';
import { Rows } from '../../ui/Rows';
import { Empty, Loaded } from '../../ui/states';
import { useForce } from '../force';
import { BuyRequisition, REQUISITIONS, type Offer } from './BuyRequisition';

/** Every requisition of the force or, with `unitId`, those bought for a unit, at its own price. */
export function Requisitions({ unitId }: { unitId?: string }): ReactNode {
  const { force, path } = useForce();
  const query = reads.useQuery('get', REQUISITIONS, { params: { path } });
  return (
    <Section
      title="Requisitions"
      actions={
        <Text size="sm" c="dimmed">
          {force.rp} RP in hand
        </Text>
      }
    >
      <Loaded query={query}>
        {({ requisitions }) => {
          const offers = unitId === undefined ? requisitions : requisitions.flatMap((offer) => forUnit(offer, unitId));
          if (offers.length === 0) return <Empty>This league offers none.</Empty>;
          return (
            <Rows>
              {offers.map((offer) => (
                <li key={offer.id}>
                  <OfferLine offer={offer} />
                </li>
              ))}
            </Rows>
          );
        }}
      </Loaded>
    </Section>
  );
}

function forUnit(offer: Offer, unitId: string): Offer | [] {
  const quote = offer.units?.find((each) => each.unitId === unitId);
  return quote ? { ...offer, price: quote.price, closed: quote.closed, units: [quote] } : [];
}

function OfferLine({ offer }: { offer: Offer }): ReactNode {
  const { mayChange } = useForce();
  const [buying, { open, close }] = useDisclosure();
  const { name, price, closed, summary, units = [] } = offer;
  const varies = units.some((quote) => !quote.closed && quote.price !== price);
  const reasons = [...new Set(units.flatMap((quote) => quote.closed?.detail ?? []))];
  // Where every unit is kept out for one reason, that says more than "no unit can".
  const why = closed && (reasons.length === 1 ? reasons[0] : closed.detail);
  return (
    <>
      <Group justify="space-between" wrap="nowrap" align="flex-start" gap="sm">
        <div style={{ minWidth: 0 }}>
          <Text size="sm">
            <b>{name}</b> · {varies && 'from '}
            {price} RP
          </Text>
          <Text size="xs" c="dimmed">
            {why ? `${why}.` : summary}
          </Text>
          {closed && reasons.length > 1 && (
            <Text component="details" size="xs" c="dimmed">
              <summary style={{ lineHeight: '24px', cursor: 'pointer' }}>Why not</summary>
              {reasons.map((reason) => (
                <Text key={reason} inherit mb={4}>
                  {reason}.
                </Text>
              ))}
            </Text>
          )}
        </div>
        {mayChange && !closed && (
          <Button variant="default" aria-label={`Buy ${name}`} flex="none" onClick={open}>
            Buy
          </Button>
        )}
      </Group>
      {/* Apart from its button, because every requisition closes while a refit is being applied. */}
      <Dialog title={name} opened={buying} onClose={close}>
        <BuyRequisition offer={offer} onDone={close} />
      </Dialog>
    </>
  );
}
