import type { NoticeView } from '../../shared/api/notices.ts';
import { noticeDetails } from '../../shared/labels/notices.ts';
import type { Say } from '../../shared/messages/wording.ts';
import { shownIn } from '../../shared/model/log-verdict.ts';
import type { Run } from '../../shared/model/run.ts';
import type { Work } from '../../shared/stata/facts/work.ts';
import type { Project } from '../store/store.ts';
import { inSlices } from '../system/slices.ts';

/** All that a run did, read again from its log. Null without one, unless it was seen before the log was replaced. */
export async function workOf(project: Project, run: Run): Promise<Work | null> {
  const work = (await inSlices(project.logs.detailOf(run)))?.work;
  const shown = shownIn(run.log);
  if (!work || !shown) return null;
  const files = work.files.map((use) => ({ ...use, path: project.recordedFolders.pathOf(use.path) }));
  return { ...work, files, seen_earlier: shown.seenEarlier !== undefined };
}

export function noticeViews(run: Run, say: Say): NoticeView[] {
  return noticeDetails(run).map(({ code, message, source, path, runId }) => ({
    code,
    text: say(message),
    source,
    path,
    run_id: runId,
  }));
}
