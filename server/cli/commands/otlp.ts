import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Run } from '../../../shared/model/run.ts';
import { checkQuery } from '../../../shared/query/compile.ts';
import { formatCount, listOf, plural } from '../../../shared/text/format.ts';
import { Forwarder } from '../../exports/otlp.ts';
import { Outbox } from '../../exports/otlp-outbox.ts';
import { selectRuns } from '../../queries/select.ts';
import type { Workspace } from '../../store/store.ts';
import { openWorkspace } from '../../store/store.ts';
import { indexed, noEvidenceIn, requireEvidence } from '../open.ts';
import { showProgress, tell } from '../terminal.ts';

export async function otlp(
  paths: string[],
  options: { endpoint: string; query: string; follow?: boolean },
): Promise<void> {
  checkQuery(options.query);
  const workspace = openWorkspace(paths);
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
  if (delivery.cause !== null) throw new Refusal('absent', describeFailure(delivery.undelivered, delivery.cause));
}

async function keepSending(workspace: Workspace, query: string, forwarder: Forwarder): Promise<void> {
  const { matchingChanges } = await import('../changes.ts');
  for (const project of workspace.projects) if (!project.found) tell(`${noEvidenceIn(project)} Waiting for it.`);
  const outbox = new Outbox();
  let cause: string | null = null;
  const stop = (): never => {
    const { delivered, undelivered } = outbox;
    tell(`Delivered ${plural(delivered, 'run')}.`);
    if (undelivered.length > 0) tell(describeFailure(undelivered, cause ?? 'it was stopped first'));
    process.exit(undelivered.length > 0 ? 1 : 0);
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);

  let isRetrying = false;
  for await (const changed of matchingChanges(workspace, query)) {
    outbox.add(changed, Date.now());
    const due = outbox.due(Date.now());
    if (due.length === 0) continue;
    const delivery = await forwarder.send(due);
    outbox.settle(due, delivery, Date.now());
    if (delivery.cause !== null) {
      cause = delivery.cause;
      if (delivery.rejected > 0) tell(describeFailure(delivery.undelivered.slice(0, delivery.rejected), cause));
      else if (!isRetrying) tell(`${describeFailure(delivery.undelivered, cause)} Trying again until it answers.`);
    }
    isRetrying = delivery.cause !== null && delivery.rejected === 0;
  }
}

function describeFailure(undelivered: readonly Run[], cause: string): string {
  const ids = undelivered.map(({ id }) => id);
  return `Not delivered: ${plural(ids.length, 'run')} (${listOf(ids, 3)}), because ${cause}.`;
}
