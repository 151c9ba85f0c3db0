import { Body, Post } from '@nestjs/common';
import { ApiBody } from '@nestjs/swagger';
import { Value } from '@sinclair/typebox/value';
import { accepted, describeFault, HostController, Problem, Reads } from '@warledger/platform';
import { Odds } from '@warledger/rules/combat';
import { gameOf, GAMES } from '@warledger/rules/odds';
import { Calculators } from './calculators';
import type { Question } from './odds-worker';

/** The edition chooses the schema, so that a fault names a field and not a choice of games. */
function checked(body: unknown): Question['oddsCase'] {
  if (typeof body !== 'object' || body === null || Array.isArray(body) || Buffer.isBuffer(body)) {
    throw new Problem(400, 'invalid-request', 'The body must be a JSON object, sent as application/json.');
  }
  const oddsCase = body as Question['oddsCase'];
  const error = Value.Errors(accepted(gameOf(oddsCase.edition)).schema, oddsCase).First();
  if (!error) return oddsCase;
  const fault = describeFault('', error);
  throw new Problem(400, 'invalid-request', fault.detail, { errors: [fault] });
}

@HostController('odds', 'Odds')
export class OddsController {
  constructor(private readonly calculators: Calculators) {}

  @Post()
  @Reads('anyone', 'Work out the exact odds of an attack', Odds)
  @ApiBody({ schema: { anyOf: GAMES.map(({ schema }): object => schema) } })
  async calculate(@Body() body: unknown): Promise<Odds> {
    return accepted(await this.calculators.odds(checked(body)));
  }
}
