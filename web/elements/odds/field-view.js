// The field in which one formula is typed, with its meaning, its fault or the state of its work under it.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { radice } from '../../lib/api.js';
import { swatchView } from '../chart/drawing.js';
import { formulaEditor } from '../editor/editor.js';
import { button, inputOf } from '../shared/controls.js';
import { counted, shortened } from '../shared/format.js';
import { notesView, noteView, problemView } from '../shared/messages.js';
import { noticeView } from '../shared/undo.js';
import { PROGRAMS } from './formulas.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { Field } from './study.js' */
/** @import { Failure, Work } from './work.js' */

/**
 * @typedef {object} FieldOptions
 * @property {Field} field
 * @property {number} place
 * @property {boolean} alone It is the only field.
 * @property {boolean} eager The editor is worth fetching before it is touched.
 * @property {boolean} wordy Its reading is shown in full.
 * @property {string | undefined} rollLink
 * @property {(text: string) => unknown} onInput
 * @property {(dialect: string) => unknown} onDialect
 * @property {(dialect: string) => unknown} onSuggestion Takes the dialect that was offered.
 * @property {() => unknown} onFocus
 * @property {() => unknown} onRemove
 * @property {() => unknown} onWordy
 * @property {(() => unknown) | undefined} onSplit Makes each line a formula. It is given only where each line reads alone.
 * @property {(problem: Problem) => unknown} onLocate Puts the cursor at the problem's place.
 * @property {() => unknown} onHarder
 * @property {() => unknown} onEstimate
 */

const BRIEF_READING = 90;

/** @param {FieldOptions} options */
function dialectView({ field, place, alone, onDialect }) {
  const { dialect } = field.reading.notation;
  const known = radice.dialects();
  const menu = known.some(({ id }) => id === dialect) ? known : [{ id: dialect, name: 'Choose one' }, ...known];
  const pick = (/** @type {Event} */ event) => inputOf(event).value !== dialect && onDialect(inputOf(event).value);
  return html`<select part="input" aria-label=${alone ? 'Notation' : `Notation of formula ${place + 1}`} @input=${pick} @change=${pick}>
    ${menu.map(({ id, name }) => html`<option value=${id} .selected=${live(id === dialect)}>${name}</option>`)}</select>`;
}

/**
 * The offer to read the text in the dialect that it seems to be in.
 * @param {FieldOptions} options
 */
function suggestionView({ field: { reading }, onSuggestion }) {
  const other = radice.dialects().find(({ id }) => id === reading.suggestion);
  if (!other) return nothing;
  const kind = other.id === PROGRAMS ? `an ${other.name} program` : `${other.name}’s notation`;
  return noticeView(
    `This looks like ${kind}.`,
    button(`Read it as ${other.name}`, () => onSuggestion(other.id), { kind: 'primary' }),
  );
}

/**
 * @param {Failure} failure
 * @param {FieldOptions} options
 */
function failureView({ problem, formula }, { field, onLocate }) {
  const { text, uses } = field.reading;
  if (formula)
    return problemView({ ...problem, start: problem.start ?? 0, end: problem.end ?? formula.length }, formula);
  const lacking = uses.filter((use) => !use.given && !use.optional && use.default === undefined && !use.choices);
  if (problem.hint === 'variable' && lacking.length > 0) {
    return noteView(
      `Give ${lacking.length === 1 ? `“${shortened(lacking[0].name, 40)}”` : counted(lacking.length, 'variable')} a value below.`,
    );
  }
  if (problem.start === undefined || !text.includes('\n')) return problemView(problem);
  const line = `Line ${text.slice(0, problem.start).split('\n').length}`;
  return html`<p class="error" part="error" role="alert">${button(line, () => onLocate(problem), { kind: 'link' })}: ${problem.message}</p>`;
}

/**
 * What is to be said of an estimate, or of the chance of one, and the button that goes with it.
 * @param {Work} work
 * @param {FieldOptions} options
 * @returns {[facts: string, control: unknown] | undefined}
 */
function estimateState(work, { onEstimate }) {
  const rolls = `Estimated from ${counted(work.rolls, 'roll')}`;
  if (work.state === 'estimating') {
    const stop = button('Stop', () => work.stop(), { label: 'Stop the estimate' });
    return [work.rolls > 0 ? `${rolls} so far.` : 'Estimating…', stop];
  }
  if (work.rolls > 0) return [`${rolls}.`, button('Sharpen', () => work.estimate())];
  if (!work.estimable) return undefined;
  const offer = button('Estimate it', onEstimate, { kind: 'primary' });
  return [work.running ? 'Exact odds are slow here.' : 'Rolling it gives an estimate.', offer];
}

