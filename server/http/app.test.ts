import { describe, expect, test } from 'vitest';
import { AUTHORIZED, openApp, TOKEN } from '../../e2e/commands/app.ts';
import { IS_BUILT } from '../../e2e/commands/command.ts';
import { FIXTURE, idOf, RECORDED_RUNS } from '../../e2e/support/evidence.ts';
import { scratch } from '../../e2e/support/scratch.ts';
import { Attention } from '../../shared/api/attention.ts';
import { Estimates } from '../../shared/api/estimates.ts';
import { ExportPreview } from '../../shared/api/exports.ts';
import { DataAccess, Files } from '../../shared/api/files.ts';
import { Facets, Histogram, Overview, Security } from '../../shared/api/insight.ts';
import { Excerpt, Integrity } from '../../shared/api/integrity.ts';
import { Results } from '../../shared/api/results.ts';
import { RunView } from '../../shared/api/run-view.ts';
import { History, RunPage } from '../../shared/api/runs.ts';
import { CodeView, LogMatches, LogPage, Running } from '../../shared/api/stata.ts';
import { Failure, ServerStatus } from '../../shared/api/status.ts';
import { RunSteps } from '../../shared/api/steps.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { sha256 } from '../system/sha256.ts';

const STOPPED = idOf('stata_r111');
const ALL = RECORDED_RUNS.length;

const JSON_ROUTES = [
  ['/api/status', ServerStatus, { ready: true, runs: ALL, demo: false }],
  ['/api/runs?q=rc:111', RunPage, { total: 2, next_cursor: null }],
  ['/api/running', Running, { total: 0 }],
  ['/api/runs/{run_id}', RunView, { status: 'completed', outcome: 'stata_error', return_code: 111 }],
  ['/api/runs/{run_id}/history', History, { total: 2 }],
  ['/api/runs/{run_id}/code', CodeView, { state: 'verified', failing_line: 4 }],
  ['/api/runs/{run_id}/steps', RunSteps, { complete: true, total: 3 }],
  ['/api/runs/{run_id}/log?format=smcl', LogPage, { file: 'stata-mcp-log/tenure.smcl' }],
  ['/api/runs/{run_id}/log/search?text=not+found', LogMatches, { offsets: [expect.any(Number)], next: null }],
  [
    '/api/facets?q=status:failed',
    Facets,
    { facets: { status: expect.arrayContaining([{ value: 'blocked', count: 11 }]) } },
  ],
  ['/api/histogram?bins=10&zone=-300', Histogram, { bin_ms: expect.any(Number) }],
  ['/api/estimates', Estimates, { next_cursor: null }],
  ['/api/overview', Overview, { runs: ALL }],
  ['/api/attention', Attention, { runs: ALL }],
  ['/api/files', Files, { coverage: [{ project: 'wage-study' }] }],
  ['/api/data-access', DataAccess, { search_stopped: false }],
  ['/api/results', Results, { earlier: 0 }],
  ['/api/security', Security, { decisions: { prevented: 11, warned: 1, inconsistent: 0 } }],
  ['/api/integrity', Integrity, { projects: [{ valid: true, checked: { runs: ALL } }] }],
  ['/api/excerpt?project=wage-study&file=audit/help.jsonl&line=1', Excerpt, { lines: [{ line: 1 }, { line: 2 }] }],
  ['/api/exports/{kind}/preview?q=status:blocked', ExportPreview, { runs: 11 }],
];
const OTHER_ROUTES = [
  '/api/digest',
  '/api/file',
  '/api/files.csv',
  '/api/estimates.csv',
  '/api/events',
  '/api/encoding/{encoding}',
  '/api/openapi.json',
  '/api/exports/{kind}',
  '/api/runs/{run_id}/code/bytes',
  '/api/runs/{run_id}/log/bytes',
];
const ROUTES = [...JSON_ROUTES.map(([url]) => url.split('?')[0]), ...OTHER_ROUTES];

const filled = (url) => url.replace('{run_id}', STOPPED).replace('{kind}', 'csv');

