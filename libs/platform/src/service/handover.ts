import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Ledger } from '@warledger/ledger';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Principal } from '../access/principal';
import { consequencesIn, eventTypesIn, type ConsequencesAnswer, type ConsequencesQuestion } from './consequences';

/** What the gateway passes with a request, in place of a signed header and of reading the answer. */
export interface Handover {
  readonly principal: Principal;
  beforeSending(reply: FastifyReply): Promise<void> | undefined;
}

/** A service in the gateway's own process. A second HTTP exchange would cost more than most requests do. */
export interface Neighbour {
  isRunning(): boolean;
  take(request: IncomingMessage, response: ServerResponse, handover: Handover): void;
  consequences(question: ConsequencesQuestion): Promise<ConsequencesAnswer>;
  eventTypes(league: string, after: number, upTo: number): readonly string[] | undefined;
}

const handovers = new WeakMap<IncomingMessage, Handover>();

export function principalHandedWith(request: IncomingMessage): Principal | undefined {
  return handovers.get(request)?.principal;
}

export function acceptHandovers(server: FastifyInstance, ledger: Ledger): Neighbour {
  server.addHook('onSend', (request, reply, _payload, done) => {
    const pending = handovers.get(request.raw)?.beforeSending(reply);
    if (pending) pending.then(() => done(), done);
    else done();
  });
  return {
    isRunning: () => server.server.listening,
    take(request, response, handover) {
      handovers.set(request, handover);
      server.routing(request, response);
    },
    consequences: (question) => consequencesIn(ledger, question),
    eventTypes: (...range) => eventTypesIn(ledger, ...range),
  };
}
