import { canonicalJson, commitId, type Store } from '@warledger/ledger';
import type { mongo } from 'mongoose';
import { BEGINNING, markId, markOf, MARKS, type Head, type Mark, type StoredMark } from './marks';

export function marksIn(chronicle: Store): mongo.Collection<StoredMark> {
  return chronicle.database.collection(MARKS);
}

/** Works a league's marks out afresh, as far as they are stored, and yields each that is stored otherwise or not at all. */
export async function* wrongMarks(chronicle: Store, league: string): AsyncGenerator<StoredMark> {
  const last = await marksIn(chronicle).findOne({ league }, { sort: { sequence: -1 } });
  const stored = marksIn(chronicle).find({ league }, { sort: { sequence: 1 } });
  const causes = new Map<string, Pick<Mark, 'tags'>>();
  let head: Head = BEGINNING;
  try {
    let next = await stored.next();
    for await (const entry of chronicle.entries('inbox', league, 0, last?.sequence ?? 0)) {
      const commit = chronicle.codec.read(entry);
      const cause = commit.cause ? causes.get(commitId(commit.cause)) : undefined;
      const mark = { _id: markId(league, commit), ...markOf(commit, head, cause) };
      causes.set(commitId(commit), { tags: mark.tags });
      head = mark;
      while (next && next.sequence < mark.sequence) next = await stored.next();
      if (!next || canonicalJson(next) !== canonicalJson(mark)) yield mark;
    }
  } finally {
    await stored.close();
  }
}
