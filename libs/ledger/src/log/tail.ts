const BYTES = 1024 * 1024;

/** The entries that this replica appended last, in two generations, so that the older can be let go all at once. */
export class Tail<Stored extends { readonly league: string; readonly sequence: number; readonly body: string }> {
  private young = new Map<string, Map<number, Stored>>();
  private old = new Map<string, Map<number, Stored>>();
  private youngBytes = 0;

  add(entry: Stored): void {
    if (this.youngBytes > BYTES)
      [this.old, this.young, this.youngBytes] = [this.young, new Map<string, Map<number, Stored>>(), 0];
    const entries = this.young.get(entry.league) ?? new Map<number, Stored>();
    this.young.set(entry.league, entries.set(entry.sequence, entry));
    this.youngBytes += entry.body.length;
  }

  /** As much of a range as it holds, from the range's beginning. */
  read(league: string, after: number, upTo: number): Stored[] {
    const [young, old] = [this.young.get(league), this.old.get(league)];
    const page: Stored[] = [];
    for (let sequence = after + 1; sequence <= upTo; sequence++) {
      const entry = young?.get(sequence) ?? old?.get(sequence);
      if (!entry) break;
      page.push(entry);
    }
    return page;
  }
}
