import { Type, type Static } from '@sinclair/typebox';
import { looseKey, oneOf, RequisitionOrder, Unit, type CrusadePack, type RequisitionRule } from '@warledger/rules';
import type { Shelf } from '../catalogues/shelf';
import { priceAfter } from '../catalogues/unit-listing';
import type { Recruit } from '../units/units.decider';
import { itemsOf } from './pairing';

export const Difference = Type.Object(
  {
    kind: oneOf(['new', 'gone', 'grown', 'shrunk', 'rearmed', 'enhanced', 'repriced'], 'What differs.'),
    detail: Type.String({ description: 'The same in a sentence.' }),
    add: Type.Optional({ ...Unit, description: 'Send it to `units`.' }),
    order: Type.Optional({ ...RequisitionOrder, description: "Send it to the cards' `requisitions`." }),
    points: Type.Optional(Type.Integer({ description: "Send it to the unit's `points`." })),
  },
  { title: 'ListDifference', description: 'One difference and, if the rules allow it, the request that settles it.' },
);
export type Difference = Static<typeof Difference>;

export interface Setting {
  readonly pack: CrusadePack;
  readonly shelf: Shelf | undefined;
  readonly faction: string;
}

type Refit = Partial<Pick<Unit, 'models' | 'composition' | 'weapons' | 'wargear' | 'enhancement'>>;

const missing = (from: Map<string, string>, items: Map<string, string>): string[] =>
  [...items].filter(([key]) => !from.has(key)).map(([, item]) => item);

/** What stays keeps the card's spelling and its place among the weapons, and so any honour that it bears. */
function rearmed(card: Unit, listed: Unit, dropped: string[], added: string[]): Pick<Unit, 'weapons' | 'wargear'> {
  const [gone, fresh] = [new Set(dropped.map(looseKey)), new Set(added.map(looseKey))];
  const merge = (own: string[], theirs: string[]): string[] => [
    ...own.filter((item) => !gone.has(looseKey(item))),
    ...theirs.filter((item) => fresh.has(looseKey(item))),
  ];
  return { weapons: merge(card.weapons, listed.weapons), wargear: merge(card.wargear, listed.wargear) };
}

/** Each order starts from the card as it is now, so they can be bought in any order, with a new preview after each. */
export function differences(setting: Setting, { unitId, unit: card }: Recruit, listed: Unit): Difference[] {
  const { pack, shelf, faction } = setting;
  const ordering = (kind: RequisitionRule['kind'], refit: Refit): Pick<Difference, 'order'> => {
    const rule = pack.requisitions.find((each) => each.enabled && each.kind === kind);
    const points = priceAfter(shelf, faction, card, { ...card, ...refit, points: listed.points }) ?? listed.points;
    return rule ? { order: { requisition: rule.id, unitId, ...refit, points } } : {};
  };
  const [had, has] = [itemsOf(card), itemsOf(listed)];
  // A card or a list that names no wargear at all says nothing about it.
  const [dropped, added] = had.size > 0 && has.size > 0 ? [missing(has, had), missing(had, has)] : [[], []];
  const found: Difference[] = [];

  const sizes = `From ${card.models} to ${listed.models} models.`;
  const recruitsBringIt = listed.models > card.models && dropped.length === 0;
  if (listed.models > card.models) {
    const { models, composition } = listed;
    const kit = recruitsBringIt && rearmed(card, listed, [], added);
    found.push({ kind: 'grown', detail: sizes, ...ordering('recruits', { models, composition, ...kit }) });
  } else if (listed.models < card.models) {
    found.push({ kind: 'shrunk', detail: `${sizes} No requisition takes models away.` });
  }
  if (dropped.length + added.length > 0 && !recruitsBringIt) {
    const detail = [
      added.length > 0 && `Gains ${added.join(', ')}.`,
      dropped.length > 0 && `Loses ${dropped.join(', ')}.`,
    ];
    const kit = rearmed(card, listed, dropped, added);
    found.push({ kind: 'rearmed', detail: detail.filter(Boolean).join(' '), ...ordering('rearm', kit) });
  }
  const { enhancement } = listed;
  if (card.enhancement === undefined && enhancement !== undefined) {
    found.push({ kind: 'enhanced', detail: `Takes ${enhancement}.`, ...ordering('enhancement', { enhancement }) });
  } else if (card.enhancement !== undefined && looseKey(card.enhancement) !== looseKey(enhancement ?? '')) {
    const detail = `The list has ${enhancement ?? 'no Enhancement'}, but a unit keeps ${card.enhancement} for good.`;
    found.push({ kind: 'enhanced', detail });
  }
  if (found.length > 0 || listed.points === card.points) return found;
  return [{ kind: 'repriced', detail: `From ${card.points} to ${listed.points} points.`, points: listed.points }];
}
