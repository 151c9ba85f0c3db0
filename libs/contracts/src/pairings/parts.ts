import { exact, listOf, whole } from '@warledger/rules';
import { id, time, type Names } from '../event';

export const seasonId = id('the season');
export const competitionId = id('the competition');
export const fixtureId = id('the fixture');
export const forceId = id('the force');
export const pod = whole('Its pod. The first is the highest.', 1);
export const deadline = time('When the result must have been reported.');
export const forces = listOf(exact({ forceId }, 'A force.'), 'The forces. One alone has a bye.', 2);

export function versus(sides: readonly { readonly forceId: string }[], names: Names): string {
  return sides.map((side) => names.force(side.forceId)).join(' v ');
}
