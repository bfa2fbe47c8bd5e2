import {bar, count, empty, fill, h, load, number, toast} from './dom.js';
import {remember} from './route.js';
import {post, queryAddress} from './server.js';

const LISTS = {relations: 'Add a relation', concepts: 'Add a concept', substitutes: 'Substitute', values: 'Fix to a value'};
const KINDS = {general: 'more general', specific: 'more specific', compatible: 'compatible'};
const FILTERED_BY = {axiom: 'an axiom', instances: 'the instances', model: 'the model'};
const PAGE_LENGTH = 30;

export function queryPage(state) {
  const history = [];
  const view = {list: 'substitutes', search: '', limit: PAGE_LENGTH, filteredOut: false};
  let query = restored(state);
  let response;
  let stepping;
  let timer;

  const sentence = h('p.query', {'aria-live': 'polite'});
  const edits = h('.row');
  const tabs = h('.segments');
  const suggestions = h('.suggestions', {onkeydown: arrows});
  const sparql = h('.stack');
  const answers = h('.stack.answers');
  const undo = h('button', {disabled: true, onclick: () => step(history.at(-1), {undoing: true})}, 'Undo');
  const search = h('input', {
    type: 'search',
    maxlength: 100,
    placeholder: 'Search suggestions',
    'aria-label': 'Search suggestions',
    oninput: () => {
      clearTimeout(timer);
      timer = setTimeout(() => look({search: search.value.trim(), limit: PAGE_LENGTH}), 200);
    },
    onkeydown: event => {
      if (event.key === 'ArrowDown') {
        event.preventDefault();
        suggestions.querySelector('button')?.focus();
      }
    },
  });

  function arrows(event) {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      (event.key === 'ArrowDown' ? event.target.nextElementSibling : event.target.previousElementSibling ?? search)?.focus();
    }
  }

  /** Shows other suggestions for the same query. It waits for a step under way, which it would otherwise cancel. */
  async function look(change) {
    await stepping;
    Object.assign(view, change);
    return ask(query, {looking: true});
  }

  /** Moves to another query. One that is refused leaves the present one in place. */
  function step(request, {undoing} = {}) {
    clearTimeout(timer);
    stepping = ask(request, {undoing});
  }

  async function ask(request, {looking, undoing}) {
    const hadFocus = !looking && document.activeElement.matches('main button:focus-visible');
    const change = looking ? {} : {search: '', limit: PAGE_LENGTH, list: view.list === 'values' ? 'relations' : view.list};
    const wanted = {...view, ...change};
    await load(suggestions, 'Reasoning…', async isLatest => {
      const answer = await post('query', {...request, search: wanted.search, limit: wanted.limit, values: wanted.list === 'values'})
        .catch(error => {
          if (looking || !response) {
            throw error;
          }
          toast(error.message, 'failed');
        });
      if (answer && isLatest()) {
        Object.assign(view, change);
        accept(answer, {looking, undoing, concept: request.concept});
      }
      return suggestionList();
    });
    if (hadFocus) {
      search.focus({preventScroll: true});
    }
  }

  function accept(answer, {looking, undoing, concept}) {
    const changed = JSON.stringify(answer.tree) !== JSON.stringify(response?.tree);
    if (undoing) {
      history.pop();
    } else if (changed && response) {
      history.push(query);
    }
    response = answer;
    query = {tree: answer.tree, focus: answer.focus, concept};
    remember('query', {tree: JSON.stringify(query.tree), focus: query.focus});
    undo.disabled = !history.length;
    if (!looking) {
      search.value = '';
      view.list = firstList(answer);
      suggestions.scrollTop = 0;
      showSentence();
    }
    showTabs();
    if (changed) {
      showResults();
    }
  }

  function showSentence() {
    const choose = ({node, concept}) => () => step({tree: query.tree, focus: node, concept});
    // A node may have several concepts, and a substitute replaces the one that was chosen.
    const isChosen = ({node, concept}) => node === response.focus && (!concept || !query.concept || concept === query.concept);
    fill(sentence, response.parts.map(part => part.node === undefined
      ? part.text
      : h(part.property ? 'button.relation' : 'button.concept',
        {'aria-pressed': isChosen(part), title: part.concept ?? part.property, onclick: choose(part)},
        part.text)));
    fill(edits, response.edits.map(edit => h('button.edit', {onclick: apply(edit)}, edit.label)));
  }

  function showTabs() {
    const focused = tabs.contains(document.activeElement);
    fill(tabs, Object.entries(LISTS).map(([list, label]) =>
      h('button', {'aria-pressed': list === view.list, onclick: () => look({list, limit: PAGE_LENGTH})},
        label, response.totals[list] && h('span.total', number(response.totals[list].fitting)))));
    if (focused) {
      tabs.querySelector('[aria-pressed=true]').focus();
    }
  }

  const apply = ({operation}) => () => step({tree: query.tree, operation});

  function suggestionList() {
    const shown = (response[view.list] ?? []).filter(each => each.fits !== false || view.filteredOut);
    const {fitting = 0, filteredOut = 0} = response.totals[view.list] ?? {};
    const more = view.list === 'values' ? shown.length >= view.limit : fitting + (view.filteredOut && filteredOut) > shown.length;
    const cutShort = view.list === 'values' && response.valuesComplete === false
      && h('p.notice', 'The search for values ran out of time. Narrow the query or the search to find more.');
    if (view.list === 'values' && response.focus === 0) {
      return empty('This part is the answer', 'Choose the end of a relation in the sentence, and then fix that to a value.');
    }
    if (!shown.length) {
      return cutShort || empty(view.search ? 'Nothing matches' : 'Nothing to suggest here', filteredOut
        ? `${count(filteredOut, 'suggestion')} filtered out. Tick the box above to see more.`
        : 'Try another list, or choose another part of the sentence.');
    }
    return [
      shown.map(each => h(each.fits === false ? 'button.suggestion.unfit' : 'button.suggestion',
        {title: each.term, onclick: apply(each)},
        h('span.label', each.label),
        // A phrase may not show which property it stands for.
        view.list === 'relations' && !each.label.includes(each.name) && h('span.tag', each.name),
        each.kind && h('span.tag', KINDS[each.kind]),
        each.answers !== undefined && h('span.tag.count', answerCount(each)),
        each.fits === false && h('span.tag.rejected', `filtered out${each.reason ? ` by ${FILTERED_BY[each.reason]}` : ''}`),
        each.reason && h('span.score', bar(each.score), each.score.toFixed(2)))),
      more && h('button.quiet', {onclick: () => look({limit: 2 * view.limit})}, 'Show more'),
      cutShort,
    ];
  }

  function showResults() {
    const {tree} = query;
    fill(sparql, h('.row.spread', h('h2', 'SPARQL'), h('a', {href: queryAddress(response.sparql), target: '_blank'}, 'Open this query')),
      h('pre.sparql', response.sparql));
    load(answers, 'Looking for answers…', async () => answerList(await post('api/answers', {tree})));
  }

  const filteredOut = h('input', {type: 'checkbox', onchange: () => look({filteredOut: filteredOut.checked})});
  step(query);
  return h('.page',
    h('header', h('h1', 'Query builder'),
      h('p.muted', 'Pick suggestions to grow the sentence. Choose any part of it to work on that part.')),
    h('section.card.asking', sentence,
      h('.row.spread', edits, h('.row', undo, h('button', {onclick: () => step({})}, 'Start again')))),
    h('.columns.building',
      h('section.card', {'aria-label': 'Suggestions'},
        tabs, h('.row.finding', search, h('label.row', filteredOut, 'Show filtered-out')), suggestions),
      h('.stack.wide', h('section.card', h('h2', 'Answers'), answers), h('section.card', sparql))));
}

