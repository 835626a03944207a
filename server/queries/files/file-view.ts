import type { FileView, ProjectFile } from '../../../shared/api/files.ts';
import { message, shortened } from '../../../shared/messages/message.ts';
import { Refusal } from '../../../shared/messages/refusal.ts';
import type { Say } from '../../../shared/messages/wording.ts';
import { byPath } from '../../../shared/model/file-states.ts';
import type { Run } from '../../../shared/model/run.ts';
import type { Attempt, Lineage } from '../../../shared/project/lineage.ts';
import type { Project } from '../../store/store.ts';
import { summarize } from '../summary.ts';
import { fileIn, linkOf } from './files.ts';
import { surveyOf } from './survey.ts';

const MOST_EVENTS = 100;

type Event = Omit<FileView['history'][number], 'run'> & { readonly by: Attempt };

/** Only a do-file, or a table or figure that a run wrote, is opened, whatever path is asked for. */
export async function fileViewOf(
  project: Project,
  wanted: string,
  say: Say,
  encoding = project.encoding,
): Promise<FileView> {
  await project.readLogs();
  const survey = surveyOf(project);
  const { lineage, states, disk } = survey;
  const path = survey.spell(wanted);
  if (!states.has(path)) throw new Refusal('absent', message('project.file.unknown', { path: shortened(wanted) }));

  const file = fileIn(survey, path, say);
  const described = (paths: Iterable<string>): ProjectFile[] => [...paths].map((other) => fileIn(survey, other, say));
  const readers = [...lineage.doFiles].filter(([, { reads }]) => reads.has(path)).map(([reader]) => reader);
  const doFile = lineage.doFiles.get(path);
  const latest = doFile?.latest;
  const events = eventsOf(lineage, path);
  const isShown = file.kind === 'do_file' || (file.written_by !== null && file.kind !== 'data');
  const overwrite = lineage.writes
    .get(path)
    ?.find(({ by }) => project.run(by.id)?.overwrote?.some((use) => survey.spell(use.path) === path));
  return {
    file,
    overwritten_by: overwrite ? linkOf(overwrite, overwrite.by.path) : null,
    inputs: described(doFile?.reads.keys() ?? []),
    outputs: described(doFile?.writes.keys() ?? []),
    readers: described(readers.sort(byPath)),
    history: events
      .slice(0, MOST_EVENTS)
      .map(({ by, ...event }) => ({ ...event, run: summarize(project.run(by.id) as Run) })),
    history_total: events.length,
    differs: latest?.id === file.run_id && latest.sha256 !== null && disk.differs(path, latest.sha256),
    preview: isShown ? project.disk.preview(path, say, encoding) : null,
  };
}

/** Newest first. */
function eventsOf({ doFiles }: Lineage, path: string): Event[] {
  const events: Event[] = [];
  for (const { attempts } of doFiles.values()) {
    for (const by of attempts) {
      if (by.path === path) events.push({ by, access: 'run', line: null, basis: 'log' });
      for (const { access, line, basis, path: used } of by.files ?? [])
        if (used === path) events.push({ by, access, line, basis });
    }
  }
  return events.sort((a, b) => a.by.startedAt - b.by.startedAt).reverse();
}
