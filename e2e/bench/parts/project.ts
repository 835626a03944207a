import type { Bench } from '../bench.ts';
import { pageLoad, withPage } from '../browser.ts';
import { ms, timed } from '../measure.ts';
import { measureIdle, measureMemory } from '../usage.ts';

export async function measureProject(bench: Bench): Promise<void> {
  bench.table = 'The state of a project';
  await bench.withServer(async (server) => {
    bench.report('Start to every log read', ms(server.readyAfter + (await timed(server.untilLogsAreRead))));
    await bench.firstAndLater('The states of the files', server, 'files');
    await bench.firstAndLater('What needs attention', server, 'attention');
    await bench.firstAndLater('The digest', server, 'digest');
    await withPage(async (page) => {
      await bench.measure('A file: page load', () =>
        pageLoad(page, server, '/project?project=study&file=data/step_0.dta', 'main', 'step_0.do'),
      );
      await bench.measure('The Project page: page load', () => pageLoad(page, server, '/project', 'main', 'Stale'));
      await measureIdle(bench, server, 'Idle, with that page open');
    });
    await measureMemory(bench, server, 'after all of the above');
  });
  await bench.command('`files`', ['files']);
  await bench.command('`digest`', ['digest']);
  await bench.command('`report --include results`, 25 do-files', [
    'report',
    '--include',
    'results',
    '--query',
    'code/part_1/',
    ...bench.output('report.html'),
  ]);
}
