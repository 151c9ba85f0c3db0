import { Type } from '@sinclair/typebox';
import { Die, FiledSide, label, labels, listOf } from '@warledger/rules';
import { digest, event } from '../event';
import { battleId, forceId, forces } from './parts';

/** The optional step before the game. */
export const preparationEvents = {
  ArmyMustered: event(
    'A side named its army, whose cards are frozen as they stand. It replaces any earlier muster and picks.',
    { battleId, forceId, army: FiledSide },
    ({ forceId, army }, names) => `${names.force(forceId)} mustered a ${army.points}-point army.`,
  ),
  AgendasSealed: event(
    'A side picked its Blessings openly and its Agendas in secret.',
    { battleId, forceId, blessings: labels('The ids of its Blessings.'), pickDigest: digest('its Agendas') },
    ({ forceId }, names) => `${names.force(forceId)} sealed its Agendas.`,
  ),
  AgendasRevealed: event(
    'Sealed Agendas were opened. The digest was SHA-256 of the salt followed by the ids as a JSON list.',
    { battleId, forceId, agendas: labels('The ids of its Agendas.'), salt: label("The digest's salt.") },
    ({ forceId, agendas }, names) => `${names.force(forceId)} revealed its Agendas: ${agendas.join(', ') || 'none'}.`,
  ),
  MissionSet: event(
    'The mission was agreed or rolled.',
    {
      battleId,
      mission: label("The mission's id."),
      name: label('Its name.'),
      dice: Type.Optional(listOf(Die, 'The dice, if it was rolled.', 1000)),
    },
    ({ name, dice }) => `The mission ${name} was ${dice ? 'rolled' : 'agreed'}.`,
  ),
  BattleCalledOff: event(
    'A battle that nobody had reported will not be played.',
    { battleId, forces },
    ({ forces }, names) =>
      `The battle of ${forces.map((force) => names.force(force.forceId)).join(' and ')} was called off.`,
  ),
};
