import { execFileSync } from 'node:child_process';
import { readFileSync, statfsSync } from 'node:fs';
import { uptime } from 'node:os';
import { DAY, HOUR, MINUTE, SECOND } from '../../shared/base/time.ts';

/** A process that is alive. Not every system says when another user's began. */
export interface LiveProcess {
  readonly startedAt: number | null;
}

/** Linux counts a process's start in hundredths of a second since boot, on every architecture that Node runs on. */
const TICK = SECOND / 100;
const ASK_TIMEOUT = 5 * SECOND;
/** Where the answer takes a subprocess, it is kept this long while the id stays in use. Windows has no zombies. */
const ANSWER_LASTS = process.platform === 'win32' ? HOUR : 2 * SECOND;
/** The `statfs` types of NFS, SMB (three), AFS (two), Lustre, GPFS, BeeGFS, Ceph, PanFS, 9P and FUSE. */
const SHARED_FILE_SYSTEMS = new Set([
  0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x5346414f, 0x6b414653, 0x0bd00bd0, 0x47504653, 0x19830326, 0x00c36400,
  0xaad7aaea, 0x01021997, 0x65735546,
]);

const answers = new Map<number, { until: number; found: LiveProcess | null }>();

/** Null when no process has the id, or when it has exited and its parent has not yet reaped it. */
export function liveProcess(id: number): LiveProcess | null {
  if (!isInUse(id)) {
    answers.delete(id);
    return null;
  }
  const known = answers.get(id);
  if (known && performance.now() < known.until) return known.found;
  const found = describe(id);
  if (process.platform !== 'linux') answers.set(id, { until: performance.now() + ANSWER_LASTS, found });
  return found;
}

/** Whether other machines may write to the folder under the same path, as on a cluster. */
export function isOnSharedDisk(folder: string): boolean {
  if (process.platform !== 'linux') return folder.startsWith('\\\\');
  try {
    return SHARED_FILE_SYSTEMS.has(statfsSync(folder).type);
  } catch {
    return false;
  }
}

function isInUse(id: number): boolean {
  try {
    // Signal 0 is not delivered: it only asks whether it could be.
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function describe(id: number): LiveProcess | null {
  try {
    if (process.platform === 'linux') return fromProcStat(readFileSync(`/proc/${id}/stat`, 'latin1'));
    if (process.platform !== 'win32') return fromPs(ask('ps', '-o', 'stat=', '-o', 'etime=', '-p', String(id)));
    const script = `(Get-Process -Id ${id}).StartTime.ToUniversalTime().ToString('o')`;
    return { startedAt: Date.parse(ask('powershell.exe', '-NoProfile', '-Command', script).trim()) || null };
  } catch {
    return { startedAt: null };
  }
}

function ask(program: string, ...args: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', timeout: ASK_TIMEOUT, windowsHide: true });
}

/** The program's name comes second, in brackets, and may itself hold spaces and brackets. */
function fromProcStat(stat: string): LiveProcess | null {
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  if (fields[0] === 'Z' || fields[0] === 'X') return null;
  return { startedAt: Date.now() - uptime() * SECOND + Number(fields[19]) * TICK };
}

/** A state, then an age as `[[days-]hours:]minutes:seconds`. */
export function fromPs(answer: string): LiveProcess | null {
  const [state = '', age] = answer.trim().split(/\s+/);
  if (state.startsWith('Z')) return null;
  if (age === undefined) return { startedAt: null };
  const [seconds = 0, minutes = 0, hours = 0, days = 0] = age.split(/[-:]/).map(Number).reverse();
  return { startedAt: Date.now() - days * DAY - hours * HOUR - minutes * MINUTE - seconds * SECOND };
}
