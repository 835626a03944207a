import { useQuery } from '@tanstack/react-query';
import { useSelect } from 'downshift';
import { Check, ChevronDown, TriangleAlert } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, use, useState } from 'react';
import type { Count } from '../../shared/api/insight.ts';
import { riskLabel } from '../../shared/labels/security.ts';
import { type Message, message } from '../../shared/messages/message.ts';
import type { NoticeCode } from '../../shared/model/notices.ts';
import type { Result } from '../../shared/model/vocabulary.ts';
import { isSelected, selectedValues, toggleValue } from '../../shared/query/edit.ts';
import { FIELDS } from '../../shared/query/fields.ts';
import { formatCount } from '../../shared/text/format.ts';
import { queries } from '../data/queries.ts';
import { useHeld } from '../ui/being-read.ts';
import { OpenProjects } from '../ui/ProjectTag.tsx';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';
import type { QueryProps } from './QueryBar.tsx';
import { inOrderOf } from './steady-counts.ts';

interface Facet {
  readonly key: 'result' | 'notice' | 'tool' | 'risk' | 'client' | 'project';
  readonly label?: (value: string) => Message;
  /** Gives way when the list is narrow. */
  readonly className?: string;
}

const FACETS: readonly Facet[] = [
  { key: 'result', label: (value) => message(`result.${value as Result}`) },
  { key: 'notice', label: (value) => message(`notice.${value as NoticeCode}`), className: 'roomy' },
  { key: 'tool', className: 'secondary' },
  { key: 'risk', label: riskLabel, className: 'secondary' },
  { key: 'client', className: 'secondary' },
  { key: 'project', className: 'secondary' },
];

export function FacetMenus(props: QueryProps): ReactNode {
  const { query, onChange } = props;
  const facets = useQuery(queries.facets(query)).data?.facets;
  const hasOneProject = use(OpenProjects).length < 2;
  return (
    <>
      <button
        type="button"
        className="button quiet"
        title={say('filter.problemsAbout')}
        aria-pressed={isSelected(query, 'is', 'problem')}
        onClick={() => onChange(toggleValue(query, 'is', 'problem'))}
      >
        <TriangleAlert aria-hidden />
        <span>{say('filter.problems')}</span>
      </button>
      {FACETS.filter(({ key }) => key !== 'project' || !hasOneProject).map((facet) => (
        <FacetMenu key={facet.key} facet={facet} latest={facets?.[facet.key] ?? []} {...props} />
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
  latest,
  onChange,
}: QueryProps & { facet: Facet; latest: readonly Count[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const counts = inOrderOf(useHeld(latest, isOpen), latest);
  const chosen = selectedValues(query, key).length;
  const menu = useSelect<Count>({
    items: counts,
    onIsOpenChange: (state) => setOpen(state.isOpen),
    selectedItem: null,
    itemToString: (count) => count?.value ?? '',
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onChange(toggleValue(query, key, selectedItem.value)),
    // Several values can be chosen, so choosing leaves the menu open, and leaving it chooses nothing.
    stateReducer: ({ highlightedIndex }, { type, changes }) => {
      if (type === ToggleButtonBlur) return { ...changes, selectedItem: null };
      return TOGGLES.includes(type) ? { ...changes, isOpen: true, highlightedIndex } : changes;
    },
  });
  const name = { 'aria-label': say(`filter.${key}`) };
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
        {say(`filter.${key}`)}
        {chosen > 0 && ` · ${chosen}`}
        <ChevronDown aria-hidden />
      </button>
      <ul className="menu" {...menu.getMenuProps({ ...name, 'aria-multiselectable': true })}>
        {menu.isOpen &&
          counts.map((count, index) => (
            <li
              key={count.value}
              data-count={count.count}
              data-highlighted={index === menu.highlightedIndex}
              {...menu.getItemProps({ item: count, index, 'aria-selected': isSelected(query, key, count.value) })}
            >
              <Check aria-hidden />
              <span className="clipped">
                <Text>{label ? say(label(count.value)) : count.value}</Text>
              </span>
              <span className="muted pushed figure">{formatCount(count.count)}</span>
            </li>
          ))}
      </ul>
      {menu.isOpen && counts.length === 0 && <p className="menu none muted">{say('filter.noValues')}</p>}
    </div>
  );
}
