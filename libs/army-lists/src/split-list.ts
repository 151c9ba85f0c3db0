/** Splits at separators that are outside brackets and double quotes. */
export function splitList(text: string, separators: string): string[] {
  const parts: string[] = [];
  // An inch mark, or a bracket that never closes, must not swallow the rest.
  const quotes = text.split('"').length % 2 === 1;
  const lastClose = Math.max(text.lastIndexOf(')'), text.lastIndexOf(']'));
  let [start, depth, quoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const character = text.charAt(i);
    if (character === '"' && quotes) quoted = !quoted;
    else if (quoted) continue;
    else if ('(['.includes(character)) depth += i < lastClose ? 1 : 0;
    else if (')]'.includes(character)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && separators.includes(character)) {
      parts.push(text.slice(start, i));
      start = i + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}
