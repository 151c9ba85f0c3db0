import { createClient, ProblemError, type Client } from '@warledger/client';
import { patientClient } from './stage';

export interface Login {
  readonly name: string;
  readonly email: string;
  readonly password: string;
}

/** A client with the account's session. The account is made if it is not there. */
export async function signUpOrIn(baseUrl: string, { name, email, password }: Login): Promise<Client> {
  const stranger = createClient({ baseUrl });
  const { response } = await stranger
    .POST('/api/v1/accounts', { body: { name, email, password } })
    .catch((error: unknown) => {
      if (!(error instanceof ProblemError) || error.status !== 409) throw error;
      return stranger.POST('/api/v1/session', { body: { email, password } });
    });
  const cookies = response.headers.getSetCookie().map((line) => line.split(';')[0]);
  return patientClient({ baseUrl, headers: { cookie: cookies.join('; ') } });
}
