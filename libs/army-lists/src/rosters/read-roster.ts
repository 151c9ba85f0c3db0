import type { ListFormat } from '../army-list';
import { sharedFaction, sumPoints, type Draft } from '../assemble';
import { checkUnitCount } from '../limits';
import { distinct, tidy } from '../names';
import { damaged } from '../unreadable-list';
import { crusadeRecord } from './crusade-card';
import { subtree, type Roster, type Selection } from './roster-tree';
import { isUnit, rosterUnit } from './roster-unit';

export function readRoster(roster: Roster, format: ListFormat): Draft {
  const selections = roster.forces.flatMap((force) => force.selections);
  const chosen = selections.filter(isUnit);
  checkUnitCount(chosen.length);
  const others = selections.filter((selection) => !isUnit(selection));
  const price = pricing(selections, roster.statedPoints);
  const units = chosen.map((selection) => {
    if (price(selection) < 0) throw damaged(`${selection.name} costs ${price(selection)} points`);
    return rosterUnit(selection, price(selection));
  });
  // In "Imperium - Adeptus Astartes - Space Wolves" the faction follows the grand alliance.
  const catalogue = (roster.forces[0]?.catalogue ?? '').toUpperCase().split(' - ');

  return {
    format,
    name: roster.name || null,
    faction: sharedFaction(units, [...catalogue.slice(1), ...catalogue]),
    detachment: detachment(others),
    statedPoints: roster.statedPoints,
    units,
    crusade: crusadeRecord(roster.forces),
    warnings: others
      .filter((selection) => price(selection) !== 0)
      .map((selection) => ({ message: `${selection.name} costs ${price(selection)} points but is not a unit.` })),
  };
}

/** A cost excludes its children's, except in files whose total shows that their editor rolled the costs up. */
function pricing(selections: Selection[], statedPoints: number | null): (selection: Selection) => number {
  const own = (selection: Selection): number => selection.points;
  const nested = (selection: Selection): number => sumPoints(subtree(selection).map(own));
  const rolledUp =
    sumPoints(selections.map(own)) === statedPoints &&
    selections.every((selection) => own(selection) >= sumPoints(selection.children.map(own)));
  return rolledUp ? own : nested;
}

function detachment(configuration: Selection[]): string | null {
  const names = configuration
    .filter(({ name }) => /^Detachments?(?: Choices?)?$/i.test(name))
    .flatMap(({ children }) => children.map(({ name }) => name));
  return tidy(distinct(names).join(' and ')) || null;
}