/**
 * The ways on from odds that are refused, stopped or slow. One button starts, stops and sharpens an estimate, and so keeps the focus.
 * @param {FieldOptions} options
 */
function workView(options) {
  const { work } = options.field;
  if (!work) return nothing;
  const [facts, control] = estimateState(work, options) ?? [];
  const again = button('Work it out again', () => work.resume(), { kind: 'link' });
  const harder = button('Try harder', options.onHarder, { kind: 'link' });
  const unfinished = !work.refusals && work.state !== 'exact';
  return html`${facts ? html`<div class="notice" part="notice"><p>${facts}</p>${control}</div>` : nothing}
    ${unfinished ? html`<p class="hint"><span role="status">Stopped before the exact odds were found.</span> ${again}</p>` : nothing}
    ${
      work.refusals?.some(({ problem }) => problem.hint === 'budget')
        ? html`<p class="hint">${harder} for exact odds. That may take more memory than this device has, and the browser would then close the page.</p>`
        : nothing
    }`;
}

/** @param {FieldOptions} options */
function readingView({ field, wordy, onWordy }) {
  const { description, notation } = field.reading;
  if (!description) return nothing;
  const all = field.work?.answer?.all;
  // What a program's run has cut short is known only from its outputs.
  if (notation.dialect === PROGRAMS) {
    return html`<p class="hint reading">${all ? `${counted(all.length, 'output')}.` : ''}</p>
      ${notesView([...description.notes, ...(all ?? []).flatMap(({ notes }) => notes)])}`;
  }
  const long = description.reading.length > BRIEF_READING + 10;
  const more = html` ${button(wordy ? 'Less' : 'Read on', onWordy, { kind: 'link', expanded: wordy })}`;
  const diceless = description.message && !description.rolls.some(({ dice }) => dice);
  return html`<p class="hint reading">${shortened(description.reading, long && !wordy ? BRIEF_READING : 5000)}${long ? more : nothing}</p>
    ${diceless ? noteView('No roll of this message has dice, so there are no odds to show.') : nothing}${notesView(description.notes)}`;
}

/** @param {FieldOptions} options */
export function fieldView(options) {
  const { field, place, alone, eager, rollLink, onInput, onFocus, onRemove, onSplit } = options;
  const { text, notation, problem, description, suggestion } = field.reading;
  // A program that is pasted under another dialect has no fault of its own. It is coloured as what it is, over the offer.
  const pasted = problem && suggestion === PROGRAMS;
  const failures = problem && !pasted ? [{ problem, formula: undefined }] : (field.work?.answer?.failures ?? []);
  const label = alone ? 'Formula' : `Formula ${place + 1}`;
  const editor = formulaEditor({
    label,
    value: text,
    onInput,
    notation: pasted ? { ...notation, dialect: PROGRAMS } : notation,
    problem: failures.find(({ formula }) => formula === undefined)?.problem,
    placeholder: notation.dialect === PROGRAMS ? 'Such as output 2d6+3' : 'Such as 2d6+3',
    describedBy: `about-${place}`,
    eager,
  });
  return html`<div class=${alone ? 'entry-field alone' : 'entry-field'} @focusin=${onFocus}>
    <div class="heading">
      <span class="caption grow">${alone ? nothing : swatchView(field.color)}${label}</span>${dialectView(options)}
      ${rollLink && description ? html`<a href=${rollLink} aria-label=${alone ? nothing : `Roll it: formula ${place + 1}`}>Roll it</a>` : nothing}
      ${alone ? nothing : button('×', onRemove, { kind: 'bare', label: `Remove formula ${place + 1}: ${shortened(text.trim() || 'empty', 30)}` })}
    </div>
    ${editor}
    <div class="stack tight about" id="about-${place}">
      ${suggestionView(options)}${failures.map((failure) => failureView(failure, options))}
      ${failures.length > 0 ? nothing : readingView(options)}${workView(options)}
      ${onSplit ? html`<div class="row">${button('Make each line a formula', onSplit)}</div>` : nothing}
    </div>
  </div>`;
}
