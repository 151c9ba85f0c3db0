import { checkTree } from '../limits';

/** Parses JSON once its nesting is known to be within the limits. Gives undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  let [depth, nodes, quoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    if (character === '"') quoted = !quoted;
    else if (quoted) i += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') checkTree(++depth, ++nodes);
    else if (character === '}' || character === ']') depth--;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
