import { setTimeout as sleep } from 'node:timers/promises';
import type { Bench } from './bench.ts';
import type { Launched } from './launch.ts';
import { mb, median, samples, timed } from './measure.ts';

const IDLE_MS = 3000;
const IDLE_SPELLS = 3;
/** Windows has no signal by which to ask a running process. */
const CAN_ASK = process.platform !== 'win32';

export async function measureMemory(bench: Bench, server: Launched, when: string): Promise<void> {
  if (CAN_ASK) bench.report(`Peak memory, ${when}`, mb((await bench.probe.ask(server.process)).peakBytes));
}

/** The garbage collector tidies up once after the last request, so this takes the median of several spells. */
export async function measureIdle(bench: Bench, server: Launched, row = 'Idle'): Promise<void> {
  if (!CAN_ASK) return;
  const { probe } = bench;
  const shares = await samples(IDLE_SPELLS, async () => {
    const before = await probe.ask(server.process);
    const spell = await timed(() => sleep(IDLE_MS).then(() => probe.ask(server.process)));
    return (100 * (probe.read().cpuMs - before.cpuMs)) / spell;
  });
  bench.report(row, `${median(shares).toFixed(1)}% of a core`);
}
