import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Edit, RunSummary } from '../../../shared/api/runs.ts';
import { changedLines, type DiffLine } from '../../../shared/compare/text.ts';
import { squeeze, truncate } from '../../../shared/text/format.ts';
import type { Project } from '../../store/store.ts';
import { codeOf } from '../code.ts';

/** A pair that takes longer is left to the browser, which compares only the one that is looked at. */
const AT_MOST_MS = 100;
const LONGEST_CODE = 500_000;
const SHOWN_LENGTH = 120;
/** How much of a line is kept before its first changed word. */
const LEAD_LENGTH = 24;

const known = new LRUCache<string, { edit: Edit | null }>({ max: 2000 });

/** For each attempt, how its code differs from that of the attempt before. Null where it does not, or cannot be told. */
export async function editsOf(project: Project, attempts: readonly RunSummary[]): Promise<(Edit | null)[]> {
  const edits: (Edit | null)[] = [];
  for (const [index, attempt] of attempts.entries()) {
    const previous = attempts[index - 1];
    edits.push(previous ? await editOf(project, previous, attempt) : null);
  }
  return edits;
}

/** The same for any two runs. The lines of the commands in `besides` are passed over. */
export async function editOf(
  project: Project,
  earlier: RunSummary,
  later: RunSummary,
  besides: readonly string[] = [],
): Promise<Edit | null> {
  const textOf = ({ run_id }: RunSummary): string | null => {
    const run = project.run(run_id);
    const view = run && codeOf(project, run, { copy: 'matching' }).view;
    return view?.exact ? view.text : null;
  };
  const key = `${earlier.sha256} ${later.sha256} ${project.encoding} ${besides}`;
  if (earlier.sha256 !== later.sha256 && !known.has(key)) {
    const [before, after] = [textOf(earlier), textOf(later)];
    if (before !== null && after !== null) known.set(key, { edit: editBetween(before, after, besides) });
    await setImmediate();
  }
  return known.get(key)?.edit ?? null;
}

function editBetween(before: string, after: string, besides: readonly string[]): Edit | null {
  if (before.length + after.length > LONGEST_CODE) return null;
  const lines =
    changedLines(before, after, AT_MOST_MS)
      ?.flat()
      .filter((line) => line.sign !== ' ' && !isPartOf(besides, line)) ?? [];
  const telling = lines.toSorted((a, b) => rank(b) - rank(a))[0];
  if (!telling) return null;
  const added = lines.filter(({ sign }) => sign === '+').length;
  return { added, removed: lines.length - added, line: { is_added: telling.sign === '+', pieces: shortened(telling) } };
}

function isPartOf(commands: readonly string[], { pieces }: DiffLine): boolean {
  const line = squeeze(
    pieces
      .map(([text]) => text)
      .join('')
      .replace(/\s\/\/.*/, ''),
  );
  return commands.some((command) => squeeze(command).includes(line));
}

/** A command says more than a comment, a marked word more than a whole line, and new code more than old. */
function rank({ sign, pieces }: DiffLine): number {
  const isCommand = /^\s*[^\s*/]/.test(pieces.map(([text]) => text).join(''));
  const isOnlyTrimmed = pieces.length > 1 && !pieces.some(([, isChanged]) => isChanged);
  return 4 * Number(isCommand) + 2 * Number(!isOnlyTrimmed) + Number(sign === '+');
}

function shortened({ pieces }: DiffLine): Edit['line']['pieces'] {
  const isWhole = pieces.length === 1;
  let room = SHOWN_LENGTH;
  return pieces.flatMap(([text, isChanged], index) => {
    if (room <= 1) return [];
    const own = index === 0 ? text.trimStart() : text;
    const isLongLead = index === 0 && !isWhole && !isChanged && own.length > LEAD_LENGTH;
    const kept = truncate(
      isLongLead
        ? `…${[...own]
            .slice(-LEAD_LENGTH)
            .join('')
            .replace(/^\S+(?= )/, '')}`
        : own,
      room,
    );
    room -= kept.length;
    return [[kept, isChanged || isWhole]];
  });
}
