import { DISCORD_TOPICS, EVENT_CONTRACTS, type WebhookKind, type WebhookTerms } from '@warledger/contracts';
import { Refusal } from '@warledger/ledger';
import type { AddressGuard } from './address-guard';
import type { Hook } from './hook';

const DISCORD_PATH = /^\/api(?:\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/;
const DISCORD_HOST = /(^|\.)discord(app)?\.com$/;
const FIELDS_OF = { signed: ['types', 'forceId'], discord: ['topics', 'linksTo'] } as const;

/** No refusal repeats the URL, which may be a secret. */
function readUrl(field: string, pasted: string): URL {
  const text = pasted.trim().replace(/^<(.*)>$/, '$1');
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) {
    throw new Refusal('invalid-url', `${field} must be a whole address that begins with https:// or http://.`);
  }
  const url = new URL(text);
  if (url.username || url.password) throw new Refusal('invalid-url', `${field} cannot hold a user name or password.`);
  return url;
}

/** Discord is known by its path, so that a service that speaks its API, or a proxy, will do as well. */
export function readTarget(pasted: string, guard: AddressGuard): { url: string; kind: WebhookKind } {
  const url = readUrl('url', pasted);
  if (guard.refuses(url.hostname)) {
    throw new Refusal('private-address', 'That address is private. This host sends only to the public internet.');
  }
  const kind = DISCORD_PATH.test(url.pathname) ? 'discord' : 'signed';
  if (DISCORD_HOST.test(url.hostname)) {
    if (kind !== 'discord') {
      const detail = "That is no Discord webhook. Copy one from the channel's settings, under Integrations.";
      throw new Refusal('invalid-url', detail);
    }
    url.protocol = 'https:';
  }
  return { url: url.href, kind };
}

/** Takes a type as the timeline or a CloudEvent spells it, in any letter case. */
function readType(typed: string): string {
  const wanted = typed
    .trim()
    .toLowerCase()
    .replace(/^warledger\.|\.v\d+$/g, '');
  const type = [...EVENT_CONTRACTS.keys()].find((known) => known.toLowerCase() === wanted);
  if (!type) throw new Refusal('unknown-event-type', `There is no event of the type ${typed}.`);
  return type;
}

/** The filters and the like among these terms, as they are stored. One that is undefined is cleared. */
export function readOptions(kind: WebhookKind, terms: Partial<WebhookTerms>): Partial<Hook> {
  const stray = FIELDS_OF[kind === 'signed' ? 'discord' : 'signed'].find((field) => terms[field] !== undefined);
  if (stray) {
    const detail = `${stray} is ${kind === 'signed' ? 'only' : 'not'} for a Discord webhook, and this is ${kind === 'signed' ? 'none' : 'one'}.`;
    throw new Refusal('wrong-webhook-kind', detail);
  }
  const { name, types, forceId, topics, linksTo } = terms;
  if (topics?.length === 0) throw new Refusal('no-topics', 'Choose something to post, or pause the webhook.');
  if (topics?.every((topic) => topic === 'checkpoints')) {
    throw new Refusal('no-topics', 'A checkpoint goes with another post, so choose something else to post too.');
  }
  return {
    ...(name !== undefined && { name: name.trim() }),
    ...(types && { types: types.length > 0 ? [...new Set(types.map(readType))] : undefined }),
    ...(forceId !== undefined && { forceId: forceId ?? undefined }),
    ...(topics && { topics: DISCORD_TOPICS.filter((topic) => topics.includes(topic)) }),
    ...(linksTo !== undefined && { linksTo: readUrl('linksTo', linksTo).origin }),
  };
}
