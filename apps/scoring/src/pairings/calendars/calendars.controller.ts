import { randomBytes } from 'node:crypto';
import { applyDecorators, Delete, Get, Param, Post, Query, type StreamableFile } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Type, type Static } from '@sinclair/typebox';
import { API } from '@warledger/contracts';
import { deposit, order, type Deposit } from '@warledger/ledger';
import { Allow, Asking, Caller, Changes, Commands, found, HostController } from '@warledger/platform';
import { LeagueController, Reads, type Access, type Receipt } from '@warledger/platform';
import { FixtureChoice } from '../settling/fixture-lists.controller';
import { addressDecider } from './addresses.decider';
import { Calendars } from './calendars';

const SECRET_BYTES = 20;

const CalendarAddress = Type.Object({
  path: Type.Optional(Type.String({ description: 'On this host. It takes the filters of the fixture list.' })),
});

function ServesCalendar(access: Access, summary: string): MethodDecorator {
  const content = { 'text/calendar': { schema: { type: 'string' } } };
  return applyDecorators(
    Allow(access),
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: 'iCalendar, with each fixture at its deadline.', content }),
  );
}

@LeagueController('fixtures', 'Pairings')
export class CalendarsController {
  constructor(
    private readonly commands: Commands,
    private readonly calendars: Calendars,
  ) {}

  @Get('calendar.ics')
  @ServesCalendar('visitor', "A season's or a force's fixtures as a calendar")
  feed(@Asking() caller: Caller, @Query() filter: FixtureChoice): Promise<StreamableFile> {
    return this.calendars.feed(caller.league, filter);
  }

  @Get('calendar-address')
  @Reads('player', 'Show your secret calendar address, if you have one', CalendarAddress)
  async address(@Asking() caller: Caller): Promise<Static<typeof CalendarAddress>> {
    const token = await this.calendars.tokenOf(caller.league, found(caller.memberId, 'member'));
    return { path: token && `${API}/calendars/${token}/fixtures.ics` };
  }

  @Post('calendar-address')
  @Changes('player', 'Make a secret calendar address, in place of any that you have')
  issue(@Asking() caller: Caller): Promise<Receipt> {
    return this.set(caller, deposit('calendar-secret', randomBytes(SECRET_BYTES).toString('hex')));
  }

  @Delete('calendar-address')
  @Changes('player', 'Revoke your secret calendar address')
  revoke(@Asking() caller: Caller): Promise<Receipt> {
    return this.set(caller);
  }

  private set(caller: Caller, secret?: Deposit): Promise<Receipt> {
    const memberId = found(caller.memberId, 'member');
    const input = { type: 'SetCalendarAddress', data: { memberId, secretDigest: secret?.digest } } as const;
    return this.commands.run(caller, () =>
      order(addressDecider, { id: memberId, rules: undefined, input, deposits: secret && [secret] }),
    );
  }
}

/** Outside any league, because a calendar app cannot sign in to a private one. */
@HostController('calendars', 'Pairings')
export class SubscriptionsController {
  constructor(private readonly calendars: Calendars) {}

  @Get(':token/fixtures.ics')
  @ServesCalendar('anyone', "Fixtures as a calendar, by a member's secret address")
  async feed(@Param('token') token: string, @Query() filter: FixtureChoice): Promise<StreamableFile> {
    return this.calendars.feed(await this.calendars.leagueOf(token), filter);
  }
}
