import { asText, type JsonObject, limitDepth } from '../../base/json.ts';
import type { Format } from '../../model/format.ts';
import { type RunLine, recordsOfKind } from '../../model/run-records.ts';
import type { CallKind } from '../../model/vocabulary.ts';
import { LAYOUT, STREAMS } from './layout.ts';
import { defaultPath, isProject, locate } from './locate.ts';
import { notesOn } from './notes.ts';
import { outcomeOf } from './outcome.ts';
import { outcomeReasons } from './reasons.ts';
import { checkRun } from './run-checks.ts';
import { openingSentence } from './sentence.ts';
import { DEFAULT_ROOT_NAME } from './settings.ts';
import { roleOf } from './steps.ts';

const KINDS = new Map<string, CallKind>([
  ['stata_do', 'do_file'],
  ['get_data_info', 'data_file'],
  ['read_log', 'log'],
]);

export const statamcp: Format = {
  name: 'statamcp',
  producer: 'MCP-for-Stata',
  recordedBy: 'server',
  usualRoot: DEFAULT_ROOT_NAME,
  attachments: LAYOUT,
  locate,
  holdsEvidence: isProject,
  defaultPath,
  streams: () => STREAMS,
  kindOf: (tool) => KINDS.get(tool) ?? 'other',
  roleOf,
  outcomeOf,
  checkRun,
  sentence: openingSentence,
  reasons: outcomeReasons,
  notes: notesOn,
  recorded,
};

function recorded(lines: readonly RunLine[]): JsonObject {
  const start = recordsOfKind(lines, 'start')[0]?.record.fields;
  const end = recordsOfKind(lines, 'end')[0]?.record.fields;
  return {
    interface: asText(start?.interface),
    protocol_version: asText(start?.protocol_version),
    request_id: asText(start?.request_id),
    input: limitDepth(start?.input ?? null),
    output: limitDepth(end?.output ?? null),
    error: limitDepth(end?.error ?? null),
    artifacts: limitDepth(end?.artifacts ?? null),
  };
}
