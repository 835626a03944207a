import { parseArgs } from 'node:util';
import { installAndBuild } from './checkout.js';

installAndBuild();

// npm runs scripts in the checkout, but a PATH is meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const takesValue = /** @type {const} */ ({ type: 'string' });
const { positionals } = parseArgs({
  strict: false,
  options: { port: takesValue, host: takesValue, 'allow-host': takesValue },
});
if (positionals.length === 0) process.argv.push('--demo');
await import(new URL('../dist/server/main.js', import.meta.url).href);
