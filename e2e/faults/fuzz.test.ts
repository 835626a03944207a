import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RunSearch } from '../../server/store/search/run-search.ts';
import { STREAMS } from '../../shared/formats/statamcp/layout.ts';
import { vtcode } from '../../shared/formats/vtcode/format.ts';
import { readLine } from '../../shared/model/read-line.ts';
import { compileQuery } from '../../shared/query/compile.ts';
import { complete } from '../../shared/query/complete.ts';
import { BadQuery } from '../../shared/query/field.ts';
import { KEYS } from '../../shared/query/fields.ts';
import { cutCode } from '../../shared/stata/code/commands.ts';
import { readSteps } from '../../shared/stata/log/step-reader.ts';
import { renderSmcl } from '../../shared/stata/smcl.ts';
import { FIXTURE } from '../support/evidence.ts';
import { newRun, streamNamed } from '../support/runs.ts';

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1500 });

/** Text made of a language's own tokens gets much further into its parser than random characters do. */
const soupOf = (tokens) =>
  fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...tokens), weight: 9 }, fc.string({ unit: 'binary', maxLength: 2 })),
      {
        maxLength: 30,
      },
    )
    .map((parts) => parts.join(''));

const JSON_TOKENS = [...'{}[]":,\\ 1', 'NaN', '-Infinity', '"schema_version":1', '"run_id":"', '"event":"started"'];
const QUERY_TOKENS = [...' -",:“\\(*', '..', '>=', '1.5', 'h', '2026-02-30', 'T24:00', 'blocked', '__proto__:'];
const LOG_TOKENS = [
  '\n',
  '\n\n',
  '\r',
  '. ',
  '> ',
  ': ',
  '  2. ',
  'do a',
  'mata',
  'foreach x {',
  '}',
  '///',
  'log close',
];
const STOP_TOKENS = ['\nr(111);', ' t=', '\nend of do-file\n', '\n--Break--'];
const SMCL_TOKENS = [...'{}{}:" ', '{...}', '{err}', '{dup 999:', '{col ', '{hline', '{c ', '{center 9:', '-1', '1e9'];

const readLog = (log, smcl) => readSteps(log, { smcl }).ending;

test('any line gives a record or a problem', () => {
  holds(
    soupOf(JSON_TOKENS),
    fc.constantFrom(...STREAMS, ...vtcode.streams({ file: 'tools.jsonl' })),
    (text, stream) => {
      const { records, issues } = readLine(text, stream);
      expect(records.length + issues.length).toBeGreaterThan(0);
    },
  );
});

test('a whole record is read whatever stands before it on its line', () => {
  const lines = readFileSync(join(FIXTURE, '.statamcp/audit/stata_do.jsonl'), 'utf8').trim().split('\n');
  holds(soupOf(JSON_TOKENS), fc.constantFrom(...lines), (debris, line) => {
    expect(readLine(debris + line, streamNamed('ledger')).records.at(-1)).toEqual(
      readLine(line, streamNamed('ledger')).records[0],
    );
  });
});

test('any query is answered or refused, and can be completed at any caret', () => {
  const keys = KEYS.map((key) => ` ${key}:`);
  holds(soupOf([...QUERY_TOKENS, ...QUERY_TOKENS, ...keys]), fc.nat(), (query, place) => {
    for (const offer of complete(query, place % (query.length + 1), {})) {
      expect(offer.query.slice(0, offer.caret)).toContain(offer.label);
    }
    try {
      const { clauses } = compileQuery(query);
      expect(new RunSearch().select([newRun('a', 'b')], clauses).runs().length).toBeLessThan(2);
    } catch (error) {
      expect(error).toBeInstanceOf(BadQuery);
    }
  });
});

test('any log can be read, and a stop is always on a line with its code', () => {
  holds(soupOf([...LOG_TOKENS, ...STOP_TOKENS]), (log) => {
    const { error: stop } = readLog(log, false);
    if (stop) expect(log.split('\n')[stop.line - 1]).toContain(`r(${stop.returnCode});`);
  });
});

test('any SMCL can be rendered, to a length in proportion to its own', () => {
  holds(soupOf([...SMCL_TOKENS, ...STOP_TOKENS]), (log) => {
    expect(renderSmcl(log, 'text').text.length).toBeLessThanOrEqual(log.length * 40);
    expect(['ended', 'stopped', 'closed', 'cut_off', 'empty']).toContain(readLog(log, true).state);
  });
});

// A parser that backtracks would need minutes for one of these, so the time limit of the test catches it.
test.each(['"', '\\', '\\"', ' ', '{', '}', '{"', 'cap ', '/', '-'])(
  'half a million of %j hangs no parser',
  (token) => {
    const run = token.repeat(2 ** 19 / token.length);
    for (const text of [`${run}NaN}`, `{"run_id":${run}"}`])
      expect(readLine(text, streamNamed('ledger')).records).toEqual([]);
    for (const opening of ['', '. ', '. do ', '. foreach ', '. a\n> ', 'r(1); t=', '{a ']) {
      for (const smcl of [false, true]) expect(readLog(`${opening}${run}\rx}`, smcl).error).toBeUndefined();
    }
    expect(cutCode(run).lineCount).toBeGreaterThan(0);
  },
);
