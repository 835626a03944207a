// Holds each folder to the imports that imports.json declares. A folder may name only those listed before it, so
// there can be no cycle between folders. Tests are free to import anything.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
/** The formatter writes every import in one of these forms. */
const RELATIVE_IMPORT = /(?:\bfrom |\bimport\(?\s*)'(\.[^']+)'/g;

/** @type {Record<string, string[]>} A name allows a whole folder, or just one file of it. */
const declared = JSON.parse(readFileSync(join(ROOT, 'imports.json'), 'utf8'));
const folders = Object.keys(declared);

const faults = [
  ...folders.flatMap(faultsInDeclaration),
  ...['shared', 'server', 'web'].flatMap(sourcesIn).flatMap(faultsInFile),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

/**
 * @param {string} folder
 * @param {number} place
 * @returns {string[]}
 */
function faultsInDeclaration(folder, place) {
  const earlier = folders.slice(0, place);
  return (declared[folder] ?? [])
    .filter((allowed) => !earlier.includes(folderOf(allowed)))
    .map((allowed) => `imports.json: ${folder} names ${allowed}, which is not listed before it.`);
}

/**
 * @param {string} file
 * @returns {string[]}
 */
function faultsInFile(file) {
  const folder = folderOf(file);
  const allowed = declared[folder];
  if (!allowed) return [`${file}: imports.json does not list ${folder}.`];
  return [...readFileSync(join(ROOT, file), 'utf8').matchAll(RELATIVE_IMPORT)]
    .map(([, path = '']) => posix.join(posix.dirname(file), path))
    .filter((target) => ![folder, ...allowed].some((name) => target === name || folderOf(target) === name))
    .map((target) => `${file}: imports.json does not let ${folder} import ${target}.`);
}

/**
 * @param {string} top
 * @returns {string[]}
 */
function sourcesIn(top) {
  return readdirSync(join(ROOT, top), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`);
}

/**
 * @param {string} path
 * @returns {string}
 */
function folderOf(path) {
  return path.split('/').slice(0, 2).join('/');
}
