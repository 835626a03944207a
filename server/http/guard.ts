import { timingSafeEqual } from 'node:crypto';
import type { onRequestAsyncHookHandler } from 'fastify';
import { sha256 } from '../system/sha256.ts';

const LOOPBACK_NAMES = ['127.0.0.1', 'localhost', '[::1]'];

/** Stops a page elsewhere from reaching this server under a name of its own. Any port will do, so that tunnels work. */
export function requireKnownHost(extraHosts: readonly string[]): onRequestAsyncHookHandler {
  const allowed = new Set([...LOOPBACK_NAMES, ...extraHosts].map(nameOf));
  return async (request, reply) => {
    if (allowed.has(nameOf(request.headers.host ?? ''))) return;
    await reply
      .code(403)
      .send({ message: 'This host name is not allowed. Start the dashboard with --allow-host NAME.' });
  };
}

export function requireToken(token: string): onRequestAsyncHookHandler {
  // Hashes have one length, which a comparison in constant time needs.
  const expected = Buffer.from(sha256(token));
  return async (request, reply) => {
    const given = /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(Buffer.from(sha256(given)), expected)) return;
    const message = 'Send the token from the link that the dashboard printed, as "Authorization: Bearer TOKEN".';
    await reply.code(401).header('www-authenticate', 'Bearer').send({ message });
  };
}

function nameOf(host: string): string {
  return host.toLowerCase().replace(/^(\[.*\]|[^:]*):\d*$/, '$1');
}
