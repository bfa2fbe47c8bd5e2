import {card, fill, h, load} from './dom.js';
import {filePicker} from './rebuild.js';
import {get, write} from './server.js';

/** Shows what a file would change, imports it once that is confirmed, and undoes imports. Calls `changed` after either. */
export function importCard(changed) {
  const outcome = h('.stack.import');
  const latest = h('.row.undo-import');
  const replace = h('input', {type: 'checkbox', name: 'replace', onchange: () => waiting && preview(waiting)});
  let waiting;

  const report = text => text && h('pre.report', {role: 'status'}, text);
  const send = (file, dryRun) =>
    write('POST', 'import', {parameters: {name: file.name, replace: replace.checked, 'dry-run': dryRun}, file});

  function preview(file) {
    waiting = file;
    load(fill(outcome), `Reading ${file.name}…`, async () => {
      const text = await send(file, true);
      return text && [report(text), h('.row',
        h('button.primary', {onclick: () => change(`Importing ${file.name}…`, () => send(file, false))}, 'Import'),
        h('button', {onclick: cancel}, 'Cancel'))];
    });
  }

  function cancel() {
    waiting = null;
    fill(outcome);
  }

  function change(waitText, request) {
    waiting = null;
    fill(latest);
    load(fill(outcome), waitText, async () => {
      const text = await request().finally(showLatest);
      if (text) {
        changed();
      }
      return report(text);
    });
  }

  function showLatest() {
    const undo = () => change('Undoing…', () => write('POST', 'import/undo'));
    get('api/imports').then(
      ({source}) => fill(latest, source && [h('button', {onclick: undo}, 'Undo the last import'), h('span.muted.small', source)]),
      () => fill(latest));
  }

  showLatest();
  return card('Import a lexicon',
    filePicker('Choose or drop a table or a lemon file', 'You see what will change before it does.', {maxBytes: 2 ** 28},
      ([file]) => preview(file)),
    h('label.row', replace, 'Reject the other phrases of each listed property'),
    outcome,
    latest);
}
