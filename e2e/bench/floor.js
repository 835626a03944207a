// The floor: read every JSONL line under a root, and parse it. Plain JavaScript, so that nothing else is timed.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';

const NEWLINE = 10;

const [root = ''] = process.argv.slice(2);
const chunk = Buffer.allocUnsafe(1024 * 1024);
for (const folder of ['audit', 'debug', 'snapshot']) {
  for (const name of readdirSync(join(root, folder)).filter((entry) => entry.includes('.jsonl'))) {
    const file = openSync(join(root, folder, name), 'r');
    for (let position = 0, start = 1; start > 0; position += start) {
      const filled = chunk.subarray(0, readSync(file, chunk, 0, chunk.length, position));
      start = 0;
      for (let end = filled.indexOf(NEWLINE); end >= 0; end = filled.indexOf(NEWLINE, start)) {
        JSON.parse(filled.toString('utf8', start, end));
        start = end + 1;
      }
    }
    closeSync(file);
  }
}
