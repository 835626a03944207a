import { expect, it } from 'vitest';
import { workIn } from '../../../e2e/support/log-text.ts';

it('notes seeds, packages and versions, and nothing of the licence', () => {
  const work = workIn(`. version 17\n\n. local seed 42\n\n. set seed \`seed'\n\n. bootstrap, seed(7): mine\n
. ssc install estout\n\n. which estout\n/ado/e/estout.ado\n*! version 3.31\n
. about\n\nStata/SE 18.0 for Unix\nSerial number: 123456789\n  Licensed to: Somebody`);
  expect(work.settings.map(({ kind, value, detail }) => [kind, value, detail])).toEqual([
    ['version', '17', null],
    ['seed', '42', null],
    ['seed', '7', null],
    ['package', 'estout', 'version 3.31'],
    ['stata', 'Stata/SE 18.0', null],
  ]);
  expect(JSON.stringify(work)).not.toMatch(/123456789|Somebody/);
});
