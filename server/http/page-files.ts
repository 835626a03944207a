import type { FastifyReply, FastifyRequest } from 'fastify';
import { WEB_FOLDER } from '../system/package.ts';

/** Serves the built page. It has routes of its own, so whatever is not one of its files gets the page itself. */
export async function sendPageFile({ method, url, raw }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { send } = await import('@fastify/send');
  const [path = ''] = url.split('?');
  const isAsset = path.startsWith('/assets/');
  // An asset's name holds the hash of its content.
  const options = { root: WEB_FOLDER, immutable: isAsset, maxAge: isAsset ? '1y' : 0 };
  let file = method === 'GET' || method === 'HEAD' ? await send(raw, path, options) : null;
  if (file && file.type !== 'file' && !isAsset) file = await send(raw, '/index.html', options);
  return file?.type === 'file'
    ? reply.code(file.statusCode).headers(file.headers).send(file.stream)
    : reply.code(404).send({ message: 'There is nothing here.' });
}
