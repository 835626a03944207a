import { EventEmitter } from 'node:events';
import { Refusal } from '../../shared/messages/refusal.ts';
import { byTime } from '../../shared/model/order.ts';
import { isListed, type Run } from '../../shared/model/run.ts';
import { listOf, quoted } from '../../shared/text/format.ts';
import { defaultPath, evidencePath, locate } from './locate.ts';
import { Project } from './project.ts';

interface WorkspaceEvents {
  runs: [changed: readonly Run[]];
  /** Any run may have changed or gone. */
  reset: [];
  /** A scan has finished, whether or not it changed a run. */
  scanned: [];
}

/** Every project that is open together. */
export class Workspace extends EventEmitter<WorkspaceEvents> {
  readonly projects: readonly Project[];
  /** Resolves once every file found at the start is indexed. */
  readonly ready: Promise<void>;
  readonly bytesFound: number;
  isReady = false;
  #merged: Run[] | null = null;

  /** Starts reading at once. With no paths, it looks for the project around the working folder. */
  constructor(paths: readonly string[]) {
    super();
    this.setMaxListeners(0);
    const located = (paths.length > 0 ? paths : [defaultPath()]).map((path) => ({ path, location: locate(path) }));
    const distinct = new Map(located.map((entry) => [evidencePath(entry.location), entry]));
    const names = new Set<string>();
    this.projects = [...distinct.values()].map(
      ({ path, location }) =>
        new Project(claimName(location.suggestedName, names), path, location, (runs) => this.#announce(runs)),
    );
    this.bytesFound = this.projects.reduce((sum, project) => sum + project.edition.tailer.bytesOnDisk(), 0);
    this.ready = this.refresh().then(() => {
      this.isReady = true;
      this.emit('scanned');
    });
  }

  /** The runs of all projects, oldest first. */
  get runs(): readonly Run[] {
    const [only, ...others] = this.projects;
    if (only && others.length === 0) return only.runs;
    this.#merged ??= ([] as Run[]).concat(...this.projects.map((project) => project.runs)).sort(byTime);
    return this.#merged;
  }

  get bytesRead(): number {
    return this.projects
      .flatMap((project) => project.edition.tailer.files)
      .reduce((sum, file) => sum + file.cursor.offset, 0);
  }

  async refresh(): Promise<void> {
    await Promise.all(this.projects.map((project) => project.refresh()));
  }

  async resolveOutcomes(): Promise<void> {
    await this.ready;
    for (const project of this.projects) await project.resolveOutcomes();
  }

  project(name: string): Project {
    const project = this.projects.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    if (project) return project;
    const names = this.projects.map((candidate) => candidate.name);
    throw new Refusal(
      'absent',
      `No open project is called ${quoted(name)}. Choose ${listOf(names, names.length, 'or')}.`,
    );
  }

  /** The run, with its outcome up to date. */
  readonly resolve = (run: Run): Run => this.project(run.project).resolve(run);

  /** Reads whatever is new first, so that the positions of the run's records are current. */
  async find(id: string, projectName?: string): Promise<{ project: Project; run: Run }> {
    await this.refresh();
    const [only, ...others] = (projectName === undefined ? this.projects : [this.project(projectName)]).flatMap(
      (project) => {
        const run = project.edition.trail.runs.get(id);
        return run && isListed(run) ? { project, run: project.resolve(run) } : [];
      },
    );
    if (!only)
      throw new Refusal(
        'absent',
        `No ledger has a run with the id ${quoted(id)}. Copy the whole id from the list of runs.`,
      );
    if (others.length === 0) return only;
    const choices = [only, ...others].map(({ project }) => project.name);
    throw new Refusal(
      'ambiguous',
      `That run is in several projects. Choose ${listOf(choices, choices.length, 'or')}.`,
      choices,
    );
  }

  #announce(runs: readonly Run[] | null): void {
    if (runs?.length !== 0) this.#merged = null;
    if (!this.isReady) return;
    if (runs === null) this.emit('reset');
    else if (runs.length > 0) this.emit('runs', runs);
    this.emit('scanned');
  }
}

function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}-${copy}`;
  taken.add(name.toLowerCase());
  return name;
}
