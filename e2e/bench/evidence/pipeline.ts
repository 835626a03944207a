import { Random } from '../../../server/demo/random.ts';
import { ProjectWriter } from '../../../server/demo/writer/project-writer.ts';

const ROUNDS = 10;
const DATA_STEPS_IN = 5;
const SPACING_MS = 10_000;

/** A tree of do-files from raw data to tables, run in order ten times up to now. Some end failing, edited or stale. */
export function generatePipeline(projectDir: string, doFiles: number, seed: number): void {
  const writer = new ProjectWriter(projectDir, { seed });
  const random = new Random(`pipeline ${seed}`);
  const dataSteps = Math.ceil(doFiles / DATA_STEPS_IN);
  const scripts = Array.from({ length: doFiles }, (_, index) => ({
    file: `code/part_${Math.floor(index / 25)}/step_${index}.do`,
    code: index < dataSteps ? dataStep(index, random) : tableStep(index, random.integer(0, dataSteps - 1)),
  }));
  let at = Date.now() - (ROUNDS * doFiles + 10) * SPACING_MS;
  writer.connect({ at });
  writer.saveFile('data/raw.dta', '', at);
  for (let round = 0; round < ROUNDS; round++) {
    writer.batch(() => {
      for (const script of scripts) {
        at += SPACING_MS;
        writer.write({ kind: random.chance(0.03) ? 'stata_error' : 'ok', ...script, smcl: false, at });
      }
    });
  }
  for (const { file, code } of scripts) if (random.chance(0.03)) writer.saveFile(file, `${code}* To do\n`);
}

function dataStep(index: number, random: Random): string {
  const input = index === 0 ? 'raw' : `step_${random.integer(0, index - 1)}`;
  return `use "data/${input}.dta", clear\ndrop if missing(x${index})\nsave "data/step_${index}.dta", replace\n`;
}

function tableStep(index: number, input: number): string {
  return `use "data/step_${input}.dta", clear
eststo: regress y${index % 30} treated age school, vce(cluster state)
eststo: regress y${index % 30} treated age school tenure, vce(cluster state)
esttab using "output/table_${index}.tex", replace se
`;
}
