import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BUILT_MAIN } from '../support/served.ts';
import { ms, report, timed, timeProcess, type UsageProbe } from './measure.ts';
import { timesFloor } from './start-up.ts';

interface Setting {
  readonly project: string;
  readonly runId: string;
  /** A query that selects few enough runs for a report. */
  readonly latest: string;
  readonly outputFolder: string;
  readonly floor: number;
  readonly probe: UsageProbe;
}

export function measureCommands({ project, runId, latest, outputFolder, floor, probe }: Setting): void {
  const output = (name: string): string[] => ['--output', join(outputFolder, name), '--force'];
  const commands = {
    '`runs`, blocked ones': ['runs', project, '--query', 'status:blocked'],
    '`show`': ['show', runId, project],
    '`runs --csv`, all': ['runs', project, '--csv'],
    '`seal`': ['seal', project, ...output('seal.json')],
    '`report`, 1,000 runs': ['report', project, '--query', latest, ...output('report.html')],
    '`bundle`, all': ['bundle', project, ...output('bundle.zip')],
  };
  for (const [name, args] of Object.entries(commands)) {
    const time = timeProcess(process.execPath, [BUILT_MAIN, ...args], probe.env);
    report(name, `${ms(time)}, ${probe.read().peakMB.toFixed(0)} MB`, timesFloor(time, floor));
  }
}

/** The receiver runs in this process, so the command must not block it. */
export async function measureOtlp({ project, floor, probe }: Setting): Promise<void> {
  const receiver = createServer((request, response) => request.resume().on('end', () => response.end()));
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`;
  const env = { ...process.env, ...probe.env };
  const time = await timed(() =>
    promisify(execFile)(process.execPath, [BUILT_MAIN, 'otlp', project, '--endpoint', endpoint], { env }),
  );
  receiver.close();
  report(
    '`otlp`, all, to a receiver that discards',
    `${ms(time)}, ${probe.read().peakMB.toFixed(0)} MB`,
    timesFloor(time, floor),
  );
}
