/** How many requests a gateway works on at once. */
export interface QuotaSettings {
  readonly requests: number;
  readonly leagueRequests: number;
  readonly callerRequests: number;
  readonly leagueStreams: number;
}

/** In all, fewer than a ledger lets wait, so that reactions and timers always find room there. */
export const USUAL_QUOTAS: QuotaSettings = {
  requests: 8192,
  leagueRequests: 2048,
  callerRequests: 1024,
  leagueStreams: 2048,
};

export function readQuotas(given: (name: string) => string | undefined): QuotaSettings {
  const read = (name: string, usual: number): number => {
    const text = given(name) ?? String(usual);
    if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${name} must be a whole number above 0.`);
    return Number(text);
  };
  return {
    requests: read('WARLEDGER_MAX_REQUESTS', USUAL_QUOTAS.requests),
    leagueRequests: read('WARLEDGER_MAX_LEAGUE_REQUESTS', USUAL_QUOTAS.leagueRequests),
    callerRequests: read('WARLEDGER_MAX_CALLER_REQUESTS', USUAL_QUOTAS.callerRequests),
    leagueStreams: read('WARLEDGER_MAX_LEAGUE_STREAMS', USUAL_QUOTAS.leagueStreams),
  };
}
