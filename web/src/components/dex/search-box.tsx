import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, route } from '../../state/route.js';
import { suggestions } from '../../state/search.js';
import { focusFirstSlot } from './cursor.js';

const NONE = -1;

export function SearchBox(): VNode {
  const [isOpen, setOpen] = useState(false);
  const [active, setActive] = useState(NONE);
  const { q } = route.value;
  const options = isOpen ? suggestions.value : [];

  function type(text: string): void {
    setOpen(true);
    setActive(NONE);
    // One search is one step of the back button, however many keys it took.
    go({ q: text }, { replace: q !== '' && text !== '' });
  }

  function choose(text: string): void {
    setOpen(false);
    go({ q: text }, { replace: true });
    focusFirstSlot();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') choose(options[active]?.text ?? q);
    else if (event.key === 'Escape' && options.length > 0) setOpen(false);
    else if (event.key === 'ArrowUp') setActive(Math.max(NONE, active - 1));
    else if (event.key === 'ArrowDown') {
      setOpen(true);
      setActive(Math.min(options.length - 1, active + 1));
    } else return;
    event.preventDefault();
  }

  return (
    <div class="search">
      <input
        id="search"
        role="combobox"
        enterkeyhint="search"
        aria-label="Search"
        aria-autocomplete="list"
        aria-controls="suggestions"
        aria-expanded={options.length > 0}
        aria-activedescendant={options[active] && `suggestion-${active}`}
        placeholder="Name, number, type or region"
        autocomplete="off"
        spellcheck={false}
        maxLength={100}
        value={q}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
      />
      <ul
        id="suggestions"
        class="card"
        role="listbox"
        aria-label="Suggestions"
        hidden={options.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {options.map(({ text, kind }, index) => (
          <li
            key={text}
            id={`suggestion-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => choose(text)}
          >
            {text} <span class="hint">{kind}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
