import { useSelect } from 'downshift';
import { Check, ChevronDown, TriangleAlert } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Count } from '../../shared/api/insight.ts';
import { riskLabel } from '../../shared/labels/security.ts';
import type { Outcome, Result, Status } from '../../shared/model/vocabulary.ts';
import { isSelected, selectedValues, toggleValue } from '../../shared/query/edit.ts';
import type { Key } from '../../shared/query/fields.ts';
import { FIELDS } from '../../shared/query/fields.ts';
import { capitalized, formatCount } from '../../shared/text/format.ts';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import type { QueryProps } from './QueryBar.tsx';

interface Facet {
  readonly key: Key;
  readonly label?: (value: string) => string;
  /** Gives way when the list is narrow. */
  readonly className?: string;
}

const FACETS: readonly Facet[] = [
  { key: 'result', label: (value) => say(`result.${value as Result}`) },
  { key: 'status', label: (value) => say(`status.${value as Status}`), className: 'roomy' },
  { key: 'outcome', label: (value) => say(`outcome.${value as Outcome}`), className: 'secondary' },
  { key: 'tool' },
  { key: 'risk', label: (value) => say(riskLabel(value)), className: 'secondary' },
  { key: 'client', className: 'secondary' },
  { key: 'project', className: 'secondary' },
];

export function FacetMenus(props: QueryProps): ReactNode {
  const { query, facets, onChange } = props;
  const hasOneProject = (facets.project?.length ?? 0) < 2 && selectedValues(query, 'project').length === 0;
  return (
    <>
      <button
        type="button"
        className="button quiet"
        title="Whatever did not plainly succeed"
        aria-pressed={isSelected(query, 'is', 'problem')}
        onClick={() => onChange(toggleValue(query, 'is', 'problem'))}
      >
        <TriangleAlert aria-hidden />
        Problems
      </button>
      {FACETS.filter(({ key }) => key !== 'project' || !hasOneProject).map((facet) => (
        <FacetMenu key={facet.key} facet={facet} {...props} />
      ))}
    </>
  );
}

const { ItemClick, ToggleButtonKeyDownEnter, ToggleButtonKeyDownSpaceButton, ToggleButtonBlur } =
  useSelect.stateChangeTypes;
const TOGGLES: readonly unknown[] = [ItemClick, ToggleButtonKeyDownEnter, ToggleButtonKeyDownSpaceButton];

function FacetMenu({
  facet: { key, label, className = '' },
  query,
  facets,
  onChange,
}: QueryProps & { facet: Facet }): ReactNode {
  const counts = facets[key] ?? [];
  const chosen = selectedValues(query, key).length;
  const menu = useSelect<Count>({
    items: counts,
    selectedItem: null,
    itemToString: (count) => count?.value ?? '',
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onChange(toggleValue(query, key, selectedItem.value)),
    // Several values can be chosen, so choosing leaves the menu open, and leaving it chooses nothing.
    stateReducer: ({ highlightedIndex }, { type, changes }) => {
      if (type === ToggleButtonBlur) return { ...changes, selectedItem: null };
      return TOGGLES.includes(type) ? { ...changes, isOpen: true, highlightedIndex } : changes;
    },
  });
  const name = { 'aria-label': capitalized(key) };
  // In an open menu, letters find a value and Escape closes it. They are not shortcuts.
  const keepKeys = (event: KeyboardEvent): void => {
    if (menu.isOpen) event.stopPropagation();
  };
  return (
    <div className={`facet ${className}`}>
      <button
        type="button"
        className={chosen > 0 ? 'button chosen' : 'button quiet'}
        title={say(FIELDS[key].about)}
        {...menu.getToggleButtonProps({ ...name, onKeyDown: keepKeys })}
      >
        {capitalized(key)}
        {chosen > 0 && ` · ${chosen}`}
        <ChevronDown aria-hidden />
      </button>
      <ul className="menu" {...menu.getMenuProps({ ...name, 'aria-multiselectable': true })}>
        {menu.isOpen &&
          counts.map((count, index) => (
            <li
              key={count.value}
              data-highlighted={index === menu.highlightedIndex}
              {...menu.getItemProps({ item: count, index, 'aria-selected': isSelected(query, key, count.value) })}
            >
              <Check aria-hidden />
              <span className="clipped">
                <Text>{label?.(count.value) ?? count.value}</Text>
              </span>
              <span className="muted pushed figure">{formatCount(count.count)}</span>
            </li>
          ))}
      </ul>
      {menu.isOpen && counts.length === 0 && <p className="menu none muted">None among these runs</p>}
    </div>
  );
}
