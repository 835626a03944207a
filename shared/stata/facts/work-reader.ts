import type { Work } from '../../api/work.ts';
import type { StepListener } from '../log/step.ts';
import { Script } from './commands/script.ts';
import { WorkingFolder } from './commands/working-folder.ts';
import { Estimates } from './estimates.ts';
import { Files } from './files.ts';
import { Findings } from './findings.ts';
import { Sample } from './sample.ts';
import { Settings } from './settings.ts';

/** Gathers what a run did. Give its listeners to the step reader, and ask at any time. */
export class WorkReader {
  readonly listeners: readonly StepListener[];
  readonly #findings = new Findings();

  /** `projectFolders`: where the project was when the run began, then wherever else it has been. */
  constructor(projectFolders: readonly string[]) {
    const findings = this.#findings;
    const folder = new WorkingFolder(projectFolders);
    // The script comes first: the others ask it which commands the step runs.
    const script = new Script(folder);
    this.listeners = [
      script,
      new Estimates(script, findings),
      new Sample(script, findings),
      new Files(script, folder, findings),
      new Settings(script, findings),
    ];
  }

  /** Its texts may be views into the chunks that were read: copy what is to be kept. */
  soFar(): Work {
    return this.#findings.soFar();
  }
}
