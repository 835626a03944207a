import type { AddressInfo } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { type AppOptions, buildApp } from '../../server/http/app.ts';
import { openWorkspace } from '../../server/store/store.ts';

export const TOKEN = 'a-token-for-tests';
export const AUTHORIZED = { authorization: `Bearer ${TOKEN}` };

/** The server over some evidence, for the current test, which fails if the server meets an unexpected error. */
export async function openApp(paths: string[], options: Partial<AppOptions> = {}) {
  const workspace = openWorkspace(paths);
  const errors: unknown[] = [];
  const onError = (error: unknown): void => void errors.push(error);
  const app = await buildApp(workspace, { token: TOKEN, allowedHosts: [], onError, ...options });
  onTestFinished(async () => {
    await app.close();
    expect(errors).toEqual([]);
  });
  await workspace.ready;
  return {
    app,
    workspace,
    onError,
    get: (url: string) => app.inject({ url, headers: AUTHORIZED }),
    listen: async (): Promise<number> => {
      await app.listen({ host: '127.0.0.1', port: 0 });
      return (app.server.address() as AddressInfo).port;
    },
  };
}
