/** Copies text that the caller has just selected, and tells whether the browser allowed it. */
export async function copySelected(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- over plain HTTP, browsers offer no other way
    return document.execCommand('copy');
  }
}
