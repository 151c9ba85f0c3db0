import { rollMission } from '.';
import { accepted, codeOf, pack } from './testing/forces';

it.each<[string, number[], string]>([
  ['incursion', [3, 1], 'Rotting Biomass'],
  ['incursion', [1, 6], 'Kicking the Nest'],
  ['strike-force', [4, 1], 'Empty the Vaults'],
  ['strike-force', [6, 6], 'Routed Prey'],
  ['onslaught', [2], 'Fire from the Skies'],
  ['onslaught', [3], 'Myths and Monsters'],
  ['onslaught', [5], 'Planetary Evacuation'],
])('at %s, %j gives %s', (size, dice, name) => {
  expect(accepted(rollMission(pack, size, [...dice, 1].values()))).toMatchObject({ mission: { name }, dice });
});

it('asks for the second die when the first has only picked the table', () => {
  expect(codeOf(rollMission(pack, 'incursion', [4].values()))).toBe('roll-again');
});
