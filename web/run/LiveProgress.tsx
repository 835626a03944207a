import './LiveProgress.css';
import type { ReactNode } from 'react';
import type { RunningCall } from '../../shared/api/stata.ts';
import { SECOND } from '../../shared/base/time.ts';
import { elapsed } from '../../shared/labels/durations.ts';
import { stepLabel } from '../../shared/labels/steps.ts';
import { say } from '../ui/say.ts';
import { asCode, Text } from '../ui/Text.tsx';
import { useNow } from '../ui/Time.tsx';

/** What a running call is doing, and the signs by which to judge whether it is stuck. */
export function LiveProgress({ call }: { call: RunningCall }): ReactNode {
  const { log } = call;
  return (
    <div className="live-progress">
      <p className="row">
        <span className="clipped">
          <CurrentStep call={call} />
        </span>
        <CodeLine call={call} />
      </p>
      <pre className="muted">
        {log?.last_lines.map(({ offset, text }) => (
          <span key={offset} className="clipped">
            {asCode(text)}
          </span>
        )) ?? say(call.kind === 'do_file' ? 'pane.live.no_log' : 'pane.live.logless_tool')}
      </pre>
      <div className="row muted small">
        <Silence call={call} />
        <TimeLimit call={call} />
      </div>
    </div>
  );
}

export function CurrentStep({ call: { log, open_step, queued } }: { call: RunningCall }): ReactNode {
  if (queued) return say('pane.live.queued');
  if (log?.do_file_ended) return say('pane.live.ended');
  const step = open_step === null ? say('pane.live.no_step') : say(stepLabel(open_step));
  return log?.command ? (
    <>
      <Text>{say('common.label', { text: step })}</Text>
      <code>
        <Text>{log.command}</Text>
      </code>
    </>
  ) : (
    <Text>{step}</Text>
  );
}

export function CodeLine({ call: { log } }: { call: RunningCall }): ReactNode {
  if (log?.code_line == null || log.code_line_count === null || log.do_file_ended) return null;
  return (
    <span className="code-line pushed figure muted">
      {say('runningNow.line', { line: log.code_line, count: log.code_line_count })}
    </span>
  );
}

export function Silence({ call: { log } }: { call: RunningCall }): ReactNode {
  const now = useNow();
  if (log === null) return null;
  const time = elapsed(now - Date.parse(log.last_output_at));
  return <span className="clipped">{say('pane.live.silence', { time })}</span>;
}

function TimeLimit({ call }: { call: RunningCall }): ReactNode {
  const now = useNow();
  const { timeout_seconds } = call;
  const since = call.launched_at ?? call.started_at;
  if (call.queued && timeout_seconds !== null)
    return <span className="time-limit pushed figure">{say('pane.live.limit_waits')}</span>;
  if (since === null || timeout_seconds === null)
    return <span className="time-limit pushed figure">{say('pane.live.no_limit')}</span>;
  const [used, limit] = [now - Date.parse(since), timeout_seconds * SECOND];
  return (
    <span className="time-limit row pushed figure" data-tone={used > 0.8 * limit ? 'unclear' : 'running'}>
      <span className="track">
        <i style={{ width: `${Math.min(100, (100 * used) / limit)}%` }} />
      </span>
      {used > limit
        ? say('pane.live.past_limit', { limit: elapsed(limit) })
        : say('pane.live.used', { used: elapsed(used), limit: elapsed(limit) })}
    </span>
  );
}
