// The floor: read every JSONL line under a root, and parse it. Plain JavaScript, so that nothing else is timed.
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { join } from 'node:path';

const [root = ''] = process.argv.slice(2);
const chunk = Buffer.allocUnsafe(1024 * 1024);
for (const folder of ['audit', 'debug', 'snapshot']) {
  for (const name of readdirSync(join(root, folder)).filter((entry) => entry.includes('.jsonl'))) {
    const file = openSync(join(root, folder, name), 'r');
    for (let position = 0, length = 1; length > 0; position += length) {
      const filled = readSync(file, chunk, 0, chunk.length, position);
      length = chunk.subarray(0, filled).lastIndexOf('\n') + 1;
      for (const line of chunk.toString('utf8', 0, length).split('\n')) if (line !== '') JSON.parse(line);
    }
    closeSync(file);
  }
}
