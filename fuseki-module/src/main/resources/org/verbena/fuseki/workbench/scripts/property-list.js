import {bar, count, empty, fill, h, select} from './dom.js';
import {get} from './server.js';

const ROWS_AT_A_TIME = 60;

const SORTS = {
  doubt: ['Least certain first', (a, b) => b.doubt - a.doubt],
  frequency: ['Most evidence first', (a, b) => b.frequency - a.frequency],
  name: ['By name', (a, b) => a.name.localeCompare(b.name, 'en')],
};

const FILTERS = {
  all: ['All', () => true],
  open: ['Not reviewed', property => !property.decisions],
  reviewed: ['Reviewed', property => property.decisions],
  attested: ['Found in text', property => property.frequency],
  worded: ['With a phrase', property => property.phrases.length],
  wordless: ['Without a phrase', property => !property.phrases.length],
};

const labels = table => Object.fromEntries(Object.entries(table).map(([key, [label]]) => [key, label]));

/** The searchable list of properties. It changes `view`, and tells `on.changed` and `on.chosen`. */
export function propertyList(properties, view, on) {
  view.sort = Object.hasOwn(SORTS, view.sort) ? view.sort : 'doubt';
  view.show = Object.hasOwn(FILTERS, view.show) ? view.show : 'all';
  const byIri = new Map(properties.map(property => [property.iri, property]));
  const buttons = new Map();
  let matches = [];
  let chosen;
  let timer;

  const rows = h('.rows', {
    onkeydown: arrows,
    onscroll: () => rows.scrollTop + 2 * rows.clientHeight > rows.scrollHeight && extendTo(buttons.size),
  });
  const total = h('p.muted.small', {role: 'status'});
  const setting = name => value => {
    view[name] = value;
    on.changed();
    arrange();
    clearTimeout(timer);
    timer = setTimeout(settle, name === 'search' ? 200 : 0);
  };
  const search = h('input', {
    type: 'search',
    value: view.search,
    maxlength: 200,
    placeholder: 'Search properties and phrases',
    'aria-label': 'Search properties and phrases',
    oninput: () => setting('search')(search.value),
    onkeydown: event => {
      if (event.key === 'Enter') {
        enter();
      } else {
        arrows(event);
      }
    },
  });

  function arrows(event) {
    const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
    if (step) {
      event.preventDefault();
      move(step);
    }
  }

  async function enter() {
    if (timer) {
      await settle();
    }
    if (chosen) {
      choose(chosen, true);
    }
  }

  /** Exact hits come first; the chosen order holds among equals. */
  function arrange() {
    const wanted = view.search.trim().toLowerCase();
    const closeness = property => {
      const texts = [property.name, property.prefixed, property.iri, ...property.phrases].map(text => text.toLowerCase());
      return texts.includes(wanted) ? 2 : Number(texts.some((text, i) => i !== 2 && text.includes(wanted)));
    };
    const found = properties.filter(FILTERS[view.show][1]).sort(SORTS[view.sort][1]);
    const ranks = wanted && found.map(closeness);
    show(wanted ? [2, 1].flatMap(rank => found.filter((_, i) => ranks[i] === rank)) : found);
  }

  /** Once typing pauses: where no text matches, asks what the words may mean. */
  async function settle() {
    clearTimeout(timer);
    timer = null;
    const text = view.search.trim();
    if (text && !matches.length) {
      const meant = await get('api/meanings', {text}).catch(() => []);
      if (text !== view.search.trim()) {
        return;
      }
      show(meant.map(iri => byIri.get(iri)).filter(property => property && FILTERS[view.show][1](property)));
      total.textContent = matches.length ? 'No exact match. It may mean:' : total.textContent;
    }
    choose(matches[0]?.iri);
  }

  function show(found) {
    matches = found;
    buttons.clear();
    total.textContent = count(matches.length, 'property', 'properties');
    fill(rows, !matches.length && empty('Nothing matches', 'Try other words, or show all properties.'));
    rows.scrollTop = 0;
    extendTo(0);
  }

  function extendTo(index) {
    if (index >= buttons.size) {
      for (const property of matches.slice(buttons.size, index + ROWS_AT_A_TIME)) {
        const button = h('button.property', {onclick: () => choose(property.iri, true)});
        buttons.set(property.iri, fill(button, summary(property)));
        mark(property.iri);
        rows.append(button);
      }
    }
  }

  /** Only the chosen row is a tab stop. */
  function mark(iri) {
    buttons.get(iri)?.setAttribute('aria-current', iri === chosen);
    buttons.get(iri)?.setAttribute('tabindex', iri === chosen ? 0 : -1);
  }

  function choose(iri, entering = false) {
    const before = chosen;
    chosen = iri;
    extendTo(matches.findIndex(property => property.iri === iri));
    [before, iri].forEach(mark);
    if (rows.contains(document.activeElement)) {
      buttons.get(iri)?.focus();
    }
    requestAnimationFrame(() => buttons.get(iri)?.scrollIntoView({block: before ? 'nearest' : 'center'}));
    on.chosen(iri, entering);
  }

  function move(step) {
    const next = matches[matches.findIndex(property => property.iri === chosen) + step];
    if (next) {
      choose(next.iri);
    }
  }

  return {
    element: h('aside.properties', {'aria-label': 'Properties'},
      h('.filters', search,
        select('Order', labels(SORTS), view.sort, setting('sort')),
        select('Show', labels(FILTERS), view.show, setting('show')),
        total),
      rows),
    move,
    focus: () => {
      search.focus();
      search.select();
    },
    start(iri) {
      arrange();
      return iri ? choose(iri, true) : settle();
    },
    /** The row stays where it is, so that the list does not shift under a review. */
    update(property) {
      Object.assign(byIri.get(property.iri) ?? {}, property);
      if (buttons.has(property.iri)) {
        fill(buttons.get(property.iri), summary(property));
      }
    },
  };
}

function summary({name, prefixed, phrases, score, decisions}) {
  return [
    h('span.name', h('strong', name), h('span.muted.small', prefixed)),
    decisions ? h('span.tag.accepted', 'reviewed') : bar(score),
    h('span.phrases', phrases.join(' · ') || 'no phrase'),
  ];
}
