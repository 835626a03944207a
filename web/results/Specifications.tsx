import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { DependentVariable, Results } from '../../shared/api/results.ts';
import { LIMITS } from '../../shared/base/limits.ts';
import { message } from '../../shared/messages/message.ts';
import { writeTerm } from '../../shared/query/syntax.ts';
import { hereWith, runsHref, setParams } from '../data/address.ts';
import type { Answer } from '../data/queries.ts';
import { useProjectTerm } from '../ui/ProjectTag.tsx';
import { say } from '../ui/say.ts';
import { asLine, Text } from '../ui/Text.tsx';
import { CoefficientChart } from './CoefficientChart.tsx';
import { SpecificationRow } from './SpecificationRow.tsx';
import { Unseen } from './Unseen.tsx';

type Chosen = Answer<Results> & { readonly depvar: DependentVariable };

/** All that was tried for one dependent variable. */
export function Specifications(results: Chosen): ReactNode {
  const { terms, term, specifications, unseen } = results;
  const [marked, setMarked] = useState<number | null>(null);
  return (
    <div className="stack">
      <Lead {...results} />
      <Unseen {...unseen} />
      {term !== null && (
        <>
          <label className="term-choice row">
            <strong>{say('results.term')}</strong>
            <select className="button mono" value={term} onChange={({ target }) => setParams({ term: target.value })}>
              {terms.map(({ name }) => (
                <option key={name} value={name}>
                  {asLine(name)}
                </option>
              ))}
            </select>
          </label>
          <CoefficientChart term={term} specifications={specifications} marked={marked} onMark={setMarked} />
        </>
      )}
      <Pager {...results} />
      <ol className="specifications" aria-label={say('results.specifications')}>
        <li className="specification muted small" aria-hidden>
          <span>#</span>
          <span>{say('results.changed')}</span>
          <span className="figure">{say('results.n')}</span>
          <span className="figure">{say('results.estimate')}</span>
        </li>
        {specifications.map((specification) => (
          <SpecificationRow
            key={specification.number}
            specification={specification}
            isMarked={specification.number === marked}
            onMark={setMarked}
          />
        ))}
      </ol>
    </div>
  );
}

function Lead({ query, depvar: { project, name, specifications, models, runs } }: Chosen): ReactNode {
  const projectTerm = useProjectTerm();
  const tried =
    name === null
      ? message('results.leadNameless', { count: specifications })
      : message('results.lead', { count: specifications, depvar: name });
  return (
    <div>
      <h2>
        <Text>{say(tried)}</Text>
      </h2>
      <p>
        {models > specifications && say('results.reruns', { count: models - specifications })}
        {say.gap}
        {name !== null && (
          <Link href={runsHref(query, writeTerm('depvar', name), projectTerm(project))} data-count={runs}>
            {say('results.seeRuns', { count: runs })}
          </Link>
        )}
      </p>
    </div>
  );
}

function Pager({ depvar: { specifications: total }, specifications: { length }, earlier }: Chosen): ReactNode {
  if (length === total) return null;
  const later = total - earlier - length;
  return (
    <p className="row">
      {say('results.range', { first: earlier + 1, last: earlier + length, total })}
      {earlier > 0 && <Link href={hereWith({ skip: later + length })}>{say('results.earlier')}</Link>}
      {later > 0 && (
        <Link href={hereWith({ skip: Math.max(0, later - LIMITS.specifications) || null })}>
          {say('results.later')}
        </Link>
      )}
    </p>
  );
}
