import { useSuggestions } from './useSuggestions.ts';
import './QueryBar.css';
import { useCombobox } from 'downshift';
import { Search, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { faultIn } from '../../shared/query/compile.ts';
import { type Completion, complete } from '../../shared/query/complete.ts';
import { say } from '../ui/say.ts';
import { Text } from '../ui/Text.tsx';

export interface QueryProps {
  readonly query: string;
  readonly onChange: (query: string, replace?: boolean) => void;
}

const PAUSE_MS = 700;
const BURST_MS = 3000;

/** A query takes effect as it is typed, whenever it makes sense. After a pause it is sent regardless, and refused. */
export function QueryBar({ query, placeholder, onChange }: QueryProps & { placeholder: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState({ of: query, text: query, caret: query.length });
  if (draft.of !== query) setDraft({ of: query, text: query, caret: query.length });
  // Text that an input method is still composing is not yet part of the query.
  const [isComposing, setComposing] = useState(false);
  const [isHighlighting, setHighlighting] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const offers = useSuggestions(isFocused && !isComposing ? draft : null, isHighlighting);

  // One burst of typing is one step in the browser's history.
  const changedAt = useRef(0);
  const apply = (text: string): void => {
    if (text === query) return;
    onChange(text, Date.now() - changedAt.current < BURST_MS);
    changedAt.current = Date.now();
  };
  const edit = (text: string, caret: number, isWhole = true): void => {
    const takesEffect = isWhole && faultIn(text) === null && !isOnItsWayToKey(text, caret);
    setDraft({ of: takesEffect ? text : query, text, caret });
    if (takesEffect) apply(text);
  };
  const [chosen, setChosen] = useState<Completion | null>(null);
  useLayoutEffect(() => {
    if (chosen) input.current?.setSelectionRange(chosen.caret, chosen.caret);
  }, [chosen]);

  const box = useCombobox({
    items: offers,
    inputValue: draft.text,
    selectedItem: null,
    onHighlightedIndexChange: ({ highlightedIndex }) => setHighlighting(highlightedIndex >= 0),
    itemToString: (offer) => offer?.label ?? '',
    onSelectedItemChange({ selectedItem }) {
      if (!selectedItem) return;
      edit(selectedItem.query, selectedItem.caret);
      setChosen(selectedItem);
    },
    // Choosing a key leads straight on to its values.
    stateReducer: (_, { type, changes }) =>
      changes.selectedItem?.label.endsWith(':') && type !== useCombobox.stateChangeTypes.InputBlur
        ? { ...changes, isOpen: true }
        : changes,
  });
  const isChoosing = box.isOpen && offers.length > 0;
  const submit = useEffectEvent(apply);
  useEffect(() => {
    if (isChoosing || isComposing || draft.text === query) return;
    const timer = setTimeout(() => submit(draft.text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isChoosing, isComposing, draft.text, query]);
  useHotkeys('/', () => input.current?.focus(), { useKey: true, ignoreModifiers: true, preventDefault: true });

  const clear = (): void => {
    edit('', 0);
    input.current?.focus();
  };
  const inputProps = box.getInputProps({
    ref: input,
    'aria-label': say('filter.query'),
    placeholder,
    'aria-expanded': isChoosing,
    spellCheck: false,
    onChange: ({ currentTarget: { value, selectionStart } }) =>
      edit(value, selectionStart ?? value.length, !isComposing),
    onCompositionStart: () => setComposing(true),
    onCompositionEnd({ currentTarget: { value, selectionStart } }) {
      setComposing(false);
      edit(value, selectionStart ?? value.length);
    },
    onFocus: () => setFocused(true),
    onBlur() {
      setFocused(false);
      apply(draft.text);
    },
    onKeyDown(event) {
      const { key, currentTarget } = event;
      // These belong to the field, or to the input method. Safari ends a composition before its last key.
      const isTheFields = key === 'Home' || key === 'End' || isComposing || event.keyCode === 229;
      if (isTheFields) return void Object.assign(event, { preventDownshiftDefault: true });
      if (key === 'Enter' && box.highlightedIndex < 0) apply(draft.text);
      if (key === 'Escape' && !isChoosing) currentTarget.blur();
    },
  });
  return (
    <div className="query-bar">
      <div className="field">
        <Search aria-hidden />
        <input {...inputProps} />
        {draft.text === '' ? (
          <kbd aria-hidden>/</kbd>
        ) : (
          <button type="button" className="button quiet" title={say('filter.clear')} onClick={clear}>
            <X aria-hidden />
          </button>
        )}
      </div>
      <ul className="menu" {...box.getMenuProps({ 'aria-label': say('filter.suggestions') })}>
        {box.isOpen &&
          offers.map((offer, index) => (
            <li
              key={offer.label}
              data-highlighted={index === box.highlightedIndex}
              {...box.getItemProps({ item: offer, index })}
            >
              <code className="clipped">
                <Text>{offer.label}</Text>
              </code>
              <span className="muted small pushed figure">{say(offer.detail)}</span>
            </li>
          ))}
      </ul>
    </div>
  );
}

/** Searching for "stat" on the way to "status:" would only empty the list. */
function isOnItsWayToKey(query: string, caret: number): boolean {
  return /\S/.test(query.charAt(caret - 1)) && complete(query, caret, {}).some(({ label }) => label.endsWith(':'));
}
