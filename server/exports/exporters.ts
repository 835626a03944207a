import { Readable } from 'node:stream';
import type { ExportKind, ExportOptions, ExportPreview } from '../../shared/api/exports.ts';
import { message } from '../../shared/messages/message.ts';
import { Refusal } from '../../shared/messages/refusal.ts';
import type { Say } from '../../shared/messages/wording.ts';
import type { Run } from '../../shared/model/run.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import type { Project, Workspace } from '../store/store.ts';
import { inBatches } from '../system/slices.ts';

/** An export that can no longer be refused, and has not been written. */
interface Prepared {
  cautions(): Promise<Pick<ExportPreview, 'credentials' | 'warnings'>>;
  content(): Readable;
}

type Exporter = (workspace: Workspace, runs: readonly Run[], options: ExportOptions, say: Say) => Promise<Prepared>;

/** Each loads its libraries on first use, so that none delays start-up. */
export const EXPORTERS: Record<ExportKind, Exporter> = {
  async report(workspace, runs, options, say) {
    const report = await (await import('./report/report.ts')).reportOf(workspace, runs, options, say);
    return {
      cautions: async () => ({ credentials: report.credentialsRemoved, warnings: [] }),
      content: () => Readable.from(report.html()),
    };
  },

  async bundle(workspace, runs, options, say) {
    const { bundlePlanOf, zipOf } = await import('./bundle/bundle.ts');
    const project = onlyProjectOf(workspace, runs);
    const plan = await bundlePlanOf(project, runs, options);
    return {
      async cautions() {
        const { credentials, warnings } = await (await import('./bundle/cautions.ts')).cautionsOn(project, plan);
        return { credentials, warnings: warnings.map((warning) => say(warning)) };
      },
      content: () => zipOf(project, plan, options.query),
    };
  },

  async csv(workspace, runs) {
    const table = new (await import('./csv.ts')).RunsCsv();
    async function* rows(): AsyncGenerator<string> {
      yield table.header;
      for await (const batch of inBatches(runs.toReversed(), 200)) {
        await workspace.readLogs(batch);
        yield table.rows(batch);
      }
    }
    return {
      async cautions() {
        for await (const batch of inBatches(runs, 1000)) table.cells(batch);
        return { credentials: table.credentialsRemoved, warnings: [] };
      },
      content: () => Readable.from(rows()),
    };
  },
};

function onlyProjectOf(workspace: Workspace, runs: readonly Run[]): Project {
  const [name = '', ...others] = new Set(runs.map((run) => run.project));
  if (others.length === 0) return workspace.project(name);
  throw new Refusal('usage', message('export.bundle.one_project', { term: writeTerm('project', name) }));
}
