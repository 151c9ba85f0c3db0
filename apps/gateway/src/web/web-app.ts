import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import files from '@fastify/static';
import { Problem } from '@warledger/platform';
import type { FastifyInstance } from 'fastify';

/** Counted from the `apps` folder, which is inside `dist` once built and beside it in the source. */
const ABOVE_APPS = join(__dirname, '../../../..');
const WEB_ROOT = join(__filename.endsWith('.ts') ? ABOVE_APPS : dirname(ABOVE_APPS), 'dist/web');

const NOT_PAGES = /^\/(api|assets|health|internal|metrics)(\/|\?|$)/;

function policy(nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Serves the built web app. Every address that is not the API's gets the same page, which routes in the browser. */
export async function serveWebApp(server: FastifyInstance): Promise<void> {
  await server.register(files, {
    root: join(WEB_ROOT, 'assets'),
    prefix: '/assets/',
    decorateReply: false,
    preCompressed: true,
    suppressWarning: true,
    immutable: true,
    maxAge: '30d',
  });

  server.get('/*', async (request, reply) => {
    if (NOT_PAGES.test(request.url)) {
      reply.callNotFound();
      return reply;
    }
    const page = await readFile(join(WEB_ROOT, 'index.html'), 'utf8').catch(() => {
      throw new Problem(503, 'web-app-missing', 'The web app has not been built. Run npm run build.');
    });
    const nonce = randomBytes(16).toString('base64');
    return reply
      .type('text/html; charset=utf-8')
      .headers({
        'content-security-policy': policy(nonce),
        'cache-control': 'no-store',
        // Invitation links carry their secret in the address.
        'referrer-policy': 'same-origin',
        'x-content-type-options': 'nosniff',
      })
      .send(page.replace('__NONCE__', nonce));
  });
}
