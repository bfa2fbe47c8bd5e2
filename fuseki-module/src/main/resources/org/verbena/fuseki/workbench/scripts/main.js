import {compatibilityPage} from './compatibility.js';
import {empty, fill, h, load, select} from './dom.js';
import {lexiconPage} from './lexicon.js';
import {overviewPage} from './overview.js';
import {queryPage} from './query.js';
import {route} from './route.js';
import {connect, server} from './server.js';

/** A page is made from its state and a signal that tells when it is left. */
const PAGES = {overview: overviewPage, lexicon: lexiconPage, compatibility: compatibilityPage, query: queryPage};

const main = document.querySelector('main');
let leaving = new AbortController();

function showPage() {
  leaving.abort();
  leaving = new AbortController();
  const {signal} = leaving;
  const {page, state} = route();
  const name = Object.hasOwn(PAGES, page) ? page : 'overview';
  for (const link of document.querySelectorAll('.top nav a')) {
    link.ariaCurrent = link.hash === `#/${name}` ? 'page' : null;
    if (link.ariaCurrent) {
      document.title = `${link.textContent} · Verbena`;
    }
  }
  load(fill(main), 'Loading…', async () => {
    if (!server.datasets) {
      await connect();
      showServer();
    }
    return server.dataset ? PAGES[name](state, signal) : noDataset();
  });
}

function showServer() {
  const names = server.datasets.map(dataset => dataset.name);
  const choices = Object.fromEntries([...server.dataset ? [] : ['Choose…'], ...names].map(name => [name, name]));
  fill(document.getElementById('server'),
    Object.keys(choices).length > 1
      ? select('Dataset', choices, server.dataset?.name, name =>
        location.assign(`?${new URLSearchParams({dataset: name})}#/${route().page}`))
      : h('code.muted', server.dataset?.name),
    !server.writes && h('span.tag', {title: 'Start the server with VERBENA_PASSWORD set to curate.'}, 'read-only'),
    server.maySignIn && h('a', {href: 'sign-in'}, 'Sign in'),
    server.console && h('a', {href: '../'}, 'Fuseki console'));
}

function noDataset() {
  if (server.maySignIn) {
    return empty('Sign in first', 'Access to the data is restricted. ', h('a', {href: 'sign-in'}, 'Sign in'));
  }
  return server.datasets.length
    ? empty('No such dataset', 'Choose one from the list at the top.')
    : empty('No dataset to show', 'The workbench shows each ', h('code', 'lex:Dataset'), ' that you may query in full.');
}

addEventListener('hashchange', showPage);
showPage();
