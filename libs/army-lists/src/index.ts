export { ArmyList, CrusadeRecord, ListFormat, ListHonour, ListUnit, ListWarning, ModelGroup } from './army-list';
export { factionDoubts, factionKeyword } from './factions';
export { decodeText } from './files/decode';
export { nameKey as spellingKey } from './names';
export { readLeagueSheet } from './league-sheets/read-league-sheet';
export * from './league-sheets/league-sheet';
export { checkFileSize, LIST_LIMITS } from './limits';
export { readArmyList } from './read-army-list';
export { writeCsv } from './sheets/csv';
export {
  SHEET_MEDIA_TYPES,
  writeOrderOfBattle,
  type OrderOfBattle,
  type SheetFormat,
} from './sheets/write-order-of-battle';
export { UnreadableList, type UnreadableListCode } from './unreadable-list';
export { CATALOGUE_LIMITS } from './catalogues/limits';
export { readCatalogue } from './catalogues/read-catalogue';
export type { CatalogueFile, CatalogueProgress, CatalogueReading, CatalogueWarning } from './catalogues/reading';
export { UnreadableCatalogue, type UnreadableCatalogueCode } from './catalogues/unreadable-catalogue';
