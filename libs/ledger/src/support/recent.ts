/** What was put in lately, within a bound. It keeps no order of use, so it costs far less than an LRU cache. */
export class Recent<Key, Value> {
  private young = new Map<Key, Value>();
  private old = new Map<Key, Value>();
  private youngSize = 0;

  constructor(private readonly maxSize: number) {}

  get(key: Key): Value | undefined {
    return this.young.has(key) ? this.young.get(key) : this.old.get(key);
  }

  set(key: Key, value: Value, size: number = 1): void {
    if (this.youngSize + size > this.maxSize / 2)
      [this.old, this.young, this.youngSize] = [this.young, new Map<Key, Value>(), 0];
    this.young.set(key, value);
    this.youngSize += size;
  }
}
