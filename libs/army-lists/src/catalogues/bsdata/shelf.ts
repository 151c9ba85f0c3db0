import { setImmediate } from 'node:timers/promises';
import { figure } from '../../limits';
import { CATALOGUE_LIMITS } from '../limits';
import { catalogueTooLarge } from '../unreadable-catalogue';
import { isPoints, type Book, type Entry, type Profile } from './book';

/** Links can make a small file describe a vast tree, so the work allowed grows only with the entries really present. */
const STEPS_PER_ENTRY = 500;
const STEPS_AT_LEAST = 200_000;
const STEPS_AT_A_STRETCH = 2_000_000;

/** The books of one game system, with their links followed. */
export class Shelf {
  /** Boarding Actions is another game, whose detachments and Enhancements are left out. */
  readonly boardingForces: ReadonlySet<string>;
  /** Every army's choice of detachment. */
  readonly detachmentChoices: Entry[] = [];
  private readonly entries = new Map<string, Entry>();
  private readonly resolved = new Map<Entry, Entry>();
  private readonly pointsTypes = new Set<string>();
  private steps = STEPS_AT_LEAST;
  private stretch = 0;

  constructor(books: Book[]) {
    this.boardingForces = new Set(books.flatMap((book) => book.boardingForces));
    const index = (entry: Entry): void => {
      this.steps += STEPS_PER_ENTRY;
      if (entry.targetId === '') this.entries.set(entry.id, entry);
      if (entry.targetId === '' && isDetachmentChoice(entry)) this.detachmentChoices.push(entry);
      for (const cost of entry.costs) if (isPoints(cost.name)) this.pointsTypes.add(cost.typeId);
      entry.children.forEach(index);
    };
    for (const book of books) [...book.roots, ...book.shared].forEach(index);
  }

  /** Gives other requests their turn. */
  async pause(): Promise<void> {
    this.stretch = 0;
    await setImmediate();
  }

  spend(steps: number, depth = 0): void {
    this.steps -= steps;
    this.stretch += steps;
    if (this.stretch > STEPS_AT_A_STRETCH)
      throw catalogueTooLarge(`${figure(STEPS_AT_A_STRETCH)} steps of links and prices for one datasheet`);
    if (this.steps < 0) throw catalogueTooLarge(`${STEPS_PER_ENTRY} steps of links and prices for each of its entries`);
    if (depth > CATALOGUE_LIMITS.nesting) throw catalogueTooLarge(`${CATALOGUE_LIMITS.nesting} levels of links`);
  }

  isPoints(costTypeId: string): boolean {
    return this.pointsTypes.has(costTypeId);
  }

  /** A link joined with what it points to, or nothing if that is in no file here. */
  resolve(link: Entry): Entry | undefined {
    const target = link.targetId === '' ? link : this.entries.get(link.targetId);
    if (!target) return undefined;
    this.spend(weight(link) + weight(target));
    if (target === link) return link;
    const entry = this.resolved.get(link) ?? {
      ...target,
      targetId: link.id,
      hidden: link.hidden || target.hidden,
      costs: [...link.costs, ...target.costs],
      bounds: [...target.bounds, ...link.bounds],
      modifiers: [...target.modifiers, ...link.modifiers],
      categories: [...target.categories, ...link.categories],
      profiles: [...target.profiles, ...link.profiles],
      profileLinks: [...target.profileLinks, ...link.profileLinks],
      children: [...target.children, ...link.children],
    };
    this.resolved.set(link, entry);
    return entry;
  }

  childrenOf(entry: Entry): Entry[] {
    this.spend(entry.children.length);
    return entry.children.flatMap((child) => this.resolve(child) ?? []);
  }

  profilesOf(entry: Entry): Profile[] {
    const linked = entry.profileLinks.flatMap((id) => {
      const profiles = this.entries.get(id)?.profiles ?? [];
      this.spend(10 * profiles.length);
      return profiles;
    });
    return [...entry.profiles, ...linked];
  }

  /** Visits everything below an entry once, so a cycle of links ends. `visit` says whether to go deeper. */
  walk(top: Entry, visit: (entry: Entry, ancestors: Entry[]) => boolean, seen = new Set<string | Entry>()): void {
    const descend = (ancestors: Entry[], parent: Entry): void => {
      this.spend(ancestors.length, ancestors.length);
      for (const entry of this.childrenOf(parent)) {
        const unseen = seen.size < seen.add(entry.id || entry).size;
        if (unseen && visit(entry, ancestors)) descend([...ancestors, entry], entry);
      }
    };
    descend([top], top);
  }
}

const weight = ({ costs, bounds, modifiers, categories, profiles, profileLinks, children }: Entry): number =>
  costs.length +
  bounds.length +
  modifiers.length +
  categories.length +
  profiles.length +
  profileLinks.length +
  children.length;

export const ownPoints = (entry: Entry): number => entry.costs.find(({ name }) => isPoints(name))?.value ?? 0;

export const isDetachmentChoice = ({ name }: Entry): boolean => /^detachments?(?: choice)?$/i.test(name);

export const isEnhancement = (entry: Entry): boolean =>
  entry.type === 'group' ? /enhancement/i.test(entry.name) : entry.costs.some(({ name }) => name === 'Enhancements');

/** Honours, scars and relics hang below every unit, and are no part of its datasheet. */
export const isCrusade = (entry: Entry): boolean =>
  /^(?:crusade|weapon modifications)$|\b(?:crusade relics|battle (?:traits|scars|honours))\b/i.test(entry.name);
