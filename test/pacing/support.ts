export const DAY_MS = 24 * 60 * 60 * 1000;

export const daysAgo = (days: number, plusMs = 0) => new Date(Date.now() - days * DAY_MS + plusMs).toISOString();

/** Weekly pacing, in the middle of its second week. */
export const secondWeek = (more: object) => ({ startsOn: daysAgo(10).slice(0, 10), period: 'week', ...more });

export async function pace({ organiser, path }: { organiser: any; path: string }, more: object) {
  const [{ seasonId }] = (await organiser.get(`${path}/seasons`)).seasons;
  await organiser.put(`${path}/pacing/${seasonId}`, secondWeek(more));
  return seasonId as string;
}
