import type { Checkpoint } from '@warledger/archive';
import { fitted } from './markdown';
import type { News } from './news';

export interface Embed {
  readonly title: string;
  readonly description: string;
  readonly url?: string;
}

/** Discord's limits for a description, and for all the embeds of a message. */
const MAX_DESCRIPTION = 4_096;
const MAX_TOTAL = 6_000;
const MAX_EMBEDS = 10;
/** Kept free in every message. A checkpoint of five logs takes about 1,100 characters. */
const CHECKPOINT_ROOM = 1_800;

/** `home` is the league's page, where the host's address is known. */
export function embedOf({ title, lines, path }: Omit<News, 'topic'>, home: string | undefined): Embed {
  const url = home && `${home}/${path}`;
  const ending = (left: number): string => {
    const more = left > 0 ? `… and ${left} more.` : '';
    return `${more} ${url ? `[Read it all](${url})` : 'Read it all on Warledger.'}`.trim();
  };
  return { title, description: fitted(lines, MAX_DESCRIPTION, ending), url };
}

/** Saved to a file, the block is a receipt for `warledger verify`. */
export function checkpointEmbed(checkpoint: Checkpoint): Embed {
  const description = `The league's history, to event ${checkpoint.events}.\n\`\`\`json\n${JSON.stringify(checkpoint)}\n\`\`\``;
  return { title: 'Signed checkpoint', description };
}

/** Whether one message holds these, and a checkpoint. Discord shows just one of the embeds that share a link. */
export function fitsOneMessage(embeds: readonly Embed[]): boolean {
  const size = embeds.reduce((sum, { title, description }) => sum + title.length + description.length, 0);
  const links = embeds.flatMap(({ url }) => url ?? []);
  return embeds.length < MAX_EMBEDS && size <= MAX_TOTAL - CHECKPOINT_ROOM && new Set(links).size === links.length;
}

export function messageOf(embeds: readonly Embed[]): string {
  return JSON.stringify({ embeds, allowed_mentions: { parse: [] } });
}
