import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../e2e/support/scratch.ts';
import { ProjectWriter } from '../../demo/writer/project-writer.ts';
import { locationsOf } from './locations.ts';

function folderWith(...projects) {
  const top = scratch().path;
  for (const project of projects) new ProjectWriter(join(top, project)).write({ kind: 'help' });
  return {
    top,
    names: (...paths) => locationsOf(paths.map((path) => join(top, path))).locations.map(({ name }) => name),
  };
}

test('a folder of projects opens them all, each named by the way to it', () => {
  const { top, names } = folderWith('lab/ana/thesis', 'lab/bo/thesis', 'lab/bo/thesis/side', 'lab/trade');
  mkdirSync(join(top, 'lab/cy/.statamcp'), { recursive: true });
  expect(names('lab')).toEqual(['ana/thesis', 'bo/thesis', 'bo/thesis/side', 'trade']);
});

test('paths listed one by one keep their names, and a project is not searched for others', () => {
  const { names } = folderWith('ana/thesis', 'bo/thesis', 'bo/thesis/side');
  expect(names('ana/thesis', 'bo/thesis')).toEqual(['thesis', 'thesis-2']);
  expect(names('ana', 'bo/thesis')).toEqual(['thesis', 'ana/thesis']);
  expect(names('ana', 'ana/thesis')).toEqual(['thesis']);
});

test('namesakes in two folders of projects are told apart by their folders', () => {
  expect(folderWith('ana/thesis', 'bo/thesis', 'bo/trade').names('ana', 'bo')).toEqual([
    'ana/thesis',
    'bo/thesis',
    'trade',
  ]);
});

test('a folder with no project in it is waited on', () => {
  const { top } = folderWith();
  expect(locationsOf([join(top, 'new')])).toMatchObject({ locations: [{ name: 'new' }], partlySearched: [] });
});