function answerCount({answers, answersComplete, inData}) {
  if (!inData) {
    return 'not in the data';
  }
  if (answersComplete) {
    return answers ? count(answers, 'answer') : 'no answers';
  }
  return answers ? `at least ${count(answers, 'answer')}` : 'may have answers';
}

function restored(state) {
  try {
    return state.has('tree') ? {tree: JSON.parse(state.get('tree')), focus: Number(state.get('focus'))} : {};
  } catch {
    toast('The address holds no readable query, so this is a new one.', 'failed');
    return {};
  }
}

/** A node that says nothing yet first needs a concept. */
function firstList(response) {
  const named = response.parts.some(part => part.node === response.focus && part.concept);
  const order = named ? ['relations', 'concepts', 'substitutes'] : ['concepts', 'substitutes', 'relations'];
  return order.find(list => response[list].some(each => each.fits)) ?? 'values';
}

function answerList({answers, count: total, complete, timedOut}) {
  if (!answers.length) {
    return timedOut
      ? empty('No answer in time', 'The query was stopped. Narrow it, or run its SPARQL yourself.')
      : empty('No answers', 'Nothing in the data matches. Weaken or delete a part.');
  }
  return [
    h('p.muted', `${complete ? '' : 'At least '}${count(total, 'answer')}`,
      total > answers.length && `; the first ${answers.length} are shown`, timedOut && '. The search ran out of time.'),
    h('ul', answers.map(answer => h('li', {title: answer.iri}, answer.name))),
  ];
}
