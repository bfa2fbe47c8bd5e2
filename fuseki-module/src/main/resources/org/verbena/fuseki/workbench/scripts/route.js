/** The page and its state, kept in the address as #/page?name=value so that it can be shared and reloaded. */
export function route() {
  const [, page, query] = location.hash.match(/^#?\/?([^?]*)\??(.*)$/s);
  return {page, state: new URLSearchParams(query)};
}

/** Records a page's state without adding to the history. A list gives its name once for each value. */
export function remember(page, state) {
  if (route().page === page) {
    const pairs = Object.entries(state).flatMap(([name, values]) => [values].flat().filter(Boolean).map(v => [name, v]));
    history.replaceState(null, '', `#/${page}?${new URLSearchParams(pairs)}`);
  }
}
