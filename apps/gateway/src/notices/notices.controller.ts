import { Body, Get, Post, Query } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { id, time } from '@warledger/contracts';
import { Asking, Caller, Field, HostController, PageSize, Reads, Serves } from '@warledger/platform';
import { NoticeKind } from './notice';
import { Notices, NOTICES_KEPT } from './notices';

class NoticesQuery {
  @Field(Type.Optional(Type.String({ maxLength: 100, description: 'The `next` of the page before.' }))) before?: string;
  @Field(PageSize) limit?: number;
}

class NoticesRead {
  @Field(
    Type.Optional(Type.Array(id('a notice'), { maxItems: NOTICES_KEPT, description: 'All of mine, unless stated.' })),
  )
  ids?: string[];
}

const optionalId = Type.Optional(Type.String());
const Unread = Type.Object({ unread: Type.Integer({ description: 'How many of all my notices I have not read.' }) });

const NoticePage = Type.Object({
  notices: Type.Array(
    Type.Object(
      {
        id: Type.String(),
        kind: NoticeKind,
        at: time('When it appeared.'),
        sentence: Type.String({ description: 'Plain text.' }),
        read: Type.Boolean(),
        settled: Type.Boolean({ description: 'It asked for something, which has since been dealt with.' }),
        league: Type.Object({ id: Type.String(), slug: Type.String(), name: Type.String() }),
        about: Type.Object({
          battleId: optionalId,
          challengeId: optionalId,
          announcementId: optionalId,
          memberId: optionalId,
          forceId: optionalId,
          importId: optionalId,
          fixtureId: optionalId,
          seasonId: optionalId,
        }),
      },
      { title: 'Notice' },
    ),
  ),
  ...Unread.properties,
  next: Type.Optional(Type.String({ description: 'Pass it as `before` for the next page.' })),
});

@HostController('me/notices', 'Notices')
export class NoticesController {
  constructor(private readonly notices: Notices) {}

  @Get()
  @Reads('account', `List my latest ${NOTICES_KEPT} notices from all my leagues, the newest first`, NoticePage)
  async list(
    @Asking() { account }: Caller,
    @Query() { before, limit = 20 }: NoticesQuery,
  ): Promise<Static<typeof NoticePage>> {
    const all = await this.notices.of(account.id);
    const rest = before === undefined ? all : all.filter(({ place }) => place < before);
    const page = rest.slice(0, limit);
    const [unread, word] = await Promise.all([this.notices.unreadAmong(account.id, all), this.notices.wording(page)]);
    return {
      notices: page.map(({ notice, league, about }) => ({
        id: notice.id,
        kind: notice.kind,
        at: notice.at,
        sentence: word({ notice, league }),
        read: !unread.has(notice.id),
        settled: notice.settled ?? false,
        league: { id: league.id, slug: league.slug, name: league.name },
        about,
      })),
      unread: unread.size,
      next: rest[limit] && page.at(-1)?.place,
    };
  }

  @Post('read')
  @Serves(200, 'account', 'Mark notices as read', Unread)
  async markRead(@Asking() { account }: Caller, @Body() { ids }: NoticesRead): Promise<Static<typeof Unread>> {
    const unread = await this.notices.unreadAmong(account.id, await this.notices.of(account.id));
    const chosen = [...unread].filter((noticeId) => ids?.includes(noticeId) ?? true);
    await this.notices.markRead(account.id, chosen);
    return { unread: unread.size - chosen.length };
  }
}
