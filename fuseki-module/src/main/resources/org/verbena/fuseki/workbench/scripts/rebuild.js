import {bar, card, count, fill, h, number, toast} from './dom.js';
import {get, write} from './server.js';

const POLL_MILLISECONDS = 700;

const size = bytes => bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** A button that opens the file chooser, and takes files dropped on it. */
export function filePicker(label, hint, {multiple, maxBytes}, use) {
  const take = files => {
    const large = files.find(file => file.size > maxBytes);
    if (large) {
      toast(`${large.name} is larger than the limit of ${size(maxBytes)}.`, 'failed');
    } else if (files.length) {
      use(files);
    }
    input.value = '';
  };
  const input = h('input.offscreen', {type: 'file', multiple, onchange: () => take([...input.files])});
  return h('label.drop', {
    ondragover: event => event.preventDefault(),
    ondrop: event => {
      event.preventDefault();
      take([...event.dataTransfer.files]);
    },
  }, input, h('strong', label), h('span.muted', hint));
}

/** Uploads and the rebuild's progress. Calls `rebuilt` when new models are in use. */
export function rebuildCard(signal, rebuilt) {
  const uploading = h('.stages');
  const waiting = h('.stack');
  const progress = h('.stack.rebuild');
  let running = false;
  let timer;
  signal.addEventListener('abort', () => clearTimeout(timer));

  const startButton = h('button.primary', {onclick: () => change('POST', 'api/rebuild')}, 'Rebuild');
  const discardButton = h('button', {hidden: true, onclick: () => change('DELETE', 'api/uploads')}, 'Discard files');

  async function change(method, path, options) {
    try {
      const status = await write(method, path, options);
      if (status) {
        running ||= path === 'api/rebuild';
        show(status);
      }
      return status;
    } catch (error) {
      toast(error.message, 'failed');
      return null;
    }
  }

  async function upload(files) {
    startButton.disabled = true;
    for (const file of files) {
      const shown = share => fill(uploading, h('.stage', h('span', file.name), bar(share), h('span.muted', 'uploading')));
      if (!await change('POST', 'api/uploads', {parameters: {name: file.name}, file, progress: shown})) {
        break;
      }
    }
    fill(uploading);
    startButton.disabled = running;
  }

  function show(status) {
    if (running && status.state === 'done') {
      rebuilt();
    }
    running = status.state === 'running';
    startButton.disabled = running || uploading.hasChildNodes();
    startButton.textContent = status.waiting.length ? `Add ${count(status.waiting.length, 'file')} and rebuild` : 'Rebuild';
    discardButton.hidden = !status.waiting.length;
    fill(waiting, status.waiting.map(file => h('.row.spread', h('code', file.name), h('span.muted', size(file.bytes)))));
    fill(progress, report(status));
    clearTimeout(timer);
    if (running) {
      pollLater();
    }
  }

  function pollLater() {
    timer = signal.aborted ? null : setTimeout(poll, POLL_MILLISECONDS);
  }

  function poll() {
    get('api/rebuild').then(show, error => {
      fill(progress, h('p.notice.failed', error.message));
      pollLater();
    });
  }

  poll();
  return card('Add data and rebuild',
    h('p.muted', 'Queries go on during a rebuild, and switch over when it is done. Your decisions are kept.'),
    filePicker('Choose or drop RDF files', 'Any syntax, also gzip or bzip2', {multiple: true, maxBytes: 2 ** 31}, upload),
    uploading, waiting, h('.row', startButton, discardButton), progress);
}

function report({state, stages, notes, error, seconds, waiting}) {
  const kept = waiting.length ? ` ${count(waiting.length, 'file')} ${waiting.length === 1 ? 'is' : 'are'} still waiting.` : '';
  const headline = {
    running: () => h('p.notice', h('span.spinner'), `Rebuilding, ${seconds} s so far`),
    done: () => h('p.notice.done', `Rebuilt in ${seconds} s. The new models are in use.`),
    failed: () => h('p.notice.failed', `The rebuild failed, and the store is as it was. ${error}${kept}`),
    interrupted: () => h('p.notice.failed', `The server stopped during the last rebuild.${kept}`),
  }[state];
  return headline && [
    headline(),
    state === 'running' && h('.stages', stages.map(stage)),
    notes.length > 0 && h('ul.notes', notes.map(note => h('li', note))),
  ];
}

function stage({name, done, steps, finished}) {
  const share = finished ? 1 : steps > 0 ? done / steps : 0;
  const figure = finished ? 'done' : steps > 0 ? `${Math.floor(100 * share)}%` : done ? number(done) : '…';
  return h('.stage', h('span', name), bar(share), h('span.muted', figure));
}
