import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import { Problem } from '@warledger/platform';
import { GATEWAY_SETTINGS, type GatewaySettings } from '../gateway-settings';
import { USUAL_QUOTAS, type QuotaSettings } from './quota-settings';

/** A large body takes further places, since it is held in memory. */
const BYTES_A_PLACE = 128 * 1024;
const EVERYBODY = '';

/** A request's place. It is charged to the caller and to the league as each becomes known. */
export interface Place {
  chargeCaller(caller: string): void;
  chargeLeague(league: string): void;
  /** An event stream is no work while it waits, so it gives its place up for one among the league's streams. */
  becomeStream(): void;
  leave(): void;
}

/**
 * Bounds the work in flight. Nothing queues here: a request gets a place or a refusal at once. A league never gets
 * more places than are still free, so N busy leagues settle at 1/(N+1) each and leave as much for the quiet ones.
 */
@Injectable()
export class Quotas {
  private readonly limits: QuotaSettings;
  private readonly taken = new Map<string, number>();
  private readonly places = new WeakMap<Socket, Map<ServerResponse, Place>>();

  constructor(@Inject(GATEWAY_SETTINGS) { quotas = USUAL_QUOTAS }: Pick<GatewaySettings, 'quotas'>) {
    this.limits = quotas;
  }

  /** The place is held until the answer is sent or the connection is lost. */
  enter(request: IncomingMessage, response: ServerResponse): Place {
    const { requests, leagueRequests, callerRequests, leagueStreams } = this.limits;
    if (this.count(EVERYBODY) >= requests) throw new Problem(503, 'overloaded', 'Warledger is too busy. Try again.');

    const size = 1 + Math.floor(Number(request.headers['content-length'] ?? 0) / BYTES_A_PLACE);
    const neighbours = this.placesOn(request.socket);
    const holders: string[] = [];
    const charge = (holder: string): void => {
      if (!neighbours.has(response)) return;
      holders.push(holder);
      this.add(holder, size);
    };
    const refund = (): void => holders.splice(0).forEach((holder) => this.add(holder, -size));
    let streams = 'streams';
    const place: Place = {
      chargeCaller: (caller) => {
        if (this.count(caller) >= callerRequests) {
          throw new Problem(429, 'too-many-requests', `You can wait for ${callerRequests} answers at once.`);
        }
        charge(caller);
      },
      chargeLeague: (league) => {
        const free = Math.max(1, requests - this.count(EVERYBODY) + size);
        if (this.count(league) >= Math.min(leagueRequests, free)) {
          throw new Problem(429, 'league-busy', 'This league has too many requests waiting. Try again.');
        }
        charge(league);
        streams = `streams of ${league}`;
      },
      becomeStream: () => {
        if (this.count(streams) >= leagueStreams) {
          const detail = `This league has ${leagueStreams} event streams open already.`;
          throw new Problem(429, 'league-busy', detail, { retryAfterSeconds: 5 });
        }
        refund();
        charge(streams);
      },
      leave: () => {
        neighbours.delete(response);
        refund();
      },
    };
    if (!request.socket.destroyed) neighbours.set(response, place);
    charge(EVERYBODY);
    response.once('close', () => place.leave());
    return place;
  }

  placeOf(request: IncomingMessage, response: ServerResponse): Place | undefined {
    return this.places.get(request.socket)?.get(response);
  }

  /** A response that is pipelined behind another never closes if the connection is lost first. */
  private placesOn(socket: Socket): Map<ServerResponse, Place> {
    const known = this.places.get(socket);
    if (known) return known;
    const places = new Map<ServerResponse, Place>();
    this.places.set(socket, places);
    socket.once('close', () => places.forEach((place) => place.leave()));
    return places;
  }

  private count(holder: string): number {
    return this.taken.get(holder) ?? 0;
  }

  private add(holder: string, places: number): void {
    const count = this.count(holder) + places;
    if (count > 0) this.taken.set(holder, count);
    else this.taken.delete(holder);
  }
}
