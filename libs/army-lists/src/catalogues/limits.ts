import { MOST_CATALOGUE_ENTRIES } from '@warledger/rules';
import { LIST_LIMITS } from '../limits';

const MB = 1024 * 1024;

export const CATALOGUE_LIMITS = {
  files: 500,
  /** Of all the files together, as they are sent. */
  bytes: 64 * MB,
  /** Of all the files together, once unzipped. */
  unzippedBytes: 160 * MB,
  /** Of one file, once unzipped. */
  fileBytes: 24 * MB,
  yamlBytes: 1 * MB,
  nesting: LIST_LIMITS.nesting,
  /** XML elements, JSON objects and arrays, or CSV rows in one file. */
  nodes: LIST_LIMITS.nodes,
  /** Datasheets, Enhancements or detachments. */
  entries: MOST_CATALOGUE_ENTRIES,
  warnings: 100,
} as const;
