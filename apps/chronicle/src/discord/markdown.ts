/** Line breaks, and the controls that turn text round. */
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;
/** A colon or a slash could make a link or an emoji. The last two alternatives would begin a heading or a list. */
const MARKUP = /[\\*_~`|<>[\]@/]|:(?! )|^[#+-]|(?<=^\d{1,9})[.)]/g;

/** One line that Discord shows as it is written: no formatting, link or mention. */
export function escaped(text: string): string {
  return text.replace(UNSEEN, ' ').trim().replace(MARKUP, '\\$&');
}

/**
 * Escaped lines within `limit` characters. If they do not all fit, the first ones are kept and `ending` follows,
 * which is told how many were left out.
 */
export function fitted(lines: readonly string[], limit: number, ending: (left: number) => string): string {
  const all = lines.map(escaped);
  if (all.join('\n').length <= limit) return all.join('\n');
  const kept: string[] = [];
  let room = limit - ending(lines.length).length;
  for (const line of all) {
    if (line.length + 1 > room) break;
    kept.push(line);
    room -= line.length + 1;
  }
  // The cut must leave neither half of an escape nor half of a character.
  if (kept.length === 0) kept.push(`${all[0]?.slice(0, room - 2).replace(/\\+$|[\ud800-\udbff]$/, '')}…`);
  return [...kept, ending(lines.length - kept.length)].join('\n');
}
