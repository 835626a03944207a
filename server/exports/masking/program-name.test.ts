import { expect, test } from 'vitest';
import { programName } from './program-name.ts';

test.each([
  ['curl -u ana:pw example.org', 'curl'],
  ['  /opt/lab/bin/stata-mp -b do a.do', 'stata-mp'],
  ['"C:\\Program Files\\Stata18\\StataMP-64.exe" /e do a.do', 'StataMP-64.exe'],
  ['ls|wc', 'ls'],
  ['PGPASSWORD=pw psql', 'psql'],
  ['A="two words" B=\'two words\' C=two\\ words psql', 'psql'],
  ['A=$(echo pw pw) psql', '…'],
  ['A="$(echo "pw pw")" psql', '…'],
  ['A="cut sho…', '…'],
  ['$env:A = "pw"; psql', '…'],
  ['', '…'],
])('%j starts %s', (command, name) => expect(programName(command)).toBe(name));
