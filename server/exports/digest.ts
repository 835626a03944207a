import type { ProjectFile } from '../../shared/api/files.ts';
import { groupBy } from '../../shared/base/collections.ts';
import { headline } from '../../shared/labels/results.ts';
import { workPhrase } from '../../shared/labels/work.ts';
import { list, type Message, message, type PlainCode, shortened } from '../../shared/messages/message.ts';
import type { Say } from '../../shared/messages/wording.ts';
import { byTime } from '../../shared/model/order.ts';
import { isUnresolved } from '../../shared/model/outcome.ts';
import type { Run } from '../../shared/model/run.ts';
import { targetOf } from '../../shared/model/run.ts';
import { concernLabel } from '../../shared/project/concern-label.ts';
import { fileCoverageSentences } from '../../shared/project/coverage.ts';
import { toRunAgain } from '../../shared/project/shown-state.ts';
import { admits } from '../../shared/query/edit.ts';
import { formatTime, zoneName } from '../../shared/text/format.ts';
import { codeSpan } from '../../shared/text/markdown.ts';
import { concernsAmong, type FoundConcern, ofProblem } from '../queries/files/concerns.ts';
import { filesOf } from '../queries/files/files.ts';
import { selectRuns } from '../queries/select.ts';
import { summarize } from '../queries/summary.ts';
import type { Workspace } from '../store/store.ts';
import { withoutFreeText } from './exported-run.ts';
import { Mask } from './masking/mask.ts';

const MOST_ITEMS = 5;
const MOST_TO_RUN = 10;
const MOST_COMPARISONS = 500;

/**
 * About a screenful of Markdown, for a person or an agent. Whatever comes from the evidence loses its credentials and
 * stands in a code span, where it can add no heading, item or link.
 */
export async function digestOf(workspace: Workspace, query: string, say: Say): Promise<string> {
  await workspace.readLogs();
  const runs = await selectRuns(workspace, query);

  const projects = workspace.projects.filter(({ name }) => admits(query, 'project', name));
  const writer = new Writer(say, projects.length > 1);
  const { files, coverage } = await filesOf(workspace, writer.quoting, projects);
  const { overwritten, changed, unresolved, noticed, uncompared } = await concernsAmong(
    workspace,
    runs,
    MOST_COMPARISONS,
  );
  const doFiles = groupBy(runs, (run) => (run.kind === 'do_file' ? `${run.project}\n${run.source?.path}` : null));
  const latestFirst = [...doFiles.values()].sort((a, b) => byTime(b.at(-1) as Run, a.at(-1) as Run));
  // Whoever asks about one run wants its error, even if that is over.
  const putRight = runs.length === 1 && runs[0]?.putRightBy ? [ofProblem(runs[0])] : [];

  const blocks = [
    `# ${writer.quoting('digest.title', {
      projects: list(
        projects.map(({ name }) => name),
        'and',
        4,
      ),
    })}`,
    writer.opening(runs, query),
    writer.section('digest.ran', latestFirst, writer.attempts),
    writer.section('digest.unresolved', unresolved, writer.concern),
    writer.section('digest.putRight', putRight, writer.concern),
    writer.section('digest.changed', changed, writer.concern),
    writer.section('digest.overwritten', overwritten, writer.concern),
    writer.section('digest.noticed', noticed, writer.concern),
    writer.section('digest.again', toRunAgain(files), writer.step, MOST_TO_RUN),
    writer.paragraph([
      ...fileCoverageSentences(coverage),
      ...(uncompared > 0 ? [message('project.attention.uncompared', { count: uncompared })] : []),
      ...(say.language === 'en' ? [] : [message('common.translated')]),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** A bare number can say nothing, and reads better unquoted. */
function quote(text: string): string {
  return /^[−-]?\d[\d.,]*$/.test(text) ? text : codeSpan(text);
}

class Writer {
  readonly quoting: Say;
  readonly #say: Say;
  readonly #mask = new Mask();
  readonly #namesProjects: boolean;

  constructor(say: Say, namesProjects: boolean) {
    this.#say = say;
    this.#namesProjects = namesProjects;
    this.quoting = say.masked(this.#mask.text, quote);
  }

  paragraph(sentences: readonly Message[], say = this.quoting): string {
    return sentences.map((sentence) => say(sentence)).join(say.gap);
  }

  opening(runs: readonly Run[], query: string): string {
    const [first, last] = [runs.find((run) => run.startedAt > 0), runs.at(-1)];
    const time = ({ startedAt }: Run): string => `${formatTime(startedAt).slice(0, -3)} ${zoneName(startedAt)}`;
    const counts = {
      count: runs.length,
      unresolved: runs.filter(isUnresolved).length,
      putRight: runs.filter((run) => run.putRightBy !== null).length,
    };
    const sentences = [
      query.trim() !== '' && this.quoting('digest.query', { query }),
      runs.length === 0 ? this.#say('digest.none') : this.#say('digest.counts', counts),
      first && last && first !== last && this.#say('digest.period', { from: time(first), until: time(last) }),
      first && first === last && this.#say('digest.time', { time: time(first) }),
      this.#say('digest.quoted'),
    ];
    return sentences.filter(Boolean).join(this.#say.gap);
  }

  section<T>(title: PlainCode, items: readonly T[], line: (item: T) => string, most = MOST_ITEMS): string {
    if (items.length === 0) return '';
    const shown = items.length > most + 1 ? items.slice(0, most) : items;
    const rest = shown === items ? [] : [`- ${this.#say('digest.more', { count: items.length - most })}`];
    return [`## ${this.#say(title)}`, ...shown.map(line), ...rest].join('\n');
  }

  readonly attempts = (attempts: readonly Run[]): string => {
    const run = attempts.at(-1) as Run;
    const summary = summarize(run);
    const say = this.#about(run);
    const parts = { file: this.#fileOf(run), count: attempts.length, result: headline(summary) };
    const work = summary.work_brief && workPhrase(summary.work_brief);
    return `- ${work ? say('digest.attemptsWithWork', { ...parts, work }) : say('digest.attempts', parts)}`;
  };

  readonly concern = ({ kind, run, line, sentences, command }: FoundConcern): string => {
    const say = this.#about(run);
    const parts = { file: this.#fileOf(run), label: concernLabel({ kind, run: summarize(run) }) };
    const lead = line === null ? say('digest.concern', parts) : say('digest.concernAt', { ...parts, line });
    const stoppedAt = command === null ? [] : [message('digest.command', { command: shortened(command) })];
    return `- ${lead}${say.gap}${this.paragraph([...sentences, ...stoppedAt], say)}`;
  };

  readonly step = ({ project, path, state, run_order, reason, in_cycle }: ProjectFile): string => {
    const lead = this.quoting(state === 'failing' ? 'digest.stepToFix' : 'digest.step', {
      file: this.#named(project, path),
    });
    const cycle = in_cycle ? [this.#say('project.again.cycle')] : [];
    return `${run_order}. ${[lead, reason, ...cycle].join(this.#say.gap)}`;
  };

  #about(run: Run): Say {
    return this.#say.masked(withoutFreeText(run, this.#mask), quote);
  }

  #fileOf(run: Run): Message | string {
    return this.#named(run.project, targetOf(run) ?? run.tool);
  }

  #named(project: string, path: string): Message | string {
    return this.#namesProjects ? message('digest.inProject', { project, path }) : path;
  }
}
