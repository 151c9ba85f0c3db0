import { Body, Get, Param, Post, Put, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { time } from '@warledger/contracts';
import { deposit, Ledger, order } from '@warledger/ledger';
import {
  Allow,
  Asking,
  Caller,
  Changes,
  Commands,
  Creates,
  Field,
  InternalController,
  LeagueController,
  PageSize,
  Reads,
  type Receipt,
} from '@warledger/platform';
import { MemberNames } from '../members/member-names';
import { announcements } from './announcements';
import { announcementDecider } from './announcements.decider';

class NewAnnouncement {
  @Field(
    Type.String({
      maxLength: 10_000,
      pattern: '\\S',
      expected: 'text that is not blank, of at most 10,000 characters',
    }),
  )
  text!: string;
}

class AnnouncementHiding {
  @Field(Type.Boolean()) hidden!: boolean;
}

class AnnouncementsQuery {
  @Field(Type.Optional(Type.Integer({ minimum: 1, description: 'The `next` of the page before.' }))) before?: number;
  @Field(PageSize) limit?: number;
}

const Announcements = Type.Object({
  announcements: Type.Array(
    Type.Object(
      {
        announcementId: Type.String(),
        text: Type.String({ description: 'Plain text.' }),
        author: Type.String({ description: "The organiser's name." }),
        madeAt: time('When it was made.'),
        hidden: Type.Boolean({ description: 'Only organisers are sent hidden ones.' }),
      },
      { title: 'Announcement' },
    ),
  ),
  next: Type.Optional(Type.Integer({ description: 'Pass it as `before` for the next page.' })),
});

@LeagueController('announcements', 'Announcements')
export class AnnouncementsController {
  constructor(
    private readonly commands: Commands,
    private readonly ledger: Ledger,
    private readonly names: MemberNames,
  ) {}

  @Post()
  @Creates('organiser', 'Tell the league something. Every member gets a notice')
  announce(@Asking() caller: Caller, @Body() { text }: NewAnnouncement): Promise<Receipt> {
    const id = caller.newId('announcement');
    const notes = deposit('notes', text.trim());
    const input = { type: 'Announce', data: { announcementId: id, textDigest: notes.digest } } as const;
    return this.commands.run(caller, () =>
      order(announcementDecider, { id, rules: undefined, input, deposits: [notes] }),
    );
  }

  @Get()
  @Reads('visitor', 'List the announcements, the newest first', Announcements)
  async list(
    @Asking() caller: Caller,
    @Query() { before = Number.MAX_SAFE_INTEGER, limit = 20 }: AnnouncementsQuery,
  ): Promise<Static<typeof Announcements>> {
    const where = { position: { $lt: before }, ...(!caller.is('organiser') && { hidden: false }) };
    const found = await this.ledger
      .read(announcements)
      .find(caller.league, { where, sort: { position: -1 }, limit: limit + 1 });
    const page = found.slice(0, limit);
    const [texts, nameOf] = await Promise.all([
      this.ledger.vault.getMany(
        caller.league,
        page.map(({ textDigest }) => textDigest),
      ),
      this.names.of(caller.league),
    ]);
    return {
      announcements: page.map(({ announcementId, textDigest, memberId, madeAt, hidden }) => ({
        announcementId,
        text: texts.get(textDigest)?.text ?? '',
        author: memberId === undefined ? 'An organiser' : nameOf(memberId),
        madeAt,
        hidden,
      })),
      next: found[limit] && page.at(-1)?.position,
    };
  }

  @Put(':announcementId/hidden')
  @Changes('organiser', 'Hide an announcement, or show it again')
  hide(
    @Asking() caller: Caller,
    @Param('announcementId') id: string,
    @Body() { hidden }: AnnouncementHiding,
  ): Promise<Receipt> {
    const input = { type: 'HideAnnouncement', data: { announcementId: id, hidden } } as const;
    return this.commands.run(caller, () => order(announcementDecider, { id, rules: undefined, input }));
  }
}

/** For the gateway's mail, since events carry only the text's digest. */
@InternalController('announcement-text')
export class AnnouncementTextController {
  constructor(private readonly ledger: Ledger) {}

  @Post()
  @Allow('gateway')
  async text(@Body() { league, textDigest }: { league: string; textDigest: string }): Promise<{ text?: string }> {
    const kept = await this.ledger.vault.get(league, textDigest);
    return { text: kept?.kind === 'notes' ? kept.text : undefined };
  }
}
