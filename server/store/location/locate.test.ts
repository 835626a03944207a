import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { scratch } from '../../../e2e/support/scratch.ts';
import { english } from '../../../shared/messages/english.ts';
import { withSlashes } from '../../../shared/text/paths.ts';
import { defaultPath, evidencePath, locate } from './locate.ts';

const LEDGER = '{"event":"started","schema_version":1}\n';
const ROW = '{"timestamp_unix_ms":1,"tool_name":"shell"}\n';

/** A name that ends in a slash is a folder. Returns a function that gives paths under the tree. */
function tree(files) {
  const { path } = scratch();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(name.endsWith('/') ? join(path, name) : dirname(join(path, name)), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(join(path, name), content);
  }
  return (name) => join(path, name);
}

const under = (at, path) => path && withSlashes(relative(at('.'), path));

beforeEach(() => {
  for (const name of ['STATA_MCP__CWD', 'STATA_MCP__FOLDER_TAG', 'STATA_MCP_CWD', 'STATA_MCP_CONFIG_FILE'])
    vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

describe('a PATH', () => {
  const FILES = {
    'study/.statamcp/audit/help.jsonl': LEDGER,
    'study/audit/firms.jsonl': '{"firm":1}\n',
    'fresh/audit/notes.txt': '',
    'firms/audit/firms.jsonl': '{"firm":1}\n',
    'sent/evidence/debug/traces.jsonl.1': LEDGER,
    'sent/damaged/audit/help.jsonl': '',
    'state/tools.jsonl': ROW,
    'state/audit.log': ROW,
    'notes.txt': 'hello',
    'evidence.zip': 'PK\x03\x04 "schema_version" timestamp_unix_ms',
    'old/stata-mcp-folder/stata-mcp-log/20260301090000.log': '. do a',
  };

  test.each([
    ['study', 'study/.statamcp', 'study', 'study'],
    ['study/.statamcp', 'study/.statamcp', 'study', 'study'],
    ['sent/evidence', 'sent/evidence', 'sent', 'evidence'],
    ['sent/damaged', 'sent/damaged', 'sent', 'damaged'],
    ['fresh', 'fresh/.statamcp', 'fresh', 'fresh'],
    ['firms', 'firms/.statamcp', 'firms', 'firms'],
    ['later', 'later/.statamcp', 'later', 'later'],
    ['later/.statamcp', 'later/.statamcp', 'later', 'later'],
    ['state/tools.jsonl', 'state/tools.jsonl', null, 'vtcode'],
    ['state/audit.log', 'state/audit.log', null, 'audit.log'],
    ['state/later.jsonl', 'state/later.jsonl', null, 'later'],
  ])('%s has its evidence at %s', (given, evidence, project, name) => {
    const at = tree(FILES);
    const location = locate(at(given));
    expect([under(at, evidencePath(location)), under(at, location.projectFolder), location.suggestedName]).toEqual([
      evidence,
      project,
      name,
    ]);
  });

  test.each([
    ['study/.statamcp/audit/help.jsonl', 'Give the project folder instead'],
    ['notes.txt', 'is not an audit file'],
    ['evidence.zip', 'is a zip file. Unzip it'],
  ])('%s is refused with the fix', (given, message) => {
    expect(() => locate(tree(FILES)(given))).toThrow(message);
  });

  test('a folder of a server that kept no ledger is told for what it is', () => {
    const at = tree(FILES);
    expect(english(locate(at('old')).whyAbsent.message)).toContain('older than 1.24');
    expect(locate(at('fresh')).whyAbsent).toBeUndefined();
  });
});

describe('with no PATH', () => {
  const FILES = {
    'home/.statamcp/audit/help.jsonl': LEDGER,
    'home/study/.statamcp/debug/traces.jsonl': LEDGER,
    'home/study/tagged/audit/help.jsonl': LEDGER,
    'home/study/code/.statamcp/config.toml': '',
    'home/study/code/tables/': '',
    'home/other/': '',
    'home/launch/.statamcp/config.toml': '[PROJECT]\r\nWORKING_DIR = "~/study"\r\nFOLDER_TAG = "tagged"\r\n',
    'home/renamed/.statamcp/config.toml': '\ufeff[PROJECT]\nFOLDER_TAG = "audit-trail"\n',
    'home/renamed/audit-trail/audit/help.jsonl': LEDGER,
    'home/broken/.statamcp/config.toml': '[PROJECT',
  };

  test.each([
    ['the nearest evidence upward', 'home/study/code/tables', {}, 'home/study/.statamcp'],
    ['a place to wait, rather than the home folder', 'home/other', {}, 'home/other/.statamcp'],
    ['the working folder of the server', 'home/other', { STATA_MCP__CWD: '../study' }, 'home/study/.statamcp'],
    ['its folder tag', 'home/study', { STATA_MCP__FOLDER_TAG: 'tagged' }, 'home/study/tagged'],
    ['both', 'home', { STATA_MCP__CWD: 'other', STATA_MCP__FOLDER_TAG: 'tagged' }, 'home/other/tagged'],
    ['a working folder under ~', 'home/other', { STATA_MCP__CWD: '~/study' }, 'home/study/.statamcp'],
    ['the older variable', 'home/other', { STATA_MCP_CWD: '../study' }, 'home/study/.statamcp'],
    ['both from the settings of the launch folder', 'home/launch', {}, 'home/study/tagged'],
    ['the tag in the settings of the project', 'home/renamed', {}, 'home/renamed/audit-trail'],
    ['nothing from settings that do not parse', 'home/broken', {}, 'home/broken/.statamcp'],
    ['nothing from empty variables', 'home/study/code', { STATA_MCP__CWD: '' }, 'home/study/.statamcp'],
  ])('it takes %s', (_, workingFolder, variables, root) => {
    const at = tree(FILES);
    for (const [name, value] of Object.entries({ HOME: at('home'), USERPROFILE: at('home'), ...variables }))
      vi.stubEnv(name, value);
    expect(under(at, locate(defaultPath(at(workingFolder))).root)).toBe(root);
  });
});