describe('answers', () => {
  test.each(JSON_ROUTES)('%s fits its schema', async (url, schema, facts) => {
    const response = await (await openApp([FIXTURE])).get(filled(url));
    expect(response.json()).toMatchObject(facts);
    expect(schema.parse(response.json())).toEqual(response.json());
    expect(response.headers['cache-control']).toBe('no-store');
  });

  test('every recorded run has a view and code that fit their schemas', async () => {
    const { get } = await openApp([FIXTURE]);
    for (const { run_id, status } of RECORDED_RUNS) {
      const view = (await get(`/api/runs/${run_id}`)).json();
      expect(RunView.parse(view)).toEqual({ ...view, run_id, status });
      expect(CodeView.parse((await get(`/api/runs/${run_id}/code`)).json()).sha256).toBe(view.sha256);
    }
  });

  test('a folder with no evidence gets empty answers, not errors', async () => {
    const { get } = await openApp([scratch().path]);
    for (const [url, schema] of JSON_ROUTES.filter(([url]) => !/\{|excerpt/.test(url)))
      expect(schema.safeParse((await get(url)).json()).error, url).toBeUndefined();
    expect((await get('/api/status')).json()).toMatchObject({ ready: true, runs: 0, projects: [{ found: false }] });
  });

  test('the digest is Markdown, and the files come as CSV too', async () => {
    const { get } = await openApp([FIXTURE]);
    const [digest, csv] = [await get(`/api/digest?q=id:${STOPPED}`), await get('/api/files.csv')];
    expect([digest.headers['content-type'], digest.body]).toEqual([
      'text/markdown; charset=utf-8',
      expect.stringContaining('line 4: Error r(111).'),
    ]);
    expect(csv.body).toMatch(/^\ufeffproject,path,state,.*\r\nwage-study,/);
  });

  test('the bytes of the code hash to what was recorded', async () => {
    const { get } = await openApp([FIXTURE]);
    const { rawPayload } = await get(`/api/runs/${STOPPED}/code/bytes`);
    expect(sha256(rawPayload)).toBe((await get(`/api/runs/${STOPPED}`)).json().sha256);
  });

  test.each([
    ['csv', 'text/csv; charset=utf-8', '\ufeffrun_id,'],
    ['bundle', 'application/zip', 'PK'],
    ...(IS_BUILT ? [['report', 'text/html; charset=utf-8', '<!doctype html>']] : []),
  ])('a %s is a download', async (kind, type, opening) => {
    const { headers, body } = await (await openApp([FIXTURE])).get(`/api/exports/${kind}?q=rc:111`);
    expect(headers).toMatchObject({ 'content-type': type, 'content-disposition': 'attachment' });
    expect(body.slice(0, opening.length)).toBe(opening);
  });

  test('OpenAPI lists every route, with its parameters', async () => {
    const { paths } = (await (await openApp([FIXTURE])).get('/api/openapi.json')).json();
    expect(Object.keys(paths).sort()).toEqual(ROUTES.toSorted());
    expect(paths['/api/runs'].get.parameters.map(({ name }) => name)).toEqual(['q', 'limit', 'cursor', 'sort']);
  });
});

describe('refusals', () => {
  test.each([
    ['/api/runs?q=status:nope', 400, /nope/],
    ['/api/facets?q=status:nope', 400, /nope/],
    ['/api/runs?q=a&q=b', 400, /q/],
    [`/api/runs?limit=${LIMITS.pageSize + 1}`, 400, /limit.*1000/],
    ['/api/runs?limit=0', 400, /limit/],
    ['/api/runs?sort=sideways', 400, /sort.*newest/],
    ['/api/runs?cursor=abc', 400, /next_cursor/],
    ['/api/histogram?bins=501', 400, /bins/],
    ['/api/exports/pdf', 400, /report/],
    ['/api/runs/{run_id}/log?from=-1', 400, /from/],
    ['/api/runs/{run_id}/code?encoding=nope', 400, /encoding/],
    ['/api/runs/nope', 404, /No ledger has a run.*nope/],
    ['/api/runs/__proto__', 404, /No ledger has a run/],
    ['/api/runs/{run_id}?project=nope', 404, /Choose wage-study/],
    [`/api/runs/${idOf('help_ok')}/log`, 404, /no log to show/],
    [`/api/runs/${idOf('help_ok')}/code/bytes`, 404, /code/],
    ['/api/excerpt?project=wage-study&file=../runs.json&line=1', 404, /file/],
    ['/api/exports/bundle?q=nothing-matches', 404, /nothing to export/],
    ['/api/nope', 404, /openapi/],
  ])('%s gets %i and the cause', async (url, status, message) => {
    const response = await (await openApp([FIXTURE])).get(filled(url));
    expect([response.statusCode, Failure.parse(response.json()).message]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
  });

  test.each(['runs', 'facets', 'histogram', 'overview', 'security', 'exports/csv'])(
    '/api/%s limits the length of a query',
    async (route) => {
      const { get } = await openApp([FIXTURE]);
      const ask = (length) => get(`/api/${route}?q=-${'x'.repeat(length - 1)}`);
      expect((await ask(LIMITS.queryLength)).statusCode).toBe(200);
      expect((await ask(LIMITS.queryLength + 1)).json().message).toMatch(/2,?000/);
    },
  );

  test('a run in two projects needs one to be named, and so does a bundle', async () => {
    const { get } = await openApp([scratch().copyOfFixture('my copy'), FIXTURE]);
    const ambiguous = await get(`/api/runs/${STOPPED}`);
    expect([ambiguous.statusCode, ambiguous.json().choices]).toEqual([409, ['my copy', 'wage-study']]);
    expect((await get(`/api/runs/${STOPPED}?project=my+copy`)).json().project).toBe('my copy');

    const advice = /Add (.*) to the query/.exec((await get('/api/exports/bundle/preview')).json().message)[1];
    expect((await get(`/api/exports/bundle/preview?q=${encodeURIComponent(advice)}`)).json().runs).toBe(ALL);
  });
});

describe('access', () => {
  test.each([undefined, '', 'Bearer ', 'Bearer wrong', `Bearer ${TOKEN}x`, `Basic ${TOKEN}`, TOKEN])(
    'every route answers 401 to the authorization %j',
    async (authorization) => {
      const { app } = await openApp([FIXTURE]);
      const headers = authorization === undefined ? { cookie: `token=${TOKEN}` } : { authorization };
      for (const route of [...ROUTES, '/api/nope', '/api/']) {
        for (const method of ['GET', 'HEAD', 'POST', 'PUT', 'OPTIONS']) {
          const { statusCode } = await app.inject({ method, headers, url: `${filled(route)}?token=${TOKEN}` });
          expect(statusCode, `${method} ${route}`).toBe(401);
        }
      }
    },
  );

  test.each(['/%61pi/runs', '/api/%72uns', '/api/runs/', '/api//runs', '/assets/../api/runs', '/api/runs;x'])(
    'the spelling %s needs the token too',
    async (url) => {
      expect((await (await openApp([FIXTURE])).app.inject(url)).statusCode).toBe(401);
    },
  );

  test.each(['/API/runs', '/api%2Fruns', '/%2561pi/runs', '/api/%zz', '/..%2f..%2fpackage.json', '/%00'])(
    '%s gives away nothing',
    async (url) => {
      expect((await (await openApp([FIXTURE])).app.inject(url)).body).not.toMatch(/run_id|devDependencies/);
    },
  );

  test.each([
    ['localhost:9999', 200],
    ['127.0.0.1', 200],
    ['[::1]:1', 200],
    ['LAB.example:8080', 200],
    ['other.example', 403],
    ['localhost.other.example:7828', 403],
    ['localhost:80@other.example', 403],
  ])('the host %s gets %i', async (host, status) => {
    const { app } = await openApp([FIXTURE], { allowedHosts: ['lab.example'] });
    for (const url of ['/api/status', ...(IS_BUILT || status === 403 ? ['/', '/runs/some-run'] : [])])
      expect((await app.inject({ url, headers: { ...AUTHORIZED, host } })).statusCode, url).toBe(status);
  });

  test.each(['/', '/runs/some-run', '/assets/nope.js', '/api/status', '/api/nope'])(
    '%s has a strict policy, no CORS, no cookie and no token',
    async (url) => {
      const { app } = await openApp([FIXTURE]);
      const { headers, body } = await app.inject({ url, headers: { ...AUTHORIZED, origin: 'https://other.example' } });
      expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|https?:/);
      expect(Object.keys(headers).filter((name) => /^access-control|cookie/.test(name))).toEqual([]);
      expect(JSON.stringify(headers) + body).not.toContain(TOKEN);
    },
  );

  test('the demo needs no token, and says that it is the demo', async () => {
    const { app } = await openApp([FIXTURE], { token: null });
    expect((await app.inject('/api/status')).json().demo).toBe(true);
  });
});
