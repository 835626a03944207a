import './RunPane.css';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ArrowLeft, ChevronLeft, ChevronRight, Copy } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { RunView } from '../../shared/api/run-view.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { keyOf, listHref, runHref, useParam } from '../data/address.ts';
import { Refused } from '../data/client.ts';
import { queries, type RunRef } from '../data/queries.ts';
import { ExportButton } from '../exports/ExportDialog.tsx';
import { Empty, Loaded } from '../ui/States.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import { RunHeading } from './RunHeading.tsx';
import { TABS, type Tab } from './tabs.ts';

export function RunPane({ run }: { run: RunRef }): ReactNode {
  const view = useQuery({ ...queries.run(run), placeholderData: keepPreviousData });
  useHotkeys('escape', () => navigate(listHref()));
  const pane = useRef<HTMLElement>(null);
  const shownId = view.data?.run_id;
  // The link that led here may be gone or hidden, and the focus must not go with it.
  useEffect(() => {
    if (shownId === undefined) return;
    const focused = document.activeElement;
    if (focused === document.body || !focused?.checkVisibility({ visibilityProperty: true })) pane.current?.focus();
  }, [shownId]);
  const choices = view.error instanceof Refused ? view.error.choices : [];
  return (
    <article ref={pane} tabIndex={-1} className="run-pane" aria-label="Run" aria-busy={view.isPlaceholderData}>
      <div className="run-actions row">
        <Link href={listHref()} className="button quiet" title="Back to the list (Esc)">
          <ArrowLeft aria-hidden />
          Runs
        </Link>
        {view.data ? <Actions run={view.data} /> : <h1 className="unseen">Run</h1>}
      </div>
      {choices.length > 0 ? (
        <Empty icon={Copy} title="This run is in several projects">
          {choices.map((project) => (
            <Link key={project} href={runHref({ ...run, project })} className="button">
              <Text>{project}</Text>
            </Link>
          ))}
        </Empty>
      ) : (
        <Loaded query={view} failure="This run cannot be shown">
          {(found) => <Tabs key={keyOf(found)} run={found} />}
        </Loaded>
      )}
    </article>
  );
}

function Actions({ run }: { run: RunView }): ReactNode {
  const kept = { tab: useParam('tab'), find: useParam('find') };
  const { previous_attempt, next_attempt } = run.related;
  return (
    <span className="row pushed">
      {previous_attempt && (
        <Link href={runHref(previous_attempt, kept)} className="button quiet">
          <ChevronLeft aria-hidden />
          Previous attempt
        </Link>
      )}
      {next_attempt && (
        <Link href={runHref(next_attempt, kept)} className="button quiet">
          Next attempt
          <ChevronRight aria-hidden />
        </Link>
      )}
      <ExportButton query={`${writeTerm('id', run.run_id)} ${writeTerm('project', run.project)}`} />
    </span>
  );
}

function Tabs({ run }: { run: RunView }): ReactNode {
  const wanted = useParam('tab');
  const tabs = TABS.filter(({ appliesTo }) => appliesTo?.(run) ?? true);
  const current = tabs.find(({ id }) => id === wanted) ?? TABS[0];
  const hrefOf = (tab: Tab): string => runHref(run, { tab: tab === TABS[0] ? null : tab.id });
  const step = (by: number): void =>
    navigate(hrefOf(tabs.at((tabs.indexOf(current) + by) % tabs.length) ?? current), { replace: true });
  useHotkeys('[', () => step(-1), { useKey: true, ignoreModifiers: true });
  useHotkeys(']', () => step(1), { useKey: true, ignoreModifiers: true });
  return (
    <>
      <RunHeading run={run} />
      <nav className="tabs" aria-label="Parts of this run">
        {tabs.map((tab) => (
          <Link key={tab.id} href={hrefOf(tab)} replace aria-current={tab === current ? 'page' : undefined}>
            {say(tab.name)}
          </Link>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard */}
      <section key={current.id} className="tab" aria-label={say(current.name)} tabIndex={0}>
        <current.View run={run} />
      </section>
    </>
  );
}
