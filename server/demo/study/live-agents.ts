import { Random } from '../random.ts';
import type { Call } from '../writer/calls.ts';
import type { LiveCall } from '../writer/live-call.ts';
import { ProjectWriter } from '../writer/project-writer.ts';
import type { Client } from '../writer/server.ts';
import { BOOTSTRAP } from './analysis-scripts.ts';
import { MINUTE } from './calendar.ts';
import { anyEpisode, success } from './episodes.ts';
import { REGIONS, TURNOVER } from './follow-up-scripts.ts';
import { EDITOR_AGENT, TERMINAL_AGENT } from './history.ts';
import { draftOf } from './script.ts';

/** Makes one call after another as the clock advances. */
class Agent {
  readonly #writer: ProjectWriter;
  readonly #calls: Iterator<Call, never>;
  readonly #pauseMs: number;
  #current: LiveCall;

  constructor(writer: ProjectWriter, calls: Iterator<Call, never>, pauseMs: number) {
    this.#writer = writer;
    this.#calls = calls;
    this.#pauseMs = pauseMs;
    this.#current = this.#begin(writer.time + 10);
  }

  advanceTo(now: number): void {
    this.#current.advanceTo(now);
    if (this.#current.ended && now >= this.#current.time + this.#pauseMs) this.#current = this.#begin(now);
  }

  #begin(at: number): LiveCall {
    return this.#writer.begin({ ...this.#calls.next().value, at });
  }
}

/** Starts a long bootstrap and a stream of everyday calls. The function returned brings both up to a time. */
export function startAgents(projectDir: string, now: number): (time: number) => void {
  // This process plays the servers, and a call that began before it did would be taken for a dead server's.
  const at = Math.min(now - 1000, performance.timeOrigin);
  const start = (client: Client, calls: Iterator<Call, never>, pauseMs: number): Agent => {
    const writer = new ProjectWriter(projectDir, { seed: client.name });
    writer.connect({ client, at });
    return new Agent(writer, calls, pauseMs);
  };
  const agents = [start(EDITOR_AGENT, bootstraps(), 0), start(TERMINAL_AGENT, everydayCalls(new Random('live')), 8000)];
  return (time: number): void => {
    for (const agent of agents) agent.advanceTo(time);
  };
}

function* bootstraps(): Generator<Call, never> {
  const { file, code } = draftOf(BOOTSTRAP, 1);
  for (let round = 1; ; round++) {
    yield { kind: 'ok', file, code, logName: `bootstrap_${round}`, timeoutSeconds: 1800, durationMs: 18 * MINUTE };
  }
}

/** Nothing reads what these write, so the state in which the last session left the project stays as it is. */
function* everydayCalls(random: Random): Generator<Call, never> {
  const drafts = [REGIONS, TURNOVER].map((script) => draftOf(script, 1));
  yield success(draftOf(REGIONS, 1), random);
  while (true) yield* anyEpisode(random.pick(drafts), random, 0.2);
}
