import { Body, Get, Param, Put, Query, type StreamableFile } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Attendance, id, time } from '@warledger/contracts';
import { Ledger, Refusal, type Order } from '@warledger/ledger';
import { Asking, Caller, Changes, Commands, Field, LeagueController, Leagues } from '@warledger/platform';
import { csvOf, PageSize, Reads, Replays, ServesCsv, type CsvColumn, type Receipt } from '@warledger/platform';
import type { Force } from '../force.state';
import { Forces } from '../forces/forces';
import { forceRows } from '../forces/forces.projection';
import { After, Next, page } from '../paging';
import { absences, leavePayIn } from './absences';
import { attendanceDecider, toAttendance, type Presence } from './attendance.decider';
import { ForceLimit } from './force-limit';

class AttendanceChange {
  @Field(Attendance) attendance!: Attendance;
  @Field(Type.Optional(time('When a leave began, if earlier than now. Organisers only.'))) since?: string;
}

class AbsenceSeason {
  @Field(Type.Optional(id('a season, if not the current one'))) season?: string;
}

class AbsenceSearch extends AbsenceSeason {
  @Field(After) after?: number;
  @Field(PageSize) limit?: number;
}

const ForceAttendance = Type.Object(
  {
    forceId: id('the force'),
    name: Type.String({ description: 'Its name.' }),
    memberId: id('its player'),
    attendance: Attendance,
    since: Type.Optional(time('When that began. Absent if it has never been away.')),
    nextRpAt: Type.Optional(time('When it next gains RP on leave.')),
  },
  { title: 'ForceAttendance' },
);
type ForceAttendance = Static<typeof ForceAttendance>;

const Absences = Type.Object({ forces: Type.Array(ForceAttendance), next: Next });

const COLUMNS: readonly CsvColumn<ForceAttendance>[] = [
  ['Force', (row) => row.name],
  ['Attendance', (row) => row.attendance],
  ['Since', (row) => row.since],
  ['Next RP', (row) => row.nextRpAt],
];

function viewOf({ forceId, name, memberId }: Force, { attendance, since, dueAt }: Presence): ForceAttendance {
  return { forceId, name, memberId, attendance, since: since ?? undefined, nextRpAt: dueAt ?? undefined };
}

@LeagueController('forces', 'Pacing')
export class AttendanceController {
  constructor(
    private readonly commands: Commands,
    private readonly leagues: Leagues,
    private readonly ledger: Ledger,
    private readonly forces: Forces,
    private readonly limit: ForceLimit,
  ) {}

  @Get('absences')
  @Reads('visitor', "List a season's forces that are on leave or have dropped out", Absences)
  async list(@Asking() { league }: Caller, @Query() search: AbsenceSearch): Promise<Static<typeof Absences>> {
    const { seasonId } = await this.leagues.season(league, search.season);
    const query = { where: { seasonId, position: { $gt: search.after ?? 0 } }, sort: { position: 1 as const } };
    const { rows, next } = await page(
      (limit) => this.ledger.read(absences).find(league, { ...query, limit }),
      (row) => row.position,
      search.limit,
    );
    const ids = rows.map(({ forceId }) => forceId);
    const forces = new Map((await this.ledger.read(forceRows).getMany(league, ids)).map((row) => [row.forceId, row]));
    const listed = rows.flatMap((absence) => {
      const force = forces.get(absence.forceId);
      return force ? viewOf(force, absence) : [];
    });
    return { forces: listed, next };
  }

  @Get('absences.csv')
  @ServesCsv('visitor', "Download a season's forces that are on leave or have dropped out")
  async export(@Asking() caller: Caller, @Query() query: AbsenceSeason): Promise<StreamableFile> {
    const { league, asOf } = caller;
    const { seasonId, name } = await this.leagues.season(league, query.season);
    const away = await this.ledger.read(absences).matching(league, { seasonId }, asOf);
    const rows = away
      .sort((a, b) => a.position - b.position)
      .map(async (absence) => viewOf(await this.forces.get(caller, absence.forceId), absence));
    return csvOf([name, 'absences'], COLUMNS, await Promise.all(rows));
  }

  @Get(':forceId/attendance')
  @Replays('visitor', 'Show whether a force is playing', ForceAttendance)
  async show(@Asking() caller: Caller, @Param('forceId') forceId: string): Promise<ForceAttendance> {
    const force = await this.forces.get(caller, forceId);
    return viewOf(force, (await this.ledger.stateOf(attendanceDecider, caller.league, forceId, caller.asOf)).state);
  }

  @Put(':forceId/attendance')
  @Changes('player', 'Go on leave, drop out of the season, or return')
  async change(
    @Asking() caller: Caller,
    @Param('forceId') forceId: string,
    @Body() body: AttendanceChange,
  ): Promise<Receipt> {
    const { memberId } = await this.forces.get(caller, forceId);
    return this.limit.inTurn(caller.league, memberId, () =>
      this.commands.run(caller, () => this.changing(caller, forceId, body)),
    );
  }

  private async changing(caller: Caller, forceId: string, { attendance, since }: AttendanceChange): Promise<Order> {
    const { league } = caller;
    const force = await this.forces.controlled(caller, forceId);
    if (since !== undefined && !caller.is('organiser')) {
      throw new Refusal('role-forbidden', 'Only an organiser can backdate a leave.');
    }
    const { seasonId } = await this.leagues.openSeason(league, force.seasonId);
    const { state } = await this.ledger.stateOf(attendanceDecider, league, forceId);
    if (state.attendance === 'dropped' && attendance !== 'dropped') await this.limit.mustAllow(league, force);
    const pay = await leavePayIn(this.ledger, league, seasonId);
    return toAttendance({ type: 'ChangeAttendance', data: { forceId, seasonId, attendance, since, pay } });
  }
}
