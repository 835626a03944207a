import { NONE } from '../../base/collections.ts';
import { asBoundedObject, type JsonObject, limitDepth } from '../../base/json.ts';
import { rotationsAmong } from '../../base/rotation.ts';
import { message } from '../../messages/message.ts';
import type { Format, Location, Machine } from '../../model/format.ts';
import { type RunLine, recordsOfKind } from '../../model/run-records.ts';
import { checkCall, readCall } from './rows.ts';
import { describeCall } from './sentence.ts';

const NAME_IN_BUNDLE = 'vtcode-audit.jsonl';

export const vtcode: Format = {
  name: 'vtcode',
  producer: 'VT Code',
  recordedBy: 'agent',
  attachments: null,
  locate,
  streams: ({ file }) => [
    {
      name: 'vtcode',
      folder: '.',
      isDurable: false,
      holdsRuns: true,
      recordKey: 'timestamp_unix_ms',
      filesAmong: (names) => rotationsAmong(names, file ?? ''),
      read: readCall,
      check: checkCall,
    },
  ],
  nameInBundle: (name, { file }) => NAME_IN_BUNDLE + name.slice(file?.length),
  kindOf: () => 'other',
  outcomeOf: () => null,
  checkRun: () => NONE,
  sentence: describeCall,
  reasons: () => [],
  notes: () => [{ code: 'start_inferred', message: message('note.start_inferred') }],
  recorded,
};

function locate(given: string, machine: Machine): Omit<Location, 'format'> | null {
  const path = auditFile(given, machine);
  if (path === null) return null;
  const [root, file] = [machine.resolve(path, '..'), machine.nameOf(path)];
  const isBundle = file === NAME_IN_BUNDLE && machine.isBundle(root);
  const stem = file.replace(/\.jsonl.*$/, '');
  const suggestedName = isBundle ? machine.nameOf(root) : stem === 'tools' || stem === '' ? 'vtcode' : stem;
  return { suggestedName, root, file, projectFolder: null, isBundle };
}

/** A file that is absent, empty or damaged is told by its name. */
function auditFile(path: string, machine: Machine): string | null {
  const kind = machine.kindOf(path);
  if (kind === null) return path.endsWith('.jsonl') ? path : null;
  if (kind === 'folder') {
    const isBundle = machine.isBundle(path) && rotationsAmong(machine.list(path) ?? [], NAME_IN_BUNDLE).length > 0;
    return isBundle ? machine.resolve(path, NAME_IN_BUNDLE) : null;
  }
  const file = machine.realPath(path);
  const head = machine.head(file);
  if (!head || head.includes('timestamp_unix_ms')) return file;
  return machine.nameOf(file).includes('.jsonl') && !head.includes('"schema_version"') ? file : null;
}

function recorded(lines: readonly RunLine[]): JsonObject {
  const row = recordsOfKind(lines, 'call')[0]?.record.fields;
  return { input: limitDepth(row?.arguments_redacted ?? null), vtcode: asBoundedObject(row) };
}
