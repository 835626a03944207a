import { Refusal } from '../../../shared/refusal.ts';
import type { Run } from '../../../shared/runs/run.ts';
import { formatCount, listOf, plural } from '../../../shared/text/format.ts';
import { SECOND } from '../../../shared/time.ts';
import { type Delivery, Forwarder } from '../../exports/otlp.ts';
import { Workspace } from '../../index/workspace.ts';
import { checkQuery, selectRuns } from '../../views/select.ts';
import { indexed, requireEvidence } from '../open.ts';
import { showProgress, tell } from '../terminal.ts';

/** A run's root span is written just after its ending. Sent any sooner, it would be replaced by a made-up one. */
const SETTLING_MS = SECOND;
const RETRY_MS = 5 * SECOND;

export async function otlp(
  paths: string[],
  options: { endpoint: string; query: string; follow?: boolean },
): Promise<void> {
  checkQuery(options.query);
  const workspace = new Workspace(paths);
  const forwarder = new Forwarder(workspace, options.endpoint);
  await (options.follow ? indexed(workspace) : requireEvidence(workspace));
  await (options.follow ? keepSending : sendOnce)(workspace, options.query, forwarder);
}

async function sendOnce(workspace: Workspace, query: string, forwarder: Forwarder): Promise<void> {
  const matches = await selectRuns(workspace, query);
  const over = matches.filter((run) => run.status !== 'running');
  const delivery = await forwarder.send(over, (sent) =>
    showProgress(`Sent ${formatCount(sent)} of ${plural(over.length, 'run')}`),
  );
  await forwarder.close();
  tell(`Delivered ${plural(delivery.delivered, 'run')}.`);
  if (over.length < matches.length)
    tell(`Left ${plural(matches.length - over.length, 'call')} still running. --follow waits for them.`);
  if (delivery.cause !== null) throw new Refusal('absent', describeFailure(delivery));
}

/** Each run is sent once, when it is over. What cannot be delivered is kept and tried again. */
async function keepSending(workspace: Workspace, query: string, forwarder: Forwarder): Promise<void> {
  const { matchingChanges } = await import('../changes.ts');
  const sent = new Set<string>();
  const waiting = new Map<string, { run: Run; due: number }>();
  const keyOf = (run: Run): string => `${run.project} ${run.id}`;
  let failure: Delivery | null = null;
  const stop = (): never => {
    tell(`Delivered ${plural(sent.size, 'run')}.`);
    const undelivered = [...waiting.values()].map(({ run }) => run);
    if (undelivered.length > 0)
      tell(describeFailure({ delivered: 0, undelivered, cause: failure?.cause ?? 'it was stopped first' }));
    process.exit(undelivered.length > 0 ? 1 : 0);
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);

  for await (const changed of matchingChanges(workspace, query)) {
    const now = Date.now();
    for (const run of changed) {
      if (run.status === 'running') waiting.delete(keyOf(run));
      else if (!sent.has(keyOf(run)))
        waiting.set(keyOf(run), { run, due: Math.min(now, run.startedAt + (run.durationMs ?? 0)) + SETTLING_MS });
    }
    const due = [...waiting.values()].filter((entry) => entry.due <= now);
    if (due.length === 0) continue;
    const delivery = await forwarder.send(due.map(({ run }) => run));
    for (const { run } of due.slice(0, delivery.delivered)) {
      waiting.delete(keyOf(run));
      sent.add(keyOf(run));
    }
    for (const entry of due.slice(delivery.delivered)) entry.due = Date.now() + RETRY_MS;
    if (delivery.cause !== null && failure === null)
      tell(`${describeFailure(delivery)} Trying again until it answers.`);
    failure = delivery.cause === null ? null : delivery;
  }
}

function describeFailure({ undelivered, cause }: Delivery): string {
  return `Not delivered: ${plural(undelivered.length, 'run')} (${listOf(
    undelivered.map(({ id }) => id),
    3,
  )}), because ${cause}.`;
}
