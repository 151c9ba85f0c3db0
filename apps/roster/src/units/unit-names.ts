import { nameKey, type Unit } from '@warledger/rules';

export const MAX_UNIT_NAME = 200;

/** Gives out names that are free: a name as it is, or else with the lowest number that makes it so. */
export function nameGiver(taken: readonly Pick<Unit, 'name'>[]): (wanted: string) => string {
  const keys = new Set(taken.map(({ name }) => nameKey(name)));
  return (wanted) => {
    const stem = wanted
      .slice(0, MAX_UNIT_NAME - 5)
      .replace(/\p{Cs}$/u, '')
      .trimEnd();
    let name = wanted;
    for (let number = 2; keys.has(nameKey(name)); number++) name = `${stem} ${number}`;
    keys.add(nameKey(name));
    return name;
  };
}
