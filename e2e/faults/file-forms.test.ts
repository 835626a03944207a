import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findIssues } from '../../server/queries/integrity/verify.ts';
import { english } from '../../shared/messages/english.ts';
import { FIXTURE, fingerprint } from '../support/evidence.ts';
import { Opened } from '../support/opened.ts';
import { scratch } from '../support/scratch.ts';
import { Study } from '../support/study.ts';

const fixture = new Opened(FIXTURE);

const TIME = /"(\d{4}-[\d-]+T[\d:]+)(\.\d+)?\+00:00"/g;
const inKathmandu = (_, whole, fraction = '') =>
  `"${new Date(Date.parse(`${whole}Z`) + 345 * 60_000).toISOString().slice(0, 19)}${fraction}+05:45"`;
const onWindows = (text) =>
  text.replace(/"(\w+)":"\/home\/researcher([^"]*)"/g, (_, key, rest) => {
    const path = `C:/Users/O'Brien 王${rest}`;
    return `"${key}":${JSON.stringify(/snapshot|log_path/.test(key) ? path : path.replaceAll('/', '\\'))}`;
  });

function rewrittenCopy(rewrite, name?) {
  const project = scratch().copyOfFixture(name);
  const files = readdirSync(project, { recursive: true }).filter((file) => /\.jsonl(\.\d)?$/.test(file));
  for (const file of files) writeFileSync(join(project, file), rewrite(readFileSync(join(project, file), 'utf8')));
  return project;
}

describe('the forms that files take', () => {
  const essence = async (opened) => ({
    issues: (await findIssues(opened.project)).map(({ code, runs }) => [code, runs.map(({ id }) => id)]),
    runs: (await opened.views()).map((view) => [
      ...[view.run_id, view.status, view.outcome, view.started_at, view.sentence, view.records.length],
      view.source_path?.replace(/^.*(researcher|王)/, ''),
      view.spans.map((span) => [span.name, span.parent_span_id, span.start_ms]),
    ]),
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \t\n\n')}`],
    ['no final newline', (text) => text.trimEnd()],
    ['times in Z', (text) => text.replaceAll('+00:00"', 'Z"')],
    ['another offset', (text) => text.replace(TIME, inKathmandu)],
    ['raw line separators in a value', (text) => text.replaceAll('"schema_version"', '"x":"\u2028\u0085",$&')],
    ['Windows paths', onWindows],
  ])('%s, in a non-ASCII folder, gives the clean result and is left as it was', async (_, rewrite) => {
    const project = rewrittenCopy(rewrite, "工资 d'été [1]");
    const before = fingerprint(project);
    expect(await essence(new Opened(project))).toEqual(await essence(fixture));
    expect(fingerprint(project)).toEqual(before);
  });

  test.each([
    ['with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['without one', (text) => Buffer.from(text, 'utf16le')],
    ['big-endian', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('UTF-16 %s is named as the cause, once for each file', async (_, rewrite) => {
    const issues = await findIssues(new Opened(rewrittenCopy(rewrite)).project);
    expect(issues.map(({ message }) => english(message))).toEqual(Array(14).fill(expect.stringContaining('UTF-16')));
  });
});

test.each([
  ['bare carriage returns', (text) => text.replaceAll('\n', '\r'), 'Its lines end in a bare carriage return'],
  ['no bytes', () => '', 'placeholder'],
  ['only a piece of a record', (text) => text.slice(0, 40), 'ends in a piece of a record'],
])('a ledger with %s does not pass for one without runs', async (_, rewrite, cause) => {
  const study = new Study();
  study.writer.write({ kind: 'help', traced: false });
  study.write('audit/help.jsonl', rewrite(study.read('audit/help.jsonl')));
  study.rest('audit/help.jsonl');
  const { project } = study.open();
  expect((await findIssues(project)).map(({ message }) => english(message))).toEqual([expect.stringContaining(cause)]);
  expect(project.unreadableCount).toBe(1);
});
