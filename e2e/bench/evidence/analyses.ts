import { Random } from '../../../server/demo/random.ts';
import { ProjectWriter } from '../../../server/demo/writer/project-writer.ts';

const ATTEMPTS_PER_FILE = 10;
const OUTCOMES = Array.from({ length: 40 }, (_, index) => `outcome_${index + 1}`);
const CONTROLS = Array.from({ length: 60 }, (_, index) => `control_${index + 1}`);

/** Long do-files whose logs are about 100 kB each. As in public logs, half of the tables come from loops. */
export function generateAnalyses(projectDir: string, runs: number, seed: number): void {
  const writer = new ProjectWriter(projectDir, { seed });
  writer.connect();
  for (let index = 0; index < runs / ATTEMPTS_PER_FILE; index++) {
    const code = analysis(index, new Random(`${seed} ${index}`));
    writer.batch(() => {
      for (let attempt = 1; attempt <= ATTEMPTS_PER_FILE; attempt++) {
        const revised = code.replace('age < 18', `age < ${17 + attempt}`);
        writer.write({ kind: 'ok', file: `code/analysis_${index}.do`, code: revised, smcl: false, durationMs: 20_000 });
      }
    });
  }
}

function analysis(index: number, random: Random): string {
  const some = (names: string[], count: number): string =>
    [...new Set(Array.from({ length: count }, () => random.pick(names)))].join(' ');
  const cleaning = CONTROLS.flatMap((name, place) => [
    `* ${name} comes from question ${random.integer(1, 400)}, where negative codes mean that no answer was given`,
    `generate ${name} = q${place} if q${place} >= 0`,
    `replace ${name} = 0 if missing(${name})`,
    `label variable ${name} "Answer to question ${place}"`,
    ...(place % 10 === 9 ? [`drop if ${name} > 99`, `summarize ${some(CONTROLS.slice(0, place), 12)}`, ''] : []),
  ]);
  const model = (outcome: string, condition = ''): string =>
    `eststo: reghdfe ${outcome} treated ${some(CONTROLS, 4)} ///\n    ${some(CONTROLS.slice(30), 1)}_sq $controls${condition}, absorb(county year) vce(cluster state)`;
  const tables = Array.from({ length: 5 }, (_, table) => [
    'eststo clear',
    ...Array.from({ length: 5 }, () => model(random.pick(OUTCOMES))),
    'forvalues wave = 1/5 {',
    `    ${model(random.pick(OUTCOMES), " if wave != `wave'")}`,
    '}',
    `esttab using "output/analysis_${index}_table_${table + 1}.tex", replace keep(treated) se`,
    '',
  ]);
  return [
    'version 18',
    'global controls "age age_sq female school"',
    `use "data/survey_${index % 20}.dta", clear`,
    'merge m:1 county year using "data/counties.dta"',
    'drop if age < 18',
    ...cleaning,
    `save "data/sample_${index}.dta", replace`,
    ...tables.flat(),
  ].join('\n');
}
