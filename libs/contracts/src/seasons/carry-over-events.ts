import { Type } from '@sinclair/typebox';
import { exact, listOf, RulesVersion } from '@warledger/rules';
import { event, id } from '../event';

export const ForceCarriedOver = event(
  'A force of a closed season goes on as a new force, which starts later in the same commit. The old one is unchanged.',
  {
    forceId: id('the new force'),
    from: exact({ forceId: id('the old force'), seasonId: id('its season') }, 'What it continues.'),
    afresh: Type.Boolean({ description: 'It keeps only its name, faction and player.' }),
    units: listOf(exact({ unitId: id('the new unit'), was: id('the old unit') }, 'A unit.'), 'Those that came along.'),
    rules: RulesVersion,
  },
  ({ forceId, afresh }, names) =>
    `${names.force(forceId)} ${afresh ? 'started afresh in' : 'carried over to'} a later season.`,
);
