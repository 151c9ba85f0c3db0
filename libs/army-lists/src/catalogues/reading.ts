import type { Catalogue } from '@warledger/rules';

export interface CatalogueFile {
  name: string;
  bytes: Uint8Array;
}

export interface CatalogueWarning {
  code:
    | 'missing-library'
    | 'missing-table'
    | 'file-skipped'
    | 'other-edition'
    | 'entry-skipped'
    | 'unpriced'
    | 'no-datasheets'
    | 'more-warnings';
  message: string;
  file?: string;
}

export interface CatalogueProgress {
  /** Steps finished. It never falls, and ends equal to `total`. */
  done: number;
  total: number;
  /** The file in hand. */
  file: string;
}

export interface CatalogueReading {
  catalogue: Catalogue;
  warnings: CatalogueWarning[];
}

export type Warn = (warning: CatalogueWarning) => void;

export const warhammerEdition = (edition: number): string => `Warhammer 40,000 ${edition}th Edition`;
