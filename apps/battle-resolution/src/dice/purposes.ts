import { Type, type Static } from '@sinclair/typebox';
import { id } from '@warledger/contracts';
import { exact, findEntry, label, oneOf, outOfActionModifier, refuse, whole } from '@warledger/rules';
import type { CrusadePack, Die, FiledSide, Refused } from '@warledger/rules';
import type { Battle, Side } from '../battle/state';

export const Purpose = exact(
  {
    for: oneOf(['mission', 'out-of-action', 'scar', 'agenda', 'victor-bonus', 'victor-reroll'], 'What is rolled.'),
    unitId: Type.Optional(id('the unit, for an Out of Action test, a scar or an Agenda')),
    agenda: Type.Optional(label("The Agenda's id.")),
    time: Type.Optional(whole('Which time the unit achieved the Agenda. The first, unless stated.', 1, 20)),
  },
  'One thing to roll for.',
);
export type Purpose = Static<typeof Purpose>;

/** The purpose as a proof states it. Two requests for the same thing get the same name, and so the same dice. */
export function nameOf(pack: CrusadePack, battleId: string, forceId: string, purpose: Purpose): string {
  const { for: kind, unitId, agenda = '', time = 1 } = purpose;
  if (kind === 'mission') return `${battleId}/mission`;
  const name = `${battleId}/${forceId}/${kind}`;
  if (kind === 'agenda') return `${name}/${findEntry(pack.agendas, agenda)?.id ?? agenda}/${unitId ?? ''}/${time}`;
  return kind === 'out-of-action' || kind === 'scar' ? `${name}/${unitId ?? ''}` : name;
}

interface Place {
  readonly purpose: Purpose;
  readonly what: string;
  readonly dice: readonly Die[];
  /** A scar rolled along with a test is not needed when the test is passed. */
  readonly spare?: boolean;
}

/** Every place in a report that holds dice, or could. */
function* placesIn(pack: CrusadePack, side: FiledSide): Generator<Place> {
  const listed = (die: Die | undefined): Die[] => (die ? [die] : []);
  for (const unit of side.units) {
    const { unitId, name, outOfAction, scarDice = [] } = unit;
    const passed =
      outOfAction && outOfAction.value + outOfActionModifier(pack, unit.scars, unit) >= pack.outOfAction.passOn;
    yield { purpose: { for: 'out-of-action', unitId }, what: `the test of ${name}`, dice: listed(outOfAction) };
    yield { purpose: { for: 'scar', unitId }, what: `the scar of ${name}`, dice: scarDice, spare: passed };
    for (const { id: agenda, achievements } of side.agendas ?? []) {
      const dice = achievements.filter((each) => each.unitId === unitId).flatMap((each) => each.dice ?? []);
      for (const [index, die] of dice.entries()) {
        yield {
          purpose: { for: 'agenda', agenda, unitId, time: index + 1 },
          what: `the Agenda of ${name}`,
          dice: [die],
        };
      }
    }
  }
  yield { purpose: { for: 'victor-bonus' }, what: 'the victor bonus', dice: listed(side.victorBonus?.die) };
  yield { purpose: { for: 'victor-reroll' }, what: "the victor's re-roll", dice: listed(side.victorBonus?.reroll) };
}

/** A report holds all that the platform rolled for it, and passes off no other die as the platform's. */
export function checkPlatformDice(
  pack: CrusadePack,
  { battleId }: Battle,
  { forceId, rolls }: Side,
  side: FiledSide,
  amending: boolean,
): Refused | undefined {
  const unused = new Map(rolls.filter(({ purpose }) => purpose.includes(forceId)).map((roll) => [roll.purpose, roll]));
  for (const { purpose, what, dice, spare } of placesIn(pack, side)) {
    const name = nameOf(pack, battleId, forceId, purpose);
    const rolled = unused.get(name)?.dice.join(', ');
    unused.delete(name);
    const claimed = dice.some(({ source }) => source === 'platform');
    if (!claimed && (rolled === undefined || amending || spare)) continue;
    if (rolled === undefined) return refuse('not-rolled', `The platform rolled nothing for ${what}.`);
    if (dice.map(({ value, source }) => (source === 'platform' ? value : '')).join(', ') !== rolled) {
      return refuse('roll-not-used', `The platform rolled ${rolled} for ${what}, and the report must use that roll.`);
    }
  }
  const [left] = amending ? [] : unused.values();
  if (!left) return undefined;
  const what = left.purpose.split('/').slice(2).join(' ');
  return refuse(
    'roll-not-used',
    `The platform rolled ${left.dice.join(', ')} for ${what}, which the report leaves out.`,
  );
}
