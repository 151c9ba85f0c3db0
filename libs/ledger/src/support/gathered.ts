import { Batches } from './batches';

interface Question<Value> {
  readonly keys: readonly string[];
  found?: ReadonlyMap<string, Value>;
}

const KEYS_AT_ONCE = 1_000;

/** Reads by key. Callers who ask together share a query, which always begins after they asked. */
export class Gathered<Value> {
  private readonly questions = new Batches<Question<Value>>(
    async (questions) => {
      const found = await this.read([...new Set(questions.flatMap(({ keys }) => keys))]);
      for (const question of questions) question.found = found;
    },
    ({ keys }) => keys.length,
    KEYS_AT_ONCE,
  );

  constructor(private readonly read: (keys: string[]) => Promise<ReadonlyMap<string, Value>>) {}

  async get(keys: readonly string[]): Promise<(Value | undefined)[]> {
    const question: Question<Value> = { keys };
    await this.questions.add([question]);
    return keys.map((key) => question.found?.get(key));
  }
}
