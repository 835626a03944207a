import { join } from 'node:path';
import { BUILT_MAIN } from '../support/served.ts';
import { launch } from './launch.ts';
import { median, ms, report, timeProcess } from './measure.ts';

const FLOOR = join(import.meta.dirname, 'floor.js');

/** The three take turns, so that a busy moment on the machine falls on all of them alike. Returns the floor. */
export async function measureStartUp(project: string, rounds: number): Promise<number> {
  const taken: Record<'floor' | 'answered' | 'ready' | 'verify', number[]> = {
    floor: [],
    answered: [],
    ready: [],
    verify: [],
  };
  for (let round = 0; round < rounds; round++) {
    taken.floor.push(timeProcess(process.execPath, [FLOOR, join(project, '.statamcp')]));
    const { answeredAfter, readyAfter, stop } = await launch(project);
    await stop();
    taken.answered.push(answeredAfter);
    taken.ready.push(readyAfter);
    taken.verify.push(timeProcess(process.execPath, [BUILT_MAIN, 'verify', project]));
  }
  const floor = median(taken.floor);
  report('The floor: read and parse every line', ms(floor));
  report('Start to first answer', ms(median(taken.answered)));
  report('Start to `ready`', ms(median(taken.ready)), timesFloor(median(taken.ready), floor));
  report('`verify`', ms(median(taken.verify)), timesFloor(median(taken.verify), floor));
  return floor;
}

export function timesFloor(time: number, floor: number): string {
  return `${(time / floor).toFixed(1)} × the floor`;
}
