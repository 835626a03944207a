// Replaces e2e/fixtures/wage-study with a new recording, in about a minute: npx tsx e2e/producer/record.ts
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createProject, type Project } from './project.ts';
import { playCommandLine } from './recording/command-line.ts';
import { playEverydayWork } from './recording/everyday-work.ts';
import { playFailures } from './recording/failures.ts';
import { OPTIONAL_GUARDS_TOML, playGuards } from './recording/guards.ts';
import { playLongCalls } from './recording/long-calls.ts';
import { copyWithNeutralPaths } from './recording/neutral-copy.ts';
import { playOddRequests } from './recording/odd-requests.ts';
import { Recorder } from './recording/recorder.ts';
import { startServer } from './server.ts';

const FIXTURE_DIR = fileURLToPath(new URL('../fixtures/wage-study', import.meta.url));
const SCENARIO_GROUPS = [playEverydayWork, playFailures, playGuards, playOddRequests, playLongCalls, playCommandLine];

const BACKUP_COUNT = 5;
const FREQUENT_ROTATION_TOML = ['[DEBUG.tracing]', 'MAX_BYTES = 32768', `BACKUP_COUNT = ${BACKUP_COUNT}`];

async function playScenarios(project: Project, recorder: Recorder): Promise<void> {
  await project.write('.statamcp/config.toml', [...OPTIONAL_GUARDS_TOML, ...FREQUENT_ROTATION_TOML]);
  const server = await startServer(project);
  try {
    for (const play of SCENARIO_GROUPS) await play({ project, server, recorder });
  } finally {
    await server.close();
  }
}

function assertNothingRotatedAway({ projectDir }: Project): void {
  for (const name of ['checkpoints.jsonl', 'traces.jsonl']) {
    if (existsSync(join(projectDir, '.statamcp', 'debug', `${name}.${BACKUP_COUNT}`))) {
      throw new Error(`${name} used its last backup and may have lost records: raise BACKUP_COUNT`);
    }
  }
}

const project = await createProject();
try {
  const recorder = new Recorder(project.projectDir);
  await playScenarios(project, recorder);
  assertNothingRotatedAway(project);
  const runs = await recorder.runs();

  await rm(FIXTURE_DIR, { recursive: true, force: true });
  await copyWithNeutralPaths(project, FIXTURE_DIR);
  await writeFile(join(FIXTURE_DIR, 'runs.json'), `${JSON.stringify(runs, null, 2)}\n`);
  console.log(`Recorded ${runs.length} runs in ${FIXTURE_DIR}`);
} finally {
  await project.remove();
}
