export type UnreadableCatalogueCode =
  | 'not-a-catalogue'
  | 'catalogue-damaged'
  | 'catalogue-incomplete'
  | 'catalogue-ambiguous'
  | 'catalogue-too-large';

/** Files that cannot be read as a catalogue. The message is meant for the organiser. */
export class UnreadableCatalogue extends Error {
  override readonly name = 'UnreadableCatalogue';

  constructor(
    readonly code: UnreadableCatalogueCode,
    message: string,
  ) {
    super(message);
  }
}

const ACCEPTED =
  "BSData .gst, .cat and .json files, the points YAML, Wahapedia's CSV set and hand-entered datasheets, " +
  'loose or in a zip';

export const notACatalogue = (file: string): UnreadableCatalogue =>
  new UnreadableCatalogue('not-a-catalogue', `${file} is not a catalogue; Warledger reads ${ACCEPTED}.`);

export const damagedCatalogue = (file: string, cause: string): UnreadableCatalogue =>
  new UnreadableCatalogue('catalogue-damaged', `${file} cannot be read: ${cause}.`);

export const catalogueTooLarge = (limit: string): UnreadableCatalogue =>
  new UnreadableCatalogue('catalogue-too-large', `This is too large: a catalogue may have up to ${limit}.`);
