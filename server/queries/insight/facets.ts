import type { Facets } from '../../../shared/api/insight.ts';
import { selectedValues, withValues } from '../../../shared/query/edit.ts';
import { FIELDS, isIndexed, KEYS } from '../../../shared/query/fields.ts';
import type { Workspace } from '../../store/store.ts';
import { prepareQuery } from '../select.ts';

const MOST_VALUES = 100;

/** A key that the query already filters on is counted without that filter, so that its other values can be added. */
export async function facetsFor(workspace: Workspace, query: string): Promise<Facets> {
  const clauses = await prepareQuery(workspace, query);
  await workspace.readLogs();
  const keys = KEYS.filter((key) => FIELDS[key].isFacet);
  const filtered = keys.filter((key) => selectedValues(query, key).length > 0);
  const without = await Promise.all(filtered.map((key) => prepareQuery(workspace, withValues(query, key, []))));

  const selection = workspace.select(clauses);
  const facets = keys.map((key) => {
    const [field, others] = [FIELDS[key], without[filtered.indexOf(key)]];
    return [key, isIndexed(field) ? (others ? workspace.select(others) : selection).count(field, MOST_VALUES) : []];
  });
  return { facets: Object.fromEntries(facets) };
}
