import { Body, Delete, Get, Param, Post, Put } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { APP_ABILITIES, AppAbility, Name } from '@warledger/contracts';
import { Refusal } from '@warledger/ledger';
import { Asking, Caller, Field, found, LeagueController, Reads, Serves } from '@warledger/platform';
import { Apps } from './apps';
import { Consents } from './consents';
import { appView, AppView, consentView, ConsentView, DiscordId } from './views';

const USUAL_RATE = 600;
const Rate = Type.Integer({ minimum: 1, maximum: 6000, description: `${USUAL_RATE} unless stated.` });

class NewApp {
  @Field(Name) name!: string;
  @Field(Type.Array(AppAbility, { minItems: 1, maxItems: APP_ABILITIES.length })) abilities!: AppAbility[];
  @Field(Type.Optional(Rate)) requestsPerMinute?: number;
}

class NewConsent {
  @Field(Type.Optional(DiscordId)) discordId?: string;
}

const AddedApp = Type.Object({
  ...AppView.properties,
  key: Type.String({ description: 'Send it as `Authorization: Bearer`. It is shown only now.' }),
});

@LeagueController('apps', 'Apps')
export class AppsController {
  constructor(
    private readonly apps: Apps,
    private readonly consents: Consents,
  ) {}

  @Post()
  @Serves(201, 'organiser', 'Add an app to the league, and make its key', AddedApp)
  async add(@Asking() caller: Caller, @Body() body: NewApp): Promise<Static<typeof AddedApp>> {
    const { app, key } = await this.apps.add({
      league: caller.league,
      name: body.name.trim(),
      abilities: APP_ABILITIES.filter((ability) => body.abilities.includes(ability)),
      requestsPerMinute: body.requestsPerMinute ?? USUAL_RATE,
      madeBy: found(caller.memberId, 'member'),
    });
    return { ...appView(app), key };
  }

  @Get()
  @Reads('player', "List the league's apps", Type.Object({ apps: Type.Array(AppView) }))
  async list(@Asking() caller: Caller): Promise<{ apps: AppView[] }> {
    const apps = await this.apps.of(caller.league);
    const ids = apps.map(({ _id }) => _id);
    const consents = await this.consents.to(ids, caller.is('organiser') ? undefined : caller.memberId);
    return { apps: apps.map((app) => appView(app, consents)) };
  }

  @Delete(':appId')
  @Serves(200, 'organiser', "Revoke an app's key, and end its streams and consents", AppView)
  async revoke(@Asking() caller: Caller, @Param('appId') appId: string): Promise<AppView> {
    const app = found(await this.apps.revoke(caller.league, appId), 'app');
    await this.consents.withdrawAll({ appId });
    return appView(app);
  }

  @Put(':appId/consents/:memberId')
  @Serves(200, 'player', 'Let an app act for me', ConsentView)
  async consent(
    @Asking() caller: Caller,
    @Param('appId') appId: string,
    @Param('memberId') memberId: string,
    @Body() { discordId }: NewConsent,
  ): Promise<ConsentView> {
    if (memberId !== caller.memberId) throw new Refusal('member-forbidden', 'Nobody can consent for another member.');
    found(await this.apps.get(caller.league, appId), 'app');
    return consentView(await this.consents.give({ appId, memberId, accountId: caller.account.id, discordId }));
  }

  @Delete(':appId/consents/:memberId')
  @Serves(200, 'player', 'Stop an app acting for a member, and forget their Discord id', ConsentView)
  async withdraw(
    @Asking() caller: Caller,
    @Param('appId') appId: string,
    @Param('memberId') memberId: string,
  ): Promise<ConsentView> {
    if (!caller.actsFor(memberId)) throw new Refusal('member-forbidden', "Only organisers can end another's consent.");
    found(await this.apps.get(caller.league, appId), 'app');
    return consentView(found(await this.consents.withdraw(appId, memberId), 'consent'));
  }
}
