import { NativeSelect, Text, Textarea, TextInput } from '@mantine/core';
import type { Answer, Schemas } from '@warledger/client';
import { honoursHeld, veteranPathsFor } from '@warledger/rules';
import { useState, type ReactNode } from 'react';
import { api, useChange } from '../../api/api';
import { PricedChoice } from '../../catalogues/PricedChoice';
import { useUnitListing } from '../../catalogues/reads';
import { Form } from '../../ui/Form';
import { Loading } from '../../ui/states';
import { useForce, type Card, type ForceInView } from '../force';
import { linesIn } from '../typed-lists';

export const REQUISITIONS = '/api/v1/leagues/{league}/cards/{forceId}/requisitions';

export type Offer = Answer<'get', typeof REQUISITIONS>['requisitions'][number];
type Details = Omit<Schemas['NewRequisition'], 'requisition' | 'unitId'>;

/** The Order of Battle has the last word on a refit, after the purchase has been accepted. */
export async function buyRequisition(path: ForceInView['path'], body: Schemas['NewRequisition']): Promise<void> {
  const { id } = await api.post(REQUISITIONS, { params: { path }, body });
  const { choices } = await api.get('/api/v1/leagues/{league}/cards/{forceId}/choices', { params: { path } });
  const refund = choices.find(({ choiceId, status }) => choiceId === id && status === 'refunded');
  if (refund) throw new Error(`${refund.because?.replace(/\.$/, '')}. The RP have been given back.`);
}

export function BuyRequisition({ offer, onDone }: { offer: Offer; onDone: () => void }): ReactNode {
  const { force, path } = useForce();
  const { units, kind } = offer;
  const [unitId, setUnitId] = useState(units?.find(({ closed }) => !closed)?.unitId);
  const card = force.cards.find((each) => each.unitId === unitId);
  const { price, closed } = units?.find((each) => each.unitId === unitId) ?? offer;
  const buy = useChange(
    (details: Details) => buyRequisition(path, { requisition: offer.id, unitId, ...details }),
    onDone,
  );
  return (
    <Form
      action={`Buy for ${price} RP`}
      change={buy}
      disabled={Boolean(closed)}
      onSubmit={(text) => buy.mutate(readDetails(kind, text))}
    >
      <Text size="sm">{offer.summary}</Text>
      {units && units.length > 1 && (
        <NativeSelect
          label="Unit"
          value={unitId}
          onChange={(event) => setUnitId(event.currentTarget.value)}
          data={units.map((each) => ({
            value: each.unitId,
            label: `${each.name} (${each.closed ? 'not open' : `${each.price} RP`})`,
          }))}
          error={closed?.detail}
        />
      )}
      {card && !closed && <DetailFields key={unitId} kind={kind} card={card} />}
    </Form>
  );
}

function readDetails(kind: Offer['kind'], text: (name: string) => string): Details {
  const points = Number(text('points'));
  const gear = { weapons: linesIn(text('weapons')), wargear: linesIn(text('wargear')) };
  switch (kind) {
    case 'enhancement':
      return { points, enhancement: text('enhancement').trim(), replacesWeapon: text('replacesWeapon') || undefined };
    case 'rearm':
      return { points, ...gear };
    case 'recruits':
      return { points, models: Number(text('models')), ...gear };
    case 'repair':
      return { scar: text('scar') };
    case 'veteran-path':
      return { path: text('path'), replaces: text('replaces') || undefined };
    default:
      return {};
  }
}

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

function DetailFields({ kind, card }: { kind: Offer['kind']; card: Card }): ReactNode {
  const { pack } = useForce();
  const listing = useUnitListing(card.unitId);
  if (!listing) return <Loading />;
  const points = (
    <TextInput
      name="points"
      type="number"
      min={0}
      label="Points afterwards"
      description={`It costs ${card.points} now.`}
      defaultValue={card.points}
      required
    />
  );
  const gear = (
    <>
      <Textarea
        name="weapons"
        label="Weapons afterwards"
        description="One on each line."
        defaultValue={card.weapons.join('\n')}
        rows={3}
      />
      <Textarea name="wargear" label="Other wargear afterwards" defaultValue={card.wargear.join('\n')} rows={3} />
    </>
  );
  const typedEnhancement = (
    <>
      <TextInput name="enhancement" label={listing.enhancements.length > 0 ? 'Its name' : 'Enhancement'} required />
      {points}
    </>
  );
  const enhancements = listing.enhancements.map(({ name, detachment, pointsAfter }) => ({
    value: name,
    label: detachment ? `${name} (${detachment})` : name,
    pointsAfter,
  }));
  const sizes = listing.sizes.map(({ models, pointsAfter }) => ({
    value: String(models),
    label: `${models} models`,
    pointsAfter,
  }));
  const held = honoursHeld(card).map(({ name }) => name);
  switch (kind) {
    case 'enhancement':
      return (
        <>
          {enhancements.length > 0 ? (
            <PricedChoice name="enhancement" label="Enhancement" offers={enhancements} otherwise={typedEnhancement} />
          ) : (
            typedEnhancement
          )}
          {card.weapons.length > 0 && (
            <NativeSelect
              name="replacesWeapon"
              label="Weapon that it replaces"
              data={[{ value: '', label: 'None' }, ...distinct(card.weapons)]}
            />
          )}
        </>
      );
    case 'rearm':
      return (
        <>
          {gear}
          {points}
        </>
      );
    case 'recruits': {
      const typed = (
        <>
          <TextInput
            name="models"
            type="number"
            min={card.models + 1}
            label="Models afterwards"
            description={`It has ${card.models} now.`}
            required
          />
          {points}
        </>
      );
      return (
        <>
          {sizes.length > 0 ? (
            <PricedChoice name="models" label="Size afterwards" offers={sizes} otherwise={typed} />
          ) : (
            typed
          )}
          {gear}
        </>
      );
    }
    case 'repair':
      return <NativeSelect name="scar" label="Battle Scar to remove" data={distinct(card.scars)} />;
    case 'veteran-path':
      return (
        <>
          <NativeSelect
            name="path"
            label="Path"
            data={veteranPathsFor(pack, card).map(({ id, name }) => ({ value: id, label: name }))}
          />
          {held.length >= card.honourLimit && (
            <NativeSelect
              name="replaces"
              label="Honour to give up"
              description="Its card is full."
              data={distinct(held)}
            />
          )}
        </>
      );
    default:
      return null;
  }
}
