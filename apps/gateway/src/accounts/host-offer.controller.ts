import { Get, Header, Inject } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Asking, Caller, HostController, Reads } from '@warledger/platform';
import { GATEWAY_SETTINGS, type GatewaySettings } from '../gateway-settings';
import { signInPath } from '../sign-in/providers';
import { AccountView, viewOf } from './account-schemas';
import { Accounts } from './accounts';

const HostOffer = Type.Object(
  {
    mail: Type.Boolean({ description: 'It can send reset links and notices by mail.' }),
    providers: Type.Array(
      Type.Object(
        {
          id: Type.String(),
          name: Type.String({ description: 'For "Sign in with ...".' }),
          path: Type.String({ description: 'Where to send the browser. Add `?return=` and a path to come back to.' }),
        },
        { title: 'SignInProvider' },
      ),
    ),
    account: Type.Optional(AccountView),
  },
  { title: 'Host' },
);

@HostController('host', 'Accounts')
export class HostOfferController {
  constructor(
    private readonly accounts: Accounts,
    @Inject(GATEWAY_SETTINGS) private readonly settings: GatewaySettings,
  ) {}

  @Get()
  @Header('cache-control', 'no-store')
  @Reads('anyone', 'Show what this host offers and who is signed in, if anybody', HostOffer)
  async offer(@Asking() { principal }: Caller): Promise<Static<typeof HostOffer>> {
    const account = principal.account && (await this.accounts.get(principal.account.id));
    return {
      mail: this.settings.mail !== undefined,
      providers: (this.settings.providers ?? []).map(({ id, name }) => ({ id, name, path: signInPath(id) })),
      account: account && viewOf(account),
    };
  }
}
