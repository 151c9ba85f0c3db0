/** A full page load, so that nothing that this account could see stays in memory for the next person. */
export function leave(): void {
  location.assign('/');
}
