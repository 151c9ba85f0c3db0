import { Body, Delete, Get, Param, Post } from '@nestjs/common';
import { Type, type Static } from '@sinclair/typebox';
import { Name, time } from '@warledger/contracts';
import { Asking, Caller, Field, found, HostController, Reads, Serves } from '@warledger/platform';
import { Credentials, type Credential } from './credentials';

class NewApiKey {
  @Field(Name) name!: string;
}

const ApiKey = Type.Object(
  { id: Type.String(), name: Type.String(), createdAt: time('When it was made.') },
  { title: 'ApiKey' },
);
type ApiKey = Static<typeof ApiKey>;

const IssuedApiKey = Type.Object({
  ...ApiKey.properties,
  key: Type.String({ description: 'Send it as `Authorization: Bearer`. It is shown only now.' }),
});

function viewOf({ id, name, createdAt }: Credential): ApiKey {
  return { id, name, createdAt: createdAt.toISOString() };
}

@HostController('me/api-keys', 'Accounts')
export class ApiKeysController {
  constructor(private readonly credentials: Credentials) {}

  @Post()
  @Serves(201, 'account', 'Make an API key that acts as me', IssuedApiKey)
  async issue(@Asking() caller: Caller, @Body() { name }: NewApiKey): Promise<Static<typeof IssuedApiKey>> {
    const { credential, token } = await this.credentials.issueKey(caller.account.id, name);
    return { ...viewOf(credential), key: token };
  }

  @Get()
  @Reads('account', 'List my API keys', Type.Object({ keys: Type.Array(ApiKey) }))
  async list(@Asking() caller: Caller): Promise<{ keys: ApiKey[] }> {
    return { keys: (await this.credentials.keysOf(caller.account.id)).map(viewOf) };
  }

  @Delete(':keyId')
  @Serves(200, 'account', 'Revoke an API key', ApiKey)
  async revoke(@Asking() caller: Caller, @Param('keyId') keyId: string): Promise<ApiKey> {
    return viewOf(found(await this.credentials.revokeKey(caller.account.id, keyId), 'key'));
  }
}
