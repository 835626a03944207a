import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../shared/base/limits.ts';
import { english } from '../../shared/messages/english.ts';
import { sha256 } from '../system/sha256.ts';
import { previewOf } from './preview.ts';
import { diskOf } from './project-disk.ts';

function projectWith(files: Record<string, string>) {
  const top = mkdtempSync(join(tmpdir(), 'disk-'));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const folder = join(top, 'project');
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  return {
    folder,
    write,
    disk: diskOf({ projectFolder: folder, root: join(folder, 'evidence') }),
    link: (path: string, target: string) => symlinkSync(join(folder, target), join(folder, path)),
    preview: (path: string, encoding?: string) => previewOf(folder, path, english, encoding),
  };
}

const canLink = process.platform !== 'win32';

describe('a project on disk', () => {
  it('has do-files, which leave out saved copies, hidden folders and other projects', () => {
    const paths = ['a.do', 'code/B.DO', 'code/._a.do', '.git/a.do', 'evidence/a.do', 'sub/a.do', 'sub/evidence/x'];
    const view = projectWith(Object.fromEntries(paths.map((path) => [path, '']))).disk.view();
    expect(view).toMatchObject({ doFiles: ['a.do', 'code/B.DO'], searchStopped: false });
  });

  it('says that the search stopped in a huge folder, and still finds the do-files beside it', () => {
    const { disk, folder } = projectWith({ 'a-data/0': '', 'code/deep/a.do': '' });
    for (let file = 0; file <= LIMITS.searchedEntriesInFolder; file++)
      writeFileSync(join(folder, 'a-data', `${file}`), '');
    expect(disk.view()).toMatchObject({ doFiles: ['code/deep/a.do'], searchStopped: true });
  }, 60_000);

  it('does not take other line ends or a byte order mark for an edit', () => {
    const view = projectWith({ 'a.do': '\ufeffuse a\r\nsum\r\n', 'b.do': 'use b\nsum\n' }).disk.view();
    expect(['a.do', 'b.do'].map((path) => view.differs(path, sha256('use a\nsum\n')))).toEqual([false, true]);
  });

  it('spells a path as the disk does', () => {
    const view = projectWith({ 'code/main.do': '' }).disk.view();
    expect(['Code/MAIN.do', 'CODE/New.do', '/Code/a'].map(view.spell)).toEqual([
      'code/main.do',
      'code/New.do',
      '/Code/a',
    ]);
  });

  it('reports a change once, whether a file was edited or a do-file added', () => {
    const { disk, write } = projectWith({ 'a.do': '', 'data/a.dta': '' });
    for (const path of ['data/a.dta', 'code/new.do']) {
      disk.view().look('data/a.dta');
      expect(disk.hasChanged()).toBe(false);
      write(path, 'more');
      expect([disk.hasChanged(), disk.hasChanged()]).toEqual([true, false]);
    }
  });

  it('still reports a change that another reader saw first', () => {
    const { disk, write } = projectWith({ 'a.dta': '' });
    disk.view().look('a.dta');
    write('a.dta', 'more');
    disk.view().look('a.dta');
    expect(disk.hasChanged()).toBe(true);
  });

  it.runIf(canLink)('says nothing of a file outside it, however it is named', () => {
    const { disk, link, folder, preview } = projectWith({ 'a.txt': 'in', '../secret/a.txt': 'out' });
    link('linked', '../secret');
    link('b.txt', '../secret/a.txt');
    const outside = ['linked/a.txt', 'linked/none.txt', 'b.txt', '../secret/a.txt', join(folder, '../secret/a.txt')];
    for (const path of [...outside, 'x/../../secret/a.txt', 'C:/a.txt', 'a\0.txt']) {
      expect(disk.view().look(path)).toBe('unseen');
      expect(preview(path).kind).toBe('none');
    }
    expect(disk.view().look('none/a.txt')).toBe('absent');
  });
});

describe('a preview', () => {
  it('gives text as text, and an image as data', () => {
    const { preview } = projectWith({ 't.html': '<script>1</script>', 'f.svg': '<svg/>' });
    expect(preview('t.html')).toEqual({ kind: 'text', text: '<script>1</script>', cut: false });
    expect(preview('f.svg')).toEqual({ kind: 'image', media_type: 'image/svg+xml', base64: btoa('<svg/>') });
  });

  it('uses the chosen encoding only for a file that is not UTF-8', () => {
    const { preview, folder } = projectWith({ 'new.do': '* 工资' });
    writeFileSync(join(folder, 'old.do'), Buffer.from('2a20b9a4d7ca', 'hex'));
    for (const path of ['new.do', 'old.do']) expect(preview(path, 'gb18030')).toMatchObject({ text: '* 工资' });
  });

  it('cuts long text between characters', () => {
    const shown = projectWith({ 't.csv': '表'.repeat(LIMITS.previewTextBytes) }).preview('t.csv');
    expect(shown).toEqual({ kind: 'text', text: '表'.repeat(LIMITS.previewTextBytes / 3), cut: true });
  });

  it.runIf(canLink)('shows no file of another kind, even under the name of a table', () => {
    const { preview, link } = projectWith({ '.env': 'KEY=1', 'a.dta': 'data' });
    link('table.tex', '.env');
    expect(['.env', 'a.dta', 'table.tex'].map((path) => preview(path).kind)).toEqual(['none', 'none', 'none']);
  });
});
