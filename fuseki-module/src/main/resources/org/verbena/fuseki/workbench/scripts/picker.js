import {fill, h} from './dom.js';

const MOST_SHOWN = 8;
let made = 0;

/** A search box over terms. Words that match none can be picked too, as a term with no IRI. */
export function picker(label, terms, pick) {
  const id = `picker-${made++}`;
  const list = h('ul', {id, role: 'listbox', hidden: true});
  let options = [];
  let active = 0;

  function search() {
    const text = input.value.trim();
    const wanted = text.toLowerCase();
    const found = terms.filter(term => wanted && `${term.name} ${term.prefixed}`.toLowerCase().includes(wanted))
      .sort((a, b) => a.name.length - b.name.length)
      .slice(0, MOST_SHOWN);
    const known = found.some(term => term.name.toLowerCase() === wanted);
    options = !text || known ? found : [...found, {name: text}];
    active = 0;
    draw();
  }

  function draw() {
    list.hidden = !options.length;
    input.setAttribute('aria-expanded', !list.hidden);
    input.setAttribute('aria-activedescendant', list.hidden ? '' : `${id}-${active}`);
    fill(list, options.map((term, index) => h('li', {
      id: `${id}-${index}`,
      role: 'option',
      'aria-selected': index === active,
      onmousedown: event => {
        event.preventDefault();
        take(term);
      },
    }, term.iri ? term.name : `“${term.name}”`, h('span.muted.small', term.prefixed ?? 'by name alone'))));
  }

  function close() {
    options = [];
    draw();
  }

  function take(term) {
    input.value = '';
    close();
    pick(term);
  }

  function onkeydown(event) {
    const step = {ArrowDown: 1, ArrowUp: options.length - 1}[event.key];
    if (event.key === 'Escape') {
      close();
    } else if (options.length && event.key === 'Enter') {
      take(options[active]);
    } else if (options.length && step !== undefined) {
      event.preventDefault();
      active = (active + step) % options.length;
      draw();
    }
  }

  const input = h('input', {
    role: 'combobox',
    placeholder: label,
    maxlength: 100,
    autocomplete: 'off',
    'aria-label': label,
    'aria-controls': id,
    'aria-expanded': false,
    oninput: search,
    onfocus: search,
    onblur: close,
    onkeydown,
  });
  return h('.picker', input, list);
}
