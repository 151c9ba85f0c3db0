function split(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

export const keywordsIn = (text: string): string[] => split(text, /[,;\n]/);

/** A weapon's name can hold a comma, so only a new line ends it. */
export const linesIn = (text: string): string[] => split(text, /\n/);
