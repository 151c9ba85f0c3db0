import { readNetwork, type Network } from './address-guard';

export interface WebhookSettings {
  /** The private networks that webhooks may reach. */
  readonly allowed: readonly Network[];
  readonly publicUrl?: string;
}

export const WEBHOOK_SETTINGS = Symbol('webhook settings');

export function readWebhookSettings(variables: NodeJS.ProcessEnv): WebhookSettings {
  const { WARLEDGER_WEBHOOK_NETWORKS: networks = '', WARLEDGER_PUBLIC_URL: publicUrl = '' } = variables;
  const allowed = (networks.match(/[^\s,;]+/g) ?? []).map((text) => {
    const network = readNetwork(text);
    if (network) return network;
    throw new Error(`WARLEDGER_WEBHOOK_NETWORKS must list addresses or ranges such as 10.0.0.0/8, and has ${text}.`);
  });
  // The gateway refuses to start with a public address that is not one.
  return { allowed, publicUrl: URL.canParse(publicUrl) ? new URL(publicUrl).origin : undefined };
}
