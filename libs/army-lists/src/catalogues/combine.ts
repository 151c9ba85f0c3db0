import { TypeCompiler } from '@sinclair/typebox/compiler';
import { catalogueKey, Datasheet, Detachment, Enhancement, looseKey, mergeCatalogues } from '@warledger/rules';
import type { Catalogue } from '@warledger/rules';
import { figure } from '../limits';
import { CATALOGUE_LIMITS } from './limits';
import type { Warn } from './reading';
import { catalogueTooLarge, UnreadableCatalogue } from './unreadable-catalogue';

const NAMES_SHOWN = 10;

/** Lays the sources over each other in order. Only the newest edition's prices count. */
export function combine(first: Catalogue, later: Catalogue[], warn: Warn): Catalogue {
  const sources = [first, ...later].map((source) => withinSchema(source, warn));
  const edition = newestEdition(sources.map((source) => source.edition));
  const isCurrent = (source: Catalogue): boolean => catalogueKey(source.edition) === catalogueKey(edition);
  const empty: Catalogue = { edition, datasheets: [], enhancements: [], detachments: [] };
  const current = mergeCatalogues(empty, ...sources.filter(isCurrent), empty);
  const { entries } = CATALOGUE_LIMITS;
  if ([current.datasheets, current.enhancements, current.detachments].some((list) => list.length > entries)) {
    throw catalogueTooLarge(`${figure(entries)} datasheets, and as many Enhancements and detachments`);
  }
  const older = sources.filter((source) => !isCurrent(source));
  for (const name of new Set(older.map((source) => source.edition))) {
    const message = `The files of ${name} only lend keywords and profiles to datasheets of ${edition} that have none.`;
    warn({ code: 'other-edition', message });
  }
  warnOfGaps(current, warn);
  return older.length === 0 ? current : withDetailsFrom(mergeCatalogues(empty, ...older), current);
}

function newestEdition(editions: string[]): string {
  const ORDINAL = /(\d{1,2})(?:st|nd|rd|th)\b/i;
  const games = new Set(editions.map((edition) => catalogueKey(edition.replace(ORDINAL, ''))));
  if (games.size > 1) {
    const names = [...new Set(editions)].slice(0, NAMES_SHOWN).join('; ');
    throw new UnreadableCatalogue(
      'catalogue-ambiguous',
      `These files are of different games (${names}); send one game at a time.`,
    );
  }
  const number = (edition: string): number => Number(ORDINAL.exec(edition)?.[1] ?? 0);
  return editions.reduce((newest, edition) => (number(edition) > number(newest) ? edition : newest));
}

function withDetailsFrom(older: Catalogue, current: Catalogue): Catalogue {
  const keyOf = ({ faction, name }: Datasheet): string => `${looseKey(faction)}/${looseKey(name)}`;
  const lenders = new Map(older.datasheets.map((each) => [keyOf(each), each]));
  const datasheets = current.datasheets.map((each) => {
    const lender = each.keywords.length + each.models.length === 0 && lenders.get(keyOf(each));
    return lender ? { ...each, keywords: lender.keywords, models: lender.models, weapons: lender.weapons } : each;
  });
  return { ...current, datasheets };
}

function warnOfGaps({ datasheets }: Catalogue, warn: Warn): void {
  if (datasheets.length === 0)
    warn({ code: 'no-datasheets', message: "These files hold no datasheet; add an army's catalogue." });
  const unpriced = datasheets.filter(({ sizes }) => sizes.length === 0).map(({ name }) => name);
  const more = unpriced.length > NAMES_SHOWN ? ` and ${unpriced.length - NAMES_SHOWN} more` : '';
  if (unpriced.length > 0) {
    warn({ code: 'unpriced', message: `No price is given for ${unpriced.slice(0, NAMES_SHOWN).join(', ')}${more}.` });
  }
}

const CHECKS = {
  datasheet: TypeCompiler.Compile(Datasheet),
  Enhancement: TypeCompiler.Compile(Enhancement),
  detachment: TypeCompiler.Compile(Detachment),
};

/** An entry with an impossible figure is left out by name, so that it neither spoils the rest nor passes unseen. */
function withinSchema(source: Catalogue, warn: Warn): Catalogue {
  const kept = <T extends { name: string }>(kind: keyof typeof CHECKS, entries: T[]): T[] =>
    entries.filter((entry) => {
      const { name } = entry;
      const error = CHECKS[kind].Check(entry) ? undefined : CHECKS[kind].Errors(entry).First();
      if (!error) return true;
      const field = error.path.split('/').findLast((step) => !/^\d+$/.test(step));
      const message = `The ${kind} ${name || 'with no name'} was left out: it has an impossible value for ${field}.`;
      warn({ code: 'entry-skipped', message });
      return false;
    });
  return {
    edition: source.edition,
    datasheets: kept('datasheet', source.datasheets),
    enhancements: kept('Enhancement', source.enhancements),
    detachments: kept('detachment', source.detachments),
  };
}
