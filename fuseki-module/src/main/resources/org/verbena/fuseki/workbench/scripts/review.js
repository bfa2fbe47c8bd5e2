import {bar, empty, fill, h, select, toast} from './dom.js';
import {evidence, sentence} from './evidence.js';
import {get, server, write} from './server.js';

const DONE = {accept: 'Accepted', reject: 'Rejected', reverse: 'Reversed', undo: 'Undid the decision on', add: 'Added'};

/** One property's phrases, and the means to curate them. */
export function review(property, {search, changed, back}) {
  const {iri, name} = property.summary;
  const list = h('ol.candidates');
  const adding = server.writes && addForm(property.example, typed => curate('add', typed));
  const decided = [];
  let phrases = property.phrases;
  let chosen = (phrases.find(phrase => phrase.text === search.trim()) ?? leastCertain(phrases) ?? phrases[0])?.key;
  let queue = Promise.resolve();

  const current = () => phrases.find(phrase => phrase.key === chosen);
  const reveal = () => list.querySelector('.open')?.scrollIntoView({block: 'nearest'});

  function draw() {
    const focused = list.contains(document.activeElement);
    fill(list, phrases.map(row), !phrases.length && h('li',
      empty('No phrase for this property', 'It has no usable name, and no text says it.')));
    if (focused) {
      list.querySelector('.open .phrase')?.focus({preventScroll: true});
    }
  }

  function choose(key) {
    chosen = key;
    draw();
    reveal();
  }

  function row(phrase) {
    const open = phrase.key === chosen;
    const status = phrase.verdict ?? (phrase.inLexicon ? 'selected' : 'candidate');
    return h(`li.${status}${open ? '.open' : ''}`,
      h('button.phrase', {'aria-expanded': open, onclick: () => choose(phrase.key)},
        h('span.words', h('strong', phrase.text), phrase.direction === 'inverse' && h('span.tag', 'inverse')),
        sentence(phrase.template, property.example),
        h(`span.tag.${status}`, status === 'selected' ? 'in lexicon' : status),
        h('span.score', bar(phrase.score), phrase.verdict === 'rejected' ? '–' : phrase.score.toFixed(2))),
      open && [evidence(phrase), server.writes && buttons(phrase)]);
  }

  function buttons({verdict}) {
    const button = (label, key, action, shown) =>
      shown && h(`button.${action}`, {onclick: () => decide(action)}, label, h('kbd', {'aria-hidden': true}, key));
    return h('.row.actions',
      button('Accept', 'a', 'accept', verdict !== 'accepted'),
      button('Reject', 'r', 'reject', verdict !== 'rejected'),
      button('Reverse', 'v', 'reverse', verdict !== 'rejected'),
      button('Undo', 'u', 'undo', verdict));
  }

  /** Keys may come faster than answers, and each must act on the phrase that the one before moved to. */
  function inTurn(step) {
    queue = queue.then(step);
  }

  function decide(action) {
    inTurn(() => current() && curate(action, current()));
  }

  async function curate(action, {text, direction}) {
    try {
      const answer = await write('POST', 'api/curation', {json: {action, property: iri, phrase: text, direction}});
      if (answer) {
        phrases = inPlace(answer.property.phrases, phrases, chosen);
        if (action !== 'undo') {
          decided.push(answer.phrase);
        }
        changed(answer.property.summary);
        toast(`${DONE[action]} “${text}”`);
        choose(following(action, answer.phrase));
      }
      return answer;
    } catch (error) {
      toast(error.message, 'failed');
      return null;
    }
  }

  /** A verdict moves on to the least certain phrase left, or else the next. Any other change stays in view. */
  function following(action, key) {
    const index = phrases.findIndex(phrase => phrase.key === key);
    const rest = ['accept', 'reject'].includes(action) ? [...phrases.slice(index), ...phrases.slice(0, index)] : [];
    return (leastCertain(rest) ?? rest.find(phrase => !phrase.verdict) ?? phrases[index] ?? phrases[0])?.key;
  }

  /** Undoes the chosen phrase's decision, or else the latest one. */
  function undo() {
    inTurn(() => {
      const latest = decided.map(key => phrases.find(phrase => phrase.key === key)).findLast(phrase => phrase?.verdict);
      const phrase = current()?.verdict ? current() : latest;
      return phrase ? curate('undo', phrase) : toast('Nothing to undo here');
    });
  }

  draw();
  const writing = action => server.writes ? action : () => toast('This server is read-only.', 'failed');
  return {
    element: h('.review',
      h('header',
        h('button.quiet.back', {onclick: back}, '← All properties'),
        h('h1', name),
        h('.row.muted',
          h('code', iri),
          h('span.signature', h('mark.subject', property.domain), '→', h('mark.object', property.range))),
        property.comment && h('p.muted', property.comment)),
      adding && adding.element,
      list),
    reveal,
    move: step => inTurn(() => choose(phrases[phrases.indexOf(current()) + step]?.key ?? chosen)),
    decide: writing(decide),
    undo: writing(undo),
    startAdding: writing(() => adding.focus()),
  };
}

/** Nothing if the model is sure of them all. */
function leastCertain(phrases) {
  const distance = phrase => Math.abs(phrase.score - 0.5);
  return phrases.filter(phrase => !phrase.verdict && distance(phrase) < 0.35).sort((a, b) => distance(a) - distance(b))[0];
}

/** Keeps the order on screen. What a person added goes below the chosen row, and further candidates go last. */
function inPlace(fresh, shown, chosen) {
  const position = key => shown.findIndex(phrase => phrase.key === key);
  const place = ({key, verdict}) => position(key) >= 0 ? position(key) : verdict ? position(chosen) + 0.5 : shown.length;
  return fresh.toSorted((a, b) => place(a) - place(b));
}

function addForm(example, add) {
  const preview = h('p.preview', {role: 'status'});
  let direction = 'forward';
  let timer;

  async function showPreview() {
    const text = input.value.trim();
    const content = text && await get('api/wording', {text, direction})
      .then(({template}) => template ? sentence(template, example) : h('span.muted', 'That is not a phrase yet. A sentence needs both {s} and {o}.'))
      .catch(error => h('span.muted', error.message));
    if (text === input.value.trim()) {
      fill(preview, content);
    }
  }

  const leave = () => input.closest('.detail')?.focus({preventScroll: true});
  const input = h('input', {
    required: true,
    maxlength: 200,
    placeholder: 'Add a phrase, such as “was born in” or “{s} has {o} floors”',
    'aria-label': 'New phrase',
    oninput: () => {
      clearTimeout(timer);
      timer = setTimeout(showPreview, 200);
    },
    onkeydown: event => event.key === 'Escape' && leave(),
  });
  const element = h('form.add', {
    onsubmit: async event => {
      event.preventDefault();
      if (await add({text: input.value.trim(), direction})) {
        input.value = '';
        fill(preview);
        leave();
      }
    },
  },
  h('.row', input,
    select('Direction', {forward: 'Subject first', inverse: 'Object first'}, direction, value => {
      direction = value;
      showPreview();
    }),
    h('button', 'Add')),
  preview);
  return {element, focus: () => input.focus()};
}
