// Progress goes to stderr, and the tables to stdout. docs/performance.md gives the method.
import { randomInt } from 'node:crypto';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { formatCount } from '../../shared/text/format.ts';
import { Scratch } from '../support/evidence.ts';
import { BUILT_MAIN } from '../support/served.ts';
import { Bench } from './bench.ts';
import { generateAnalyses } from './evidence/analyses.ts';
import { generateExtremes } from './evidence/extremes.ts';
import { generatePipeline } from './evidence/pipeline.ts';
import { generateRuns } from './evidence/runs.ts';
import { ms, timed } from './measure.ts';
import { measureExtremes } from './parts/extremes.ts';
import { measureFacts, measureFactsAtScale } from './parts/facts.ts';
import { markEnds } from './parts/live.ts';
import { measureProject } from './parts/project.ts';
import { measureRuns, measureScale } from './parts/runs.ts';
import { Tables } from './tables.ts';

interface Part {
  readonly unit: string;
  generate(project: string, size: number, seed: number): void;
  measure(bench: Bench): Promise<void>;
}

const PARTS: Record<string, Part> = {
  runs: { unit: 'runs', generate: generateRuns, measure: measureRuns },
  scale: { unit: 'runs', generate: generateRuns, measure: measureScale },
  facts: { unit: 'runs', generate: generateAnalyses, measure: measureFacts },
  'facts-scale': { unit: 'runs', generate: generateAnalyses, measure: measureFactsAtScale },
  project: { unit: 'do-files', generate: generatePipeline, measure: measureProject },
  extremes: { unit: '', generate: generateExtremes, measure: measureExtremes },
};
const USUAL_PARTS = ['runs:1000', 'runs:100000', 'facts:2000', 'project:500', 'extremes'];

const program = new Command('npm run bench --')
  .argument('[PART:SIZE...]', `of ${Object.keys(PARTS).join(', ')}`, USUAL_PARTS)
  .option('--evidence <FOLDER>', 'keep the evidence here, and use what an earlier run left')
  .option('--prepare', 'only generate the evidence')
  .option('--main <FILE>', 'measure another build of the command', BUILT_MAIN)
  .parse();
const options = program.opts<{ evidence?: string; prepare?: boolean; main: string }>();
const chosen = (program.processedArgs[0] as string[]).map((name) => {
  const [kind = '', size] = name.split(':');
  const part = PARTS[kind];
  if (!part || (part.unit && !(Number(size) > 0))) return program.error(`"${name}" is not a part with its size.`);
  return { name, part, size: Number(size) };
});

const scratch = new Scratch();
const tables = new Tables();
process.once('SIGINT', () => process.exit(130));
process.once('exit', () => {
  console.log(
    `Node ${process.version} on ${process.platform}, ${availableParallelism()} cores\n\n${tables.toMarkdown()}`,
  );
  scratch.remove();
});

for (const { name, part, size } of chosen) {
  const project = evidenceFor(name, part, size);
  if (options.prepare) continue;
  const column = part.unit ? `${formatCount(size)} ${part.unit}` : 'Measured';
  const bench = new Bench({ main: options.main, project, scratch: scratch.path, tables, column });
  process.prependOnceListener('exit', markEnds(bench.root));
  const time = await timed(() => part.measure(bench).catch((error: unknown) => bench.fail('The rest', error)));
  console.error(`${name} took ${ms(time)}`);
}

/** New evidence has a new seed, so that nothing can be tuned to it. */
function evidenceFor(name: string, part: Part, size: number): string {
  const folder = resolve(options.evidence ?? scratch.path, name.replace(':', '-'));
  const [project, seedFile] = [join(folder, 'study'), join(folder, 'seed')];
  if (existsSync(seedFile)) return project;
  const seed = randomInt(1_000_000);
  console.error(`Generating ${name} from seed ${seed}`);
  rmSync(project, { recursive: true, force: true });
  part.generate(project, size, seed);
  // Written last, so that evidence that was left unfinished is never used.
  writeFileSync(seedFile, `${seed}\n`);
  return project;
}
