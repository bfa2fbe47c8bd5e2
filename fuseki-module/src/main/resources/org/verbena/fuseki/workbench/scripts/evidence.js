import {count, h} from './dom.js';

const signed = weight => `${weight < 0 ? '−' : '+'}${Math.abs(weight).toFixed(1)}`;

/** A template with its two slots filled and marked. */
export function sentence(template, {subject, object}) {
  const slots = {'{s}': h('mark.subject', subject), '{o}': h('mark.object', object)};
  const pieces = template.split(/(\{[so]\})/).map(piece => Object.hasOwn(slots, piece) ? slots[piece] : piece);
  return h('span.sentence', pieces, '.');
}

/** The sentences that hold a phrase, beside what makes up its score. */
export function evidence(phrase) {
  return h('.evidence',
    h('section.stack',
      h('h3', phrase.frequency ? `Evidence · seen ${count(phrase.frequency, 'time')}` : 'Evidence'),
      phrase.attestations.map(attestation),
      !phrase.attestations.length && h('p.muted', 'No sentence has this phrase between a subject and its object.')),
    h('section.stack', h('h3', 'Why it ranks here'), reasons(phrase)));
}

function attestation({sentence: text, source, subject, object}) {
  const spans = [{...subject, role: 'subject'}, {...object, role: 'object'}].sort((a, b) => a.start - b.start);
  const pieces = [];
  let position = 0;
  for (const {start, end, role} of spans) {
    if (end > start && start >= position) {
      pieces.push(text.slice(position, start), h(`mark.${role}`, text.slice(start, end)));
      position = end;
    }
  }
  return h('figure.attestation', h('blockquote', pieces, text.slice(position)), h('figcaption', source));
}

function reasons({reasons: all, verdict, score}) {
  const baseline = Math.log(score / (1 - score)) - all.reduce((sum, reason) => sum + reason.weight, 0);
  const widest = Math.max(1, ...all.map(reason => Math.abs(reason.weight)));
  const weighty = all.filter(reason => Math.abs(reason.weight) >= 0.05).sort((a, b) => b.weight - a.weight);
  return [
    verdict && h('p', `A person ${verdict} it, which overrules the model.`),
    weighty.length > 0 && [
      h('.reasons', weighty.map(({signals, weight}) => [
        h('span', signals),
        h(`span.pull.${weight < 0 ? 'against' : 'for'}`, {'--share': Math.abs(weight) / widest}),
        h('span.weight', signed(weight)),
      ])),
      h('p.muted.small', 'Added to the log-odds',
        Number.isFinite(baseline) && `, from a base of ${signed(baseline)}`, '.'),
    ],
    !verdict && !weighty.length && h('p.muted', 'No signal moves its score much.'),
  ];
}
