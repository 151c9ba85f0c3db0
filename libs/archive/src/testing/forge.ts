import type { KeyObject } from 'node:crypto';
import { ORIGIN, seal } from '@warledger/ledger';
import { chainsOf, extendOrder, signCheckpoint } from '../checkpoint';
import { ARCHIVE_FORMAT, Links } from '../lines';

/** The lines of an archive of any commits at all, chained and signed afresh, as a dishonest host could make them. */
export function forge(commits: any[], privateKey: KeyObject, linesAfter: (index: number) => any[] = () => []) {
  const { league } = commits[0];
  const links = new Links();
  const lines = [links.write({ kind: 'header', format: ARCHIVE_FORMAT, version: 1, league, commits: commits.length })];
  const chains = new Map<string, any>();
  let [order, events] = [ORIGIN, 0];
  for (const [index, given] of commits.entries()) {
    const commit = { ...given, previous: chains.get(given.source)?.hash ?? ORIGIN };
    const { hash } = seal(commit);
    chains.set(commit.source, { ...commit, hash });
    order = extendOrder(order, hash);
    events += commit.events.length;
    lines.push(links.write({ kind: 'commit', sequence: index + 1, hash, commit }));
    lines.push(...linesAfter(index).map((line) => links.write(line)));
  }
  const claim = { league, commits: commits.length, events, order, chains: chainsOf(chains.values()) };
  const checkpoint = signCheckpoint({ ...claim, archive: links.last }, privateKey, '2026-03-14T19:30:00.000Z');
  return [...lines, links.write({ kind: 'checkpoint', checkpoint })].map((line) => line.trimEnd());
}
