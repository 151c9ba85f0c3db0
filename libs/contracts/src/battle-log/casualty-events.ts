import { Type } from '@sinclair/typebox';
import { exact, flag, label, listOf, oneOf, whole } from '@warledger/rules';
import { event, id } from '../event';

const battleId = id('the battle');
const casualtyId = label('Names the casualty within its battle.');
const keywords = listOf(label('A keyword.'), "The unit's keywords.", 60);
const unitId = Type.Optional(id('the unit, if it is on an Order of Battle'));

export const casualtyEvents = {
  CasualtyLogged: event(
    "A unit lost models in a battle's log. Unless it survives, it was destroyed.",
    {
      battleId,
      casualtyId,
      round: whole('The battle round.', 1, 10),
      turn: id('the force whose turn it was'),
      phase: oneOf(['command', 'movement', 'psychic', 'shooting', 'charge', 'fight', 'morale'], 'The phase.'),
      forceId: id('the force that lost the models'),
      unitId,
      name: label("The unit's name."),
      keywords,
      models: whole('How many models were lost on this occasion.', 1, 1000),
      wounds: whole("Each lost model's Wounds characteristic, or the highest if they differ.", 1, 1000),
      survives: flag('The unit has models left.'),
      strength: whole("The unit's own Starting Strength.", 1, 1000),
      points: Type.Optional(whole("The unit's cost.")),
      cause: oneOf(['ranged', 'melee', 'psychic', 'morale', 'reserves', 'other'], 'How they were lost.'),
      by: Type.Optional(
        exact({ forceId: id('its force'), unitId, name: label('Its name.'), keywords }, 'The enemy unit that did it.'),
      ),
    },
    ({ name, models, survives, by }) =>
      `${name} ${survives ? `lost ${models} ${models === 1 ? 'model' : 'models'}` : 'fell'}${by ? ` to ${by.name}` : ''}.`,
  ),
  CasualtyWithdrawn: event(
    'An undo took back a casualty.',
    { battleId, casualtyId },
    () => 'A casualty was taken back.',
  ),
};
