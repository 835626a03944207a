import { createServer } from 'vite';
import { startDemo } from '../server/demo/demo.ts';
import { buildApp } from '../server/http/app.ts';
import { openWorkspace } from '../server/store/store.ts';

const demo = await startDemo();
process.once('exit', demo.stop).once('SIGINT', () => process.exit(0));

const workspace = openWorkspace(demo.paths);
workspace.follow(console.error);
const app = await buildApp(workspace, { token: null, allowedHosts: [], onError: console.error });
const api = await app.listen({ host: '127.0.0.1', port: 0 });
await workspace.readLogs();

const vite = await createServer({ server: { proxy: { '^/api/': api } } });
await vite.listen();
vite.printUrls();
