import { css, html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { faceCell } from '../../lib/face-text.js';
import { button } from '../shared/controls.js';
import { Copier } from '../shared/copier.js';
import { downloadCsv } from '../shared/files.js';
import { faceText, grouped } from '../shared/format.js';
import { tokensView } from '../shared/messages.js';
import { dieAt, readSource, rollText } from '../shared/source.js';
import { unpackFaces } from '../shared/store.js';
import { countOf, sliced } from './runs.js';

/** @import { Run } from './runs.js' */
/** @typedef {{ text: string, die: string }} Token */

const RESULTS_ON_A_PAGE = 1000;
const ROLLS_SHOWN = 60;

export const listStyles = css`
  .results { max-height: 24em; }
  .pager { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 4px; }
  .pager button.quiet { padding-inline: 0; }
`;

/**
 * @param {ReadonlyArray<Run>} runs
 * @returns {Token[]}
 */
const tokensOf = (runs) =>
  runs.flatMap(({ die, faces }) => unpackFaces(faces).map((face) => ({ text: faceText({ name: die }, face), die })));

/** @param {ReadonlyArray<{ die: string }>} items */
const isMixed = (items) => items.some(({ die }) => die !== items[0].die);

/**
 * @param {Token} token
 * @param {boolean} named
 */
const tokenView = ({ text, die }, named) => html`${text}${named && die ? html` <small>${die}</small>` : ''}`;

/**
 * The latest rolls. Each names its die once there is more than one kind.
 * @param {ReadonlyArray<Run>} rolls
 */
export function rollsView(rolls) {
  // One more than is shown, so that the caption says that these are only the last.
  const start = Math.max(0, countOf(rolls) - ROLLS_SHOWN - 1);
  /** @type {Map<string, number>} How many rolls of each source come before, which tells the die of a handful. */
  const places = new Map();
  for (const { die, faces } of sliced(rolls, 0, start)) places.set(die, (places.get(die) ?? 0) + faces.length);
  const tokens = sliced(rolls, start).flatMap(({ die, faces }) => {
    const source = readSource(die);
    const before = places.get(die) ?? 0;
    places.set(die, before + faces.length);
    return unpackFaces(faces).map((face, index) => ({
      text: rollText(source, face, before + index),
      die: dieAt(source, before + index)?.name ?? '',
    }));
  });
  const named = isMixed(tokens);
  return tokensView('Rolls', tokens, (token) => tokenView(token, named), ROLLS_SHOWN);
}

/** Every result, to read a page at a time, to copy or to download. */
export class ResultList {
  /** @type {{ page: number, count: number } | undefined} The page that was turned to, while there were so many results. */
  #turned;
  #copier;
  /** The page and the count for which the list was last scrolled. */
  #scrolledFor = '';

  /** @param {import('lit').ReactiveControllerHost} host */
  constructor(host) {
    this.#copier = new Copier(host);
  }

  /**
   * Scrolls the list to one of its items, once for each state, so that the user's own scrolling is left alone.
   * @param {string} state
   * @param {number} item
   */
  #scroller(state, item) {
    return ref(async (list) => {
      if (!list || state === this.#scrolledFor) return;
      this.#scrolledFor = state;
      // The items are rendered after their list.
      await Promise.resolve();
      list.scrollTop = list.querySelectorAll('li')[item]?.offsetTop ?? 0;
    });
  }

  /**
   * @param {ReadonlyArray<Run>} results
   * @param {number} fresh How many of them the last action drew. The page with the first of these is shown.
   */
  view(results, fresh) {
    const count = countOf(results);
    if (count === 0) return nothing;
    const pageOf = (/** @type {number} */ index) => Math.floor(index / RESULTS_ON_A_PAGE);
    const place = this.#turned?.count === count ? this.#turned.page * RESULTS_ON_A_PAGE : count - Math.max(1, fresh);
    const page = pageOf(place);
    const [start, end] = [page * RESULTS_ON_A_PAGE, Math.min(count, (page + 1) * RESULTS_ON_A_PAGE)];
    const mixed = isMixed(results);
    const part = count > RESULTS_ON_A_PAGE ? `: ${grouped(start + 1)} to ${grouped(end)} of ${grouped(count)}` : '';
    const turn = (/** @type {string} */ text, /** @type {number} */ to) =>
      button(text, () => (this.#turned = { page: to, count }), {
        repeats: true,
        disabled: to === page || to < 0 || to > pageOf(count - 1),
      });
    const pager = html`<div class="pager" role="group" aria-label="Pages of results">
      ${turn('First', 0)}${turn('Earlier', page - 1)}${turn('Later', page + 1)}${turn('Last', pageOf(count - 1))}
    </div>`;
    return html`<div class="stack tight">
      <p class="caption">Results so far${mixed ? '' : `, each a ${results[0].die}`}${part}</p>
      <div class="scroll results" role="group" aria-label="All results" tabindex="0" ${this.#scroller(`${page} ${count}`, place - start)}>
        <ol class="tokens" aria-label="Results so far" start=${start + 1} translate="no">
          ${tokensOf(sliced(results, start, end)).map((token) => html`<li>${tokenView(token, mixed)}</li>`)}
        </ol>
      </div>
      ${part ? pager : nothing}
      <div class="row">
        ${this.#copier.view('Copy results', () => columnOf(results))}
        ${button('Download CSV', () => downloadCsv('results', csvRows(results)))}
      </div>
    </div>`;
  }
}

/**
 * One result on each line, with its die in a second column if there is more than one kind.
 * @param {ReadonlyArray<Run>} results
 */
function columnOf(results) {
  const mixed = isMixed(results);
  const lines = results.map(({ die, faces }) =>
    unpackFaces(faces)
      .map((face) => `${faceCell({ name: die }, face)}${mixed ? `\t${die}` : ''}\n`)
      .join(''),
  );
  return lines.join('');
}

/** @param {ReadonlyArray<Run>} results */
function* csvRows(results) {
  yield ['result', 'die'];
  for (const { die, faces } of results)
    for (const face of unpackFaces(faces)) yield [faceCell({ name: die }, face), die];
}
