export const SHEET_LIMITS = { bytes: 2 * 1024 * 1024, rows: 5_000, sides: 16, nameLength: 100 } as const;

export type DateOrder = 'day-first' | 'month-first';

export interface SheetOptions {
  readonly timeZone: string;
  readonly now: Date;
  readonly dates?: DateOrder;
}

/** A row as its reader sees it numbered. `sheet` is given for a workbook. */
export interface SheetPlace {
  readonly sheet?: string;
  readonly row: number;
}

export interface SheetRemark extends SheetPlace {
  readonly detail: string;
}

/** It has a player, a force or both. */
export interface SheetEntrant {
  readonly player?: string;
  readonly force?: string;
  readonly faction?: string;
}

export interface SheetSide extends SheetEntrant {
  readonly vp: number;
  /** Sides with the same one were allies. */
  readonly team?: string;
  readonly won?: boolean;
  readonly guest?: true;
}

export interface SheetResult extends SheetPlace {
  /** In the league's time zone. Both are missing if the sheet has no dates. */
  readonly day?: string;
  readonly playedAt?: string;
  readonly size?: string;
  readonly skirmish?: true;
  readonly sides: readonly SheetSide[];
}

/** A date that reads two ways, in a file that does not show which is meant. */
export interface DateQuestion extends SheetPlace {
  readonly text: string;
  readonly dayFirst: string;
  readonly monthFirst: string;
}

export interface LeagueSheet {
  readonly members: (SheetEntrant & SheetPlace)[];
  readonly results: SheetResult[];
  /** Rows that were not read. */
  readonly errors: SheetRemark[];
  readonly notes: SheetRemark[];
  /** While it stands, the rows that it concerns are in none of the lists. */
  question?: DateQuestion;
}

/** A row that cannot be read. */
export class BadRow extends Error {}

/** A file that cannot be read. The message is one sentence, meant for the organiser. */
export class UnreadableSheet extends Error {
  constructor(
    readonly code: 'not-a-league-sheet' | 'sheet-too-large' | 'sheet-ambiguous' | 'sheet-damaged',
    message: string,
  ) {
    super(message);
  }
}
