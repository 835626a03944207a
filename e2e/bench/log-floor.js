// The floor for facts: read every log under a root, and split it into lines.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const [root = ''] = process.argv.slice(2);
const folder = join(root, 'stata-mcp-log');
let lines = 0;
for (const name of readdirSync(folder)) lines += readFileSync(join(folder, name), 'utf8').split('\n').length;
console.log(lines);
