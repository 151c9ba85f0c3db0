import { Get } from '@nestjs/common';
import { Ledger } from '@warledger/ledger';
import { Asking, Caller, found, HostController, memberFacts, Reads } from '@warledger/platform';
import { Apps } from './apps';
import { Consents } from './consents';
import { appView, AppView } from './views';

@HostController('app', 'Apps')
export class OwnAppController {
  constructor(
    private readonly apps: Apps,
    private readonly consents: Consents,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  @Reads('app', 'Show the app that is asking: its league, its abilities and whom it may act for', AppView)
  async show(@Asking() caller: Caller): Promise<AppView> {
    const { id, league } = found(caller.principal.app, 'app');
    const [app, consents] = await Promise.all([this.apps.get(league, id), this.consents.to([id])]);
    const ids = consents.map(({ memberId }) => memberId);
    const members = await this.ledger.read(memberFacts).getMany(league, ids);
    const holders = new Map(members.map(({ memberId, accountId }) => [memberId, accountId]));
    const ofMembers = consents.filter(({ memberId, accountId }) => holders.get(memberId) === accountId);
    return appView(found(app, 'app'), ofMembers);
  }
}
