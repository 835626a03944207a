import type { ReactNode } from 'react';
import type { RunView } from '../../shared/api/run-view.ts';
import { asText } from '../../shared/base/json.ts';
import { type List, list } from '../../shared/messages/message.ts';
import { Facts, Section } from '../ui/Section.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { Blank } from './Blank.tsx';
import { daysOf } from './days.ts';
import { doFilesOf } from './do-files.ts';

const distinct = (texts: readonly (string | null)[]): List => list([...new Set(texts.flatMap((text) => text ?? []))]);

export function AiStatement({ runs, isSelection }: { runs: readonly RunView[]; isSelection: boolean }): ReactNode {
  // A do-file run from the server's own command line may have been run by a person.
  const calls = runs.filter((run) => run.interface !== 'runtime');
  const period = daysOf(calls);
  const producers = distinct(calls.map(({ producer }) => producer));
  const clients = distinct(calls.map(({ client }) => client && `${client.name} ${client.version ?? ''}`.trim()));
  const models = distinct(calls.map(({ vtcode }) => asText(vtcode?.model_id)));
  const model = models.items.length > 0 ? <Text>{say('common.verbatim', { text: models })}</Text> : <Blank />;
  const ran = doFilesOf(calls.filter(({ snapshot }) => snapshot !== null));
  const attempts = ran.reduce((sum, doFile) => sum + doFile.attempts, 0);
  const sentences = [
    period
      ? say('report.editor.ai.calls', { ...period, count: calls.length, producers })
      : say('report.editor.ai.none'),
    clients.items.length > 0 && say('report.editor.ai.clients', { clients }),
    ran.length > 0 && say('report.editor.ai.do_files', { count: ran.length, attempts }),
    isSelection && say('report.editor.ai.selection'),
  ];
  return (
    <Section title={say('report.editor.ai')} note={say('report.editor.ai.note')}>
      <p>
        <Text>{sentences.filter(Boolean).join(say.gap)}</Text>
      </p>
      <Facts
        facts={[
          [say('report.editor.ai.model'), model],
          [say('report.editor.ai.authorship'), <Blank key="blank" />],
          [say('report.editor.ai.review'), <Blank key="blank" />],
        ]}
      />
    </Section>
  );
}
