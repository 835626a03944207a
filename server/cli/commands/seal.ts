import { plural } from '../../../shared/text/format.ts';
import { sealOf } from '../../exports/make-seal.ts';
import { Output } from '../../exports/output.ts';
import { defaultPath, locationsOf } from '../../store/store.ts';
import { onlyProject } from '../open.ts';
import { tell } from '../terminal.ts';

export async function seal(path: string | undefined, options: { output: string; force?: boolean }): Promise<void> {
  const location = onlyProject(locationsOf([path ?? defaultPath()]).locations).location;
  const output = new Output(options.output, [location], options.force ?? false);
  const sealed = sealOf(location);
  await output.write([`${JSON.stringify(sealed, null, 2)}\n`]);
  tell(`Sealed ${plural(sealed.files.length, 'file')} in ${output.path}. Keep it where the agent cannot change it.`);
}
