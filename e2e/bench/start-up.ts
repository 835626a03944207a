import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_MAIN } from '../support/served.ts';
import { launch } from './launch.ts';
import { median, ms, report, timeProcess } from './measure.ts';

const FLOOR = join(import.meta.dirname, 'floor.js');

/** The commands take turns, so that a busy moment on the machine falls on all of them alike. Returns the floor. */
export async function measureStartUp(project: string, rounds: number): Promise<number> {
  const logs = join(project, '.statamcp', 'stata-mcp-log');
  const verify = (): number => timeProcess(process.execPath, [BUILT_MAIN, 'verify', project]);
  const taken: Record<'floor' | 'answered' | 'ready' | 'verify' | 'verifyWithLogs', number>[] = [];
  for (let round = 0; round < rounds; round++) {
    const floor = timeProcess(process.execPath, [FLOOR, join(project, '.statamcp')]);
    const { answeredAfter: answered, readyAfter: ready, stop } = await launch(project);
    await stop();
    const verifyWithLogs = verify();
    renameSync(logs, `${logs}.aside`);
    taken.push({ floor, answered, ready, verifyWithLogs, verify: verify() });
    renameSync(`${logs}.aside`, logs);
  }
  const typical = (what: keyof (typeof taken)[number]): number => median(taken.map((round) => round[what]));
  const floor = typical('floor');
  report('The floor: read and parse every JSONL line', ms(floor));
  report('Start to first answer', ms(typical('answered')));
  report('Start to `ready`', ms(typical('ready')), timesFloor(typical('ready'), floor));
  report('`verify`, with the logs deleted', ms(typical('verify')), timesFloor(typical('verify'), floor));
  report(
    '`verify`, reading every log too',
    ms(typical('verifyWithLogs')),
    timesFloor(typical('verifyWithLogs'), floor),
  );
  return floor;
}

export function timesFloor(time: number, floor: number): string {
  return `${(time / floor).toFixed(1)} × the floor`;
}
