const PLAIN = /^(?:[\w'-]+ )*[\w'-]+$/;

/** What two spellings of one name share: case, spacing and the kind of apostrophe or dash do not count. */
export function nameKey(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase();
  return name
    .replace(/[‘’‚‛ʼ`´′]/g, "'")
    .normalize('NFKC')
    .replace(/[‐‑‒–—]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return a === b || nameKey(a) === nameKey(b);
}

export function includesName(names: readonly string[], name: string): boolean {
  return names.some((each) => sameName(each, name));
}

export function findNamed<T extends { name: string }>(entries: readonly T[], name: string): T | undefined {
  return entries.find((entry) => sameName(entry.name, name));
}

/** Finds an entry of a pack by its id or by its name. */
export function findEntry<T extends { id: string; name: string }>(entries: readonly T[], id: string): T | undefined {
  return entries.find((entry) => sameName(entry.id, id)) ?? findNamed(entries, id);
}

/** The first name that appears twice. */
export function repeatedName(names: readonly string[]): string | undefined {
  const seen = new Set<string>();
  return names.find((name) => seen.size === seen.add(nameKey(name)).size);
}

export function listNames(entries: readonly { name: string }[]): string {
  return entries.map((entry) => entry.name).join(', ');
}
