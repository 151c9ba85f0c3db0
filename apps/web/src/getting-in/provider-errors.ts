const SENTENCES = new Map([
  ['sign-in-cancelled', 'The sign-in was cancelled.'],
  ['sign-in-expired', 'That sign-in took too long, or began in another browser. Please try again.'],
  [
    'email-conflict',
    'That e-mail address already has an account. Sign in to it, and link the provider from My account.',
  ],
  ['email-needed', 'The provider gave no confirmed e-mail address. Confirm yours there, or sign up with a password.'],
  ['provider-conflict', 'One of those two accounts is already linked to another.'],
  ['provider-not-found', 'This Warledger does not offer that way to sign in.'],
  ['too-many-attempts', 'Too many attempts. Please try again in a quarter of an hour.'],
]);

/** The code comes from the address bar, so it is looked up and never shown. */
export function providerError(code: string | null): Error | undefined {
  return code === null
    ? undefined
    : new Error(SENTENCES.get(code) ?? 'The provider could not sign you in. Please try again.');
}
