import './RunPane.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowLeft, ChevronLeft, ChevronRight, Copy, type LucideIcon } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { RunView } from '../../shared/api/run-view.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { keyOf, listHref, runHref, useParam } from '../data/address.ts';
import { Refused } from '../data/client.ts';
import { queries, type RunRef } from '../data/queries.ts';
import { ExportButton } from '../exports/ExportButton.tsx';
import { CopyForAgent } from '../project/CopyForAgent.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { RunHeading } from './RunHeading.tsx';
import { TabPanel } from './TabPanel.tsx';
import { TABS, type Tab } from './tabs.ts';

export function RunPane({ run }: { run: RunRef }): ReactNode {
  const view = useQuery({ ...queries.run(run), placeholderData: keepPreviousData });
  useHotkeys('escape', () => navigate(listHref()));
  const choices = view.error instanceof Refused ? view.error.choices : [];
  return (
    <article className="run-pane" aria-label={say('openRun.name')} aria-busy={view.isPlaceholderData}>
      <div className="run-actions row">
        <Link href={listHref()} className="button quiet" title={say('openRun.back')}>
          <ArrowLeft aria-hidden />
          {say('page.runs')}
        </Link>
        {view.data ? <Actions run={view.data} /> : <h1 className="unseen">{say('openRun.name')}</h1>}
      </div>
      {choices.length > 0 ? (
        <Empty icon={Copy} title={say('openRun.inSeveral')}>
          {choices.map((project) => (
            <Link key={project} href={runHref({ ...run, project })} className="button">
              <Text>{project}</Text>
            </Link>
          ))}
        </Empty>
      ) : (
        <Loaded query={view} failure={say('openRun.failure')}>
          {(found) => <Tabs key={keyOf(found)} run={found} />}
        </Loaded>
      )}
    </article>
  );
}

function Actions({ run }: { run: RunView }): ReactNode {
  const { previous_attempt, next_attempt } = run.related;
  const query = `${writeTerm('id', run.run_id)} ${writeTerm('project', run.project)}`;
  return (
    <span className="row pushed">
      {(previous_attempt || next_attempt) && (
        <>
          <AttemptLink attempt={previous_attempt} name={say('openRun.previous')} icon={ChevronLeft} />
          <AttemptLink attempt={next_attempt} name={say('openRun.next')} icon={ChevronRight} />
        </>
      )}
      <CopyForAgent query={query} quiet />
      <ExportButton query={query} />
    </span>
  );
}

interface AttemptLinkProps {
  readonly attempt: RunRef | null;
  readonly name: string;
  readonly icon: LucideIcon;
}

/** Without an attempt it keeps its room, so that nothing shifts when one is made. */
function AttemptLink({ attempt, name, icon: Icon }: AttemptLinkProps): ReactNode {
  const kept = { tab: useParam('tab'), find: useParam('find') };
  const content = (
    <>
      <Icon aria-hidden />
      <span>{name}</span>
    </>
  );
  return attempt ? (
    <Link href={runHref(attempt, kept)} className="button quiet attempt" aria-label={name}>
      {content}
    </Link>
  ) : (
    <button type="button" className="button quiet attempt" aria-label={name} disabled>
      {content}
    </button>
  );
}

function Tabs({ run }: { run: RunView }): ReactNode {
  const wanted = useParam('tab');
  const tabs = TABS.filter(({ appliesTo }) => appliesTo?.(run) ?? true);
  useEffect(() => {
    for (const { View } of TABS) View.preload?.();
  }, []);
  const current = tabs.find(({ id }) => id === wanted) ?? TABS[0];
  const hrefOf = (tab: Tab): string => runHref(run, { tab: tab === TABS[0] ? null : tab.id });
  const step = (by: number): void =>
    navigate(hrefOf(tabs.at((tabs.indexOf(current) + by) % tabs.length) ?? current), { replace: true });
  useHotkeys('[', () => step(-1), { useKey: true, ignoreModifiers: true });
  useHotkeys(']', () => step(1), { useKey: true, ignoreModifiers: true });
  return (
    <>
      <RunHeading run={run} />
      <nav className="tabs" aria-label={say('openRun.tabs')}>
        {tabs.map((tab) => (
          <Link key={tab.id} href={hrefOf(tab)} replace aria-current={tab === current ? 'page' : undefined}>
            {say(tab.name)}
          </Link>
        ))}
      </nav>
      <TabPanel key={current.id} tab={current} run={run} />
    </>
  );
}
