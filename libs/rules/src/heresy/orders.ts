import { Type, type Static } from '@sinclair/typebox';
import { exact, flag, oneOf } from '../crusade/schema';
import { isRefused, refuse, type Refused } from '../refusal';
import type { HeresyPack } from './pack';
import { some, Unit } from './profiles';
import { counted } from './tray';
import { isType, squadOf, sum, type Squad } from './unit';

export const Order = exact(
  {
    unit: Unit,
    to: oneOf(
      [
        'deploy',
        'outflank',
        'move',
        'rush',
        'embark',
        'shoot',
        'charge',
        'react',
        'pursue',
        'disengage',
        'fall-back',
        'score',
      ],
      'What the unit would do.',
    ),
    lockedInCombat: flag('It is Locked in Combat.'),
    outflanked: flag('It came on by Outflank this turn, outside its own Deployment Zone.'),
    capacity: some('To embark: the Transport Capacity that is free.', 0, 200),
    nearestEnemy: Type.Optional(
      Type.Number({ minimum: 0, maximum: 1000, description: 'To outflank: inches to the nearest enemy.' }),
    ),
    inEnemyZone: flag("To outflank: the point on the edge is in the enemy's Deployment Zone."),
    objectiveValue: some('To score: what the objective is worth.', 0, 100),
  },
  'Something that a player wants a unit to do.',
);
export type Order = Static<typeof Order>;

export const Ruling = exact(
  { ruling: Type.String({ description: 'It is allowed, on these terms.' }) },
  'An order that is legal.',
);
export type Ruling = Static<typeof Ruling>;

type Judge = (squad: Squad, order: Order, pack: HeresyPack) => string | Refused;

const barred = (detail: string): Refused => refuse('order-barred', detail);
const lacking = (field: string): Refused => refuse('invalid-order', `That order needs ${field}.`);

const JUDGES: Partial<Record<Order['to'], Judge>> = {
  deploy({ groups }) {
    const apart = sum(groups.map((group) => (group.amongTheRanks ? group.models : 0)));
    const units = apart + Number(groups.some((group) => !group.amongTheRanks));
    const detachments = Math.max(0, ...groups.map((group) => group.officerOfTheLine ?? 0));
    const officer = ` In a Command Slot, its Officer of the Line opens ${counted(detachments, 'Auxiliary Detachment')}.`;
    return `It deploys and scores as ${counted(units, 'unit')}.${detachments > 0 ? officer : ''}`;
  },
  outflank({ groups }, { nearestEnemy, inEnemyZone }, { outflankInches }) {
    if (!groups.every((group) => group.outflank))
      return barred('Every model needs Outflank, or a Transport that has it.');
    if (inEnemyZone) return barred("Outflank cannot bring a unit into the enemy's Deployment Zone.");
    if (nearestEnemy === undefined) return lacking('nearestEnemy');
    return nearestEnemy > outflankInches
      ? 'It comes on there. Outside its own Deployment Zone, it cannot charge this turn.'
      : barred(`Outflank needs more than ${outflankInches}" from every enemy, and one is ${nearestEnemy}" away.`);
  },
  embark({ groups }, { capacity }) {
    if (capacity === undefined) return lacking('capacity');
    const taken = sum(groups.map(({ models, bulky = 1 }) => models * bulky));
    const words = `It takes up ${taken} Transport Capacity, counting Bulky, and there is room for ${capacity}.`;
    return taken <= capacity ? words : barred(words);
  },
  shoot({ statuses }, _, pack) {
    const cause = statuses.find((status) => pack.statuses[status].snapShots);
    return cause ? `It is ${cause}, so it fires only Snap Shots.` : 'It shoots as usual.';
  },
  charge(squad, { outflanked }) {
    if (isType(squad, 'Vehicle')) return barred('A Vehicle cannot charge.');
    if (outflanked) return barred('A unit cannot charge in the turn that it came on by Outflank.');
    return squad.statuses.length > 0 ? 'It has a status, so its charge is Disordered.' : 'It may charge.';
  },
  'fall-back'(squad) {
    if (isType(squad, 'Vehicle')) return barred('A Vehicle is never Routed, so it does not Fall Back.');
    const edge = squad.groups.some((group) => group.irregulars)
      ? 'Irregulars are destroyed'
      : 'it takes a Leadership Check';
    return `It is Routed, and moves its Initiative plus ${isType(squad, 'Cavalry') ? 'two dice' : 'one die'}. At the edge, ${edge}.`;
  },
  score(squad, { objectiveValue }) {
    const { statuses, groups } = squad;
    if (statuses.length === 0) return `It can control or contest, for ${objectiveValue ?? "the objective's"} VP.`;
    return groups.every((group) => group.irregulars) && !isType(squad, 'Cavalry') && !statuses.includes('Routed')
      ? 'As Irregulars it can still control or contest, for only 1 VP and with nothing from Line.'
      : barred(`A unit that is ${statuses.join(' and ')} can neither control nor contest an objective.`);
  },
};

export function judgeOrder(pack: HeresyPack, order: Order): Ruling | Refused {
  const squad = squadOf(order.unit, 'the unit');
  if (isRefused(squad)) return squad;
  const deed = order.to === 'embark' ? 'move' : order.to;
  const status = squad.statuses.find((each) => pack.statuses[each].bars.includes(deed));
  if (status) return barred(`The unit is ${status}. ${pack.statuses[status].summary}`);
  if (order.lockedInCombat && ['move', 'rush', 'shoot', 'charge'].includes(deed)) {
    return barred('A unit that is Locked in Combat cannot move, shoot or charge.');
  }
  const ruling = JUDGES[order.to]?.(squad, order, pack) ?? `It may ${order.to}.`;
  return isRefused(ruling) ? ruling : { ruling };
}
