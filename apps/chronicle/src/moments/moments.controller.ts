import { Body, Get, Param, Post } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { Allow, Asking, Caller, InternalController, LeagueController, Reads } from '@warledger/platform';
import { Moment, Moments } from './moments';

@LeagueController('moments', 'History')
export class MomentsController {
  constructor(private readonly moments: Moments) {}

  @Get(':at')
  @Reads('visitor', 'Show what a moment resolves to', Moment)
  @ApiParam({ name: 'at', description: "A time, an event's id or number, or a battle's or a ruling's id." })
  show(@Asking() { league }: Caller, @Param('at') at: string): Promise<Moment> {
    return this.moments.resolve(league, at);
  }
}

@InternalController('moment')
export class MomentResolver {
  constructor(private readonly moments: Moments) {}

  @Post()
  @Allow('gateway')
  resolve(@Body() { league, at }: { league: string; at: string }): Promise<Moment> {
    return this.moments.resolve(league, at);
  }
}
