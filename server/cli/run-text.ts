import type { DecisionView, RunView } from '../../shared/api/run-view.ts';
import { duration } from '../../shared/labels/durations.ts';
import { riskLabel, stageLabel } from '../../shared/labels/security.ts';
import { english } from '../../shared/messages/english.ts';
import { formatPlace, formatTime, truncate, zoneName } from '../../shared/text/format.ts';
import { visible } from '../../shared/text/visible.ts';
import { lastEvidence, waterfallRows } from '../../shared/waterfall/rows.ts';
import { trueScale } from '../../shared/waterfall/scale.ts';
import { type TextCell, TextTable } from './table.ts';
import { RESULT_STYLES, styled } from './terminal.ts';
import { type TextRows, type TextSection, workSections } from './work-text.ts';

const BAR_WIDTH = 36;
const DEEPEST_INDENT = 12;

/** A run as `show` prints it for a person. */
export function runText(view: RunView): string {
  const opening = [
    styled('bold', styled(RESULT_STYLES[view.result], visible(view.sentence))),
    ...view.reasons.map(visible),
  ];
  const sections: TextSection[] = [
    ...workSections(view),
    ['Run', facts(view)],
    ...view.decisions.map((decision): TextSection => ['Security decision', decisionRows(decision)]),
    [
      'Lifecycle',
      view.lifecycle.map((moment) => [
        offset(moment.offset_ms),
        moment.title,
        { text: formatPlace(moment), style: 'dim' },
      ]),
    ],
    ['Waterfall', view.spans.length > 1 ? waterfall(view) : []],
    [
      'About its records',
      view.limitations.map((found) => [found.severity, [found.message, formatPlace(found)].join(' ')]),
    ],
  ];
  const filled = sections.filter(([, rows]) => rows.length > 0);
  return `${opening.join('\n')}\n${filled.map(([title, rows]) => `\n${styled('bold', visible(title))}\n${new TextTable().format(rows, '  ')}`).join('')}`;
}

function labelled(pairs: Record<string, string | null | undefined | false>): TextRows {
  return Object.entries(pairs).flatMap(([label, value]) =>
    value ? [[{ text: label, style: 'dim' as const }, truncate(value, 2000)]] : [],
  );
}

function facts(view: RunView): TextRows {
  const { client, started_at: started, stop, log } = view;
  const vtCodeFields = Object.entries(view.vtcode ?? {}).map(([key, value]) => [
    key,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  return labelled({
    id: view.run_id,
    project: view.project,
    tool: view.tool,
    status: view.status,
    outcome: view.outcome,
    started: started && `${formatTime(started)} ${zoneName(started)}`,
    took: view.duration_ms !== null && english(duration(view.duration_ms)),
    client: client && `${client.name} ${client.version ?? ''} (self-reported)`,
    arguments: !view.vtcode && view.input !== null && JSON.stringify(view.input),
    error: view.error_message,
    'stopped at': stop?.command,
    code: view.sha256 && `sha256 ${view.sha256}`,
    log: log?.name && `${log.name}.log`,
    ...Object.fromEntries(vtCodeFields),
  });
}

function decisionRows(decision: DecisionView): TextRows {
  return [
    ...labelled({
      standing: `${english(`effect.${decision.standing}`)}; its links ${decision.links_agree ? 'agree' : 'do not agree'}`,
      risk: `${english(riskLabel(decision.risk_type))}, at the stage "${english(stageLabel(decision.stage))}"`,
      meaning: decision.meaning,
      setting: decision.setting,
      record: formatPlace(decision),
    }),
    ...decision.findings.map(({ line, meaning }) => [line === null ? 'finding' : `line ${line}`, meaning]),
  ];
}

function offset(ms: number | null): TextCell {
  return { text: ms === null ? '' : `+${english(duration(Math.max(0, ms)))}`, alignRight: true };
}

function waterfall({ spans, status, started_at: started }: RunView): TextRows {
  const rows = waterfallRows(
    spans,
    status === 'running' && started ? Date.now() - Date.parse(started) : lastEvidence(spans),
  );
  const { place } = trueScale(rows);
  return rows.map(({ span, depth, start, end }) => {
    const first = Math.min(BAR_WIDTH - 1, Math.floor(place(start) * BAR_WIDTH));
    const cells = Math.min(BAR_WIDTH - first, Math.round((place(end) - place(start)) * BAR_WIDTH));
    const bar = ' '.repeat(first) + (cells < 1 ? '▏' : (span.duration_ms === null ? '░' : '█').repeat(cells));
    return [
      '  '.repeat(Math.min(depth, DEEPEST_INDENT)) + span.name,
      { text: bar.padEnd(BAR_WIDTH), style: span.failed ? 'red' : 'blue' },
      { text: span.duration_ms === null ? 'open' : english(duration(span.duration_ms)), alignRight: true },
      span.failed ? `failed ${span.error_type ?? ''}` : null,
    ];
  });
}
