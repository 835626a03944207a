// redirect.js STDOUT STDERR ARG...: runs Node with its output in two files. Node under Wine can use neither a Unix pipe
// nor, fully, a file that Unix opened, so the files are opened here, on the Windows side.
import { spawnSync } from 'node:child_process';
import { openSync } from 'node:fs';

const [stdout = '', stderr = '', ...args] = process.argv.slice(2);
const { status } = spawnSync(process.execPath, args, {
  stdio: ['ignore', openSync(stdout, 'a'), openSync(stderr, 'a')],
});
process.exitCode = status ?? 1;
