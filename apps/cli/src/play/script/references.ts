import { crusade10e, findEntry, nameKey } from '@warledger/rules';
import { Flaw, type Path, type Side, type Step } from './script';

/**
 * Checks that each step names only what an earlier one brought in. Left to the API, a misspelt name would pass for a
 * refusal and quietly change the rest of the season.
 */
export class References {
  private readonly forces = new Set<string>();
  /** Those of every force: to name another's unit is to break a rule, not to misspell. */
  private readonly units = new Set<string>();
  private readonly battles = new Set<string>();

  /** House rules can add battle sizes and requisitions, so with them only the API can tell. */
  constructor(private readonly hasHouseRules: boolean) {}

  check(step: Step, path: Path): void {
    if ('force' in step) this.force(step.force, [...path, 'force']);
    if ('unit' in step && step.unit !== undefined) this.unit(step.force, step.unit, [...path, 'unit']);
    if ('sides' in step) step.sides.forEach((side, index) => this.side(side, [...path, 'sides', index]));
    if ('battle' in step && !this.battles.has(nameKey(step.battle))) {
      throw new Flaw([...path, 'battle'], `No earlier battle has the id ${step.battle}.`);
    }

    if (step.do === 'force') {
      if (this.forces.has(nameKey(step.name))) throw new Flaw(path, `An earlier force is named ${step.name}.`);
      this.forces.add(nameKey(step.name));
    } else if (step.do === 'unit') {
      this.units.add(nameKey(step.name));
    } else if (step.do === 'battle') {
      this.battles.add(nameKey(step.id));
      step.size = this.idIn(crusade10e.battleSizes, step.size, path, 'size');
    } else if (step.do === 'requisition') {
      step.name = this.idIn(crusade10e.requisitions, step.name, path, 'name');
    } else if (step.do === 'honour' && !(step.trait ?? step.relic ?? step.weapon ?? step.veteranHonour)) {
      throw new Flaw(path, 'An honour needs a trait, a relic, or a weapon with its modifications.');
    }
  }

  private side({ force, units, marked, agendas = [] }: Side, path: Path): void {
    this.force(force, [...path, 'force']);
    units.forEach(({ name }, index) => this.unit(force, name, [...path, 'units', index]));
    if (marked !== undefined) this.unit(force, marked, [...path, 'marked']);
    for (const { unit } of agendas.flatMap(({ achievements = [] }) => achievements)) {
      this.unit(force, unit, [...path, 'agendas']);
    }
  }

  private force(name: string, path: Path): void {
    if (!this.forces.has(nameKey(name))) throw new Flaw(path, `No earlier step starts a force named ${name}.`);
  }

  private unit(force: string, name: string, path: Path): void {
    if (this.units.has(nameKey(name))) return;
    throw new Flaw(path, `No earlier step adds a unit named ${name} to ${force}.`);
  }

  private idIn(entries: readonly { id: string; name: string }[], name: string, path: Path, field: string): string {
    const id = findEntry(entries, name)?.id ?? (this.hasHouseRules ? name : undefined);
    if (id !== undefined) return id;
    throw new Flaw([...path, field], `${field} must be one of ${entries.map((entry) => entry.id).join(', ')}.`);
  }
}
