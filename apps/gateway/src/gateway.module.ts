import cookie from '@fastify/cookie';
import { Global, Module } from '@nestjs/common';
import { applicantFacts, Doorkeeper, forceFacts, leagueLookups, type Service } from '@warledger/platform';
import { Accounts } from './accounts/accounts';
import { AccountsController } from './accounts/accounts.controller';
import { ApiKeysController } from './accounts/api-keys.controller';
import { Credentials } from './accounts/credentials';
import { Erasure } from './accounts/erasure';
import { HostOfferController } from './accounts/host-offer.controller';
import { PasswordResetsController } from './accounts/password-resets.controller';
import { ProfileController } from './accounts/profile.controller';
import { Throttle } from './accounts/throttle';
import { AdminController } from './admin/admin.controller';
import { Operations } from './admin/operations';
import { AppDoor } from './apps/app-door';
import { Apps } from './apps/apps';
import { AppsController } from './apps/apps.controller';
import { Consents } from './apps/consents';
import { OwnAppController } from './apps/own-app.controller';
import { ArchiveWriter } from './archive/archive-writer';
import { ArchiveController } from './archive/archive.controller';
import { serveDocsPage } from './docs/docs-page';
import { DocsController } from './docs/docs.controller';
import { EventContractController } from './docs/event-contract.controller';
import { Consistency } from './door/consistency';
import { Cookies } from './door/cookies';
import { FrontDoor } from './door/front-door';
import { Quotas } from './door/quotas';
import { Tracer } from './door/tracer';
import { ExportsController } from './exports/exports.controller';
import { GATEWAY_SETTINGS, type GatewaySettings } from './gateway-settings';
import { SheetImportsController } from './imports/imports.controller';
import { recordedResults } from './imports/recorded-results';
import { Directory } from './leagues/directory';
import { DirectoryController } from './leagues/directory.controller';
import { Mailer } from './mail/mailer';
import { Outbox } from './mail/outbox';
import { NoticeMail } from './notices/notice-mail';
import { Notices } from './notices/notices';
import { NoticesController } from './notices/notices.controller';
import { noticeThreads } from './notices/threads';
import { EventStreams } from './proxy/event-streams';
import { Proxy } from './proxy/proxy';
import { Upstreams } from './proxy/upstreams';
import { DifferenceController } from './replay/difference.controller';
import { RulingPreviews } from './rulings/previews';
import { RulingsController } from './rulings/rulings.controller';
import { Providers } from './sign-in/providers';
import { SignInController } from './sign-in/sign-in.controller';
import { Trips } from './sign-in/trips';
import { serveWebApp } from './web/web-app';
import { WebhooksController } from './webhooks/webhooks.controller';

@Global()
@Module({
  controllers: [
    AccountsController,
    AdminController,
    ApiKeysController,
    AppsController,
    ArchiveController,
    DifferenceController,
    DirectoryController,
    DocsController,
    EventContractController,
    ExportsController,
    HostOfferController,
    NoticesController,
    OwnAppController,
    PasswordResetsController,
    ProfileController,
    RulingsController,
    SheetImportsController,
    SignInController,
    WebhooksController,
  ],
  providers: [
    Accounts,
    AppDoor,
    Apps,
    ArchiveWriter,
    Consents,
    Consistency,
    Cookies,
    Credentials,
    Directory,
    Erasure,
    Mailer,
    NoticeMail,
    Notices,
    Operations,
    Outbox,
    Providers,
    EventStreams,
    Proxy,
    Quotas,
    RulingPreviews,
    Throttle,
    Tracer,
    Trips,
    Upstreams,
    { provide: Doorkeeper, useClass: FrontDoor },
  ],
  exports: [Doorkeeper],
})
class GatewayModule {}

export const gatewayBlueprint: Service['blueprint'] = {
  name: 'gateway',
  listensTo: ['league', 'roster', 'battle-resolution', 'scoring'],
  lookups: [...leagueLookups, applicantFacts, forceFacts, noticeThreads, recordedResults],
};

export function gatewayService(settings: GatewaySettings): Service {
  return {
    blueprint: gatewayBlueprint,
    module: { module: GatewayModule, providers: [{ provide: GATEWAY_SETTINGS, useValue: settings }] },
    public: { trustProxy: settings.trustProxy ?? false },
    async configure(app) {
      await app.register(cookie);
      const server = app.getHttpAdapter().getInstance();
      await app.get(Proxy).mount(server);
      await serveDocsPage(server);
      await serveWebApp(server);
    },
  };
}
