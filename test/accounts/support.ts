import type { Response } from 'supertest';
import { User } from '../support/warledger';

/** Whoever holds the session that a response began. */
export function holderOf(url: string, response: Response) {
  const cookie = [response.headers['set-cookie']].flat().map((line) => line.split(';')[0]);
  return new User(url, { cookie: cookie.join('; ') }, response.body);
}

export const signIn = (url: string, email: string, password: string) =>
  new User(url).send('post', '/session', { email, password });
