import { foundLeague, useWarledger, type User } from '../support/warledger';

/** A list of 100 + `tank` points, whose second unit has a name to look for. */
export const listOf = (secret: string, tank = 150) =>
  Buffer.from(`Vigil (${100 + tank} Points)

Lantern Wardens
Night Watch
Incursion (1,000 Points)

CHARACTERS

Warden Captain (100 Points)
  • Warlord
  • 1x Flare pistol

OTHER DATASHEETS

${secret} (${tank} Points)
  • 1x Beacon cannon
`);

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString();

/** `newSeason` founds a public league whose current season is matched play, with an entrant for each player. */
export function useMatchedPlay(warledger = useWarledger()) {
  let people: User[];
  beforeAll(async () => void (people = await Promise.all(['Olive', 'Ana', 'Ben', 'Cleo'].map(warledger.signUp))));

  async function newSeason(more: object = {}) {
    const [organiser, ana, ben, cleo] = people;
    const { path, slug, admit } = await foundLeague(organiser, { visibility: 'public' });
    const { id: seasonId } = await organiser.post(`${path}/seasons`, {
      name: 'Winter Open',
      kind: 'matched-play',
      ...more,
    });
    const enter = async (player: User, name: string) => {
      if (player !== organiser) await admit(player);
      const { id: forceId } = await player.post(`${path}/forces`, { name, faction: 'Lantern Wardens' });
      return { forceId: forceId as string, at: `${path}/entries/${forceId}` };
    };
    const [a, b, c] = [await enter(ana, 'Ash'), await enter(ben, 'Brass'), await enter(cleo, 'Cinder')];
    return { path, slug, seasonId: seasonId as string, organiser, ana, ben, cleo, a, b, c, enter };
  }
  return { warledger, newSeason };
}
