import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Opened } from '../../e2e/support/opened.ts';
import { scratch } from '../../e2e/support/scratch.ts';
import { facetsFor } from '../../server/queries/insight/facets.ts';
import { selectRuns } from '../../server/queries/select.ts';
import { message } from '../messages/message.ts';

/** All that a format of one row a call has to say. */
const third = vi.hoisted(() => ({
  name: 'third',
  producer: 'Third Agent',
  recordedBy: 'agent',
  attachments: null,
  locate: (path, machine) =>
    path.endsWith('.calls')
      ? {
          suggestedName: 'third',
          root: machine.resolve(path, '..'),
          file: machine.nameOf(path),
          projectFolder: null,
          isBundle: false,
        }
      : null,
  streams: ({ file }) => [
    {
      name: 'calls',
      folder: '.',
      isDurable: true,
      holdsRuns: true,
      recordKey: 'at',
      filesAmong: (names) => names.filter((name) => name === file),
      read: (fields) => ({
        ...{
          kind: 'call',
          idPrefix: 'third_',
          runId: null,
          fields,
          durationMs: null,
          reason: null,
          sourceKind: 'path',
        },
        ...{ tool: fields.tool, time: fields.at, source: fields.on, status: fields.ok ? 'completed' : 'failed' },
        agent: { sessionId: null, turnId: null, argumentsHash: null, resultHash: null, flagged: false },
      }),
      check: () => [],
    },
  ],
  kindOf: (tool) => (tool === 'peek' ? 'data_file' : 'other'),
  outcomeOf: () => null,
  checkRun: () => [],
  sentence: ({ tool }) => message('sentence.answered', { tool }),
  reasons: () => [],
  notes: () => [],
  recorded: () => ({}),
}));

vi.mock('./formats.ts', async (original) => ({ FORMATS: [third, ...(await original()).FORMATS] }));

test('a format needs only to be listed, and its runs are read, found, counted and checked', async () => {
  const path = join(scratch().path, 'agent.calls');
  const row = (at, tool, ok) => JSON.stringify({ at, tool, on: 'wages.dta', ok });
  writeFileSync(path, `${row(1000, 'peek', false)}\n${row(2000, 'peek', true)}\n{"at":${row(3000, 'list', true)}\n`);
  const opened = new Opened(path);

  const [failed, retried, listed] = await opened.views();
  expect(failed).toMatchObject({ producer: 'Third Agent', result: 'failed', put_right_by: retried.run_id });
  expect(listed.sentence).toBe('list returned an answer.');
  expect(await selectRuns(opened.workspace, 'format:third kind:data_file file:wages.dta')).toHaveLength(2);
  expect((await facetsFor(opened.workspace, '')).facets.format).toEqual([{ value: 'third', count: 3 }]);
  expect(await opened.issues()).toEqual(['error malformed_json agent.calls:3']);
});
