import {empty, h, load} from './dom.js';
import {propertyList} from './property-list.js';
import {review} from './review.js';
import {remember} from './route.js';
import {get, server} from './server.js';

const MOVING_KEYS = [[['j', 'k'], 'phrase'], [['n', 'p'], 'property'], [['/'], 'search']];
const CURATING_KEYS = [[['a'], 'accept'], [['r'], 'reject'], [['v'], 'reverse'], [['u'], 'undo'], [['+'], 'add']];

export async function lexiconPage(state, signal) {
  const properties = await get('api/properties');
  if (!properties.length) {
    return empty('No properties yet', 'Add RDF to the store and build it, and its properties will be listed here.');
  }
  const detail = h('section.detail', {'aria-label': 'Property', tabindex: -1});
  const view = {search: state.get('search') ?? '', show: state.get('show'), sort: state.get('sort')};
  const list = propertyList(properties, view, {
    changed: () => remember('lexicon', view),
    chosen: open,
  });
  const keys = [...MOVING_KEYS, ...server.writes ? CURATING_KEYS : []];
  const page = h('.lexicon', list.element, detail,
    h('footer.keys', keys.map(([names, effect]) => h('span', names.map(name => h('kbd', name)), effect))));
  let shown;

  /** In a narrow window the list and the property take turns, and `entering` brings up the property. */
  async function open(iri, entering) {
    view.property = iri;
    remember('lexicon', view);
    shown = null;
    if (entering) {
      page.classList.add('reading');
      detail.focus();
    }
    if (!iri) {
      return load(detail, '', () => empty('No property chosen', 'Change the search to see some.'));
    }
    let next;
    const current = await load(detail, 'Loading phrases…', async () => {
      next = review(await get('api/property', {iri}), {search: view.search, changed: list.update, back});
      return next.element;
    });
    if (current) {
      shown = next;
      detail.scrollTop = 0;
      shown?.reveal();
    }
  }

  function back() {
    page.classList.remove('reading');
    list.focus();
  }

  const actions = {
    j: () => shown?.move(1),
    k: () => shown?.move(-1),
    n: () => list.move(1),
    p: () => list.move(-1),
    '/': back,
    a: () => shown?.decide('accept'),
    r: () => shown?.decide('reject'),
    v: () => shown?.decide('reverse'),
    u: () => shown?.undo(),
    '+': () => shown?.startAdding(),
  };
  document.addEventListener('keydown', event => {
    const typing = event.target.closest('input, select, dialog');
    const inDetail = detail.contains(event.target);
    const key = {ArrowDown: inDetail && 'j', ArrowUp: inDetail && 'k'}[event.key] || event.key;
    // A held key would decide a whole list.
    const held = event.repeat && 'arvu'.includes(key);
    if (actions[key] && !typing && !held && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      actions[key]();
    }
  }, {signal});

  list.start(state.get('property'));
  return page;
}
