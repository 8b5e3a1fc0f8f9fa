import { html, nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { plotDrawing } from './drawing.js';
import { Plot } from './plot.js';

/** @import { PlotData } from './plot.js' */

/**
 * @typedef {object} HistogramOptions
 * @property {PlotData} data The same object for as long as it holds the same.
 * @property {string} label
 * @property {number} start The outcome that is chosen until the user chooses another.
 * @property {(outcome: number) => string} describe
 * @property {(outcome: number) => unknown} [readout] In place of the description, on the page.
 * @property {(plot: Plot) => unknown} [overlay]
 */

/** A histogram in which a pointer or the arrow keys choose an outcome. */
export class Histogram {
  #host;
  #height;
  #width = 0;
  /** @type {Plot | undefined} */
  #plot;
  /** @type {number | undefined} */
  #chosen;
  /** @type {ResizeObserver | undefined} */
  #observer;

  /**
   * @param {import('lit').ReactiveControllerHost} host
   * @param {number} height
   */
  constructor(host, height) {
    this.#host = host;
    this.#height = height;
  }

  /** Goes back to the starting outcome. */
  reset() {
    this.#chosen = undefined;
  }

  /** @param {Element} [element] */
  #watch = (element) => {
    this.#observer?.disconnect();
    if (!element) return;
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      const width = Math.round(contentRect.width);
      if (width === 0 || width === this.#width) return;
      this.#width = width;
      // A render inside this callback could resize what is being observed.
      requestAnimationFrame(() => this.#host.requestUpdate());
    });
    this.#observer.observe(element);
  };

  /**
   * @param {Plot} plot
   * @param {number} place
   */
  #choose(plot, place) {
    const { outcomes } = plot.data;
    const outcome = outcomes[Math.max(0, Math.min(outcomes.length - 1, place))];
    if (outcome === this.#chosen) return;
    this.#chosen = outcome;
    this.#host.requestUpdate();
  }

  /** @param {HistogramOptions} options */
  view({ data, label, start, describe, readout = describe, overlay }) {
    const width = Math.max(this.#width || 320, 160);
    if (this.#plot?.data !== data || this.#plot.width !== width) this.#plot = new Plot(data, width, this.#height);
    const plot = this.#plot;
    const place = plot.nearest(this.#chosen ?? start);
    const outcome = data.outcomes[place];

    const point = (/** @type {PointerEvent} */ event) => {
      const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
      this.#choose(plot, plot.nearest(plot.outcomeAt(((event.clientX - box.left) * width) / box.width)));
    };
    const press = (/** @type {KeyboardEvent} */ event) => {
      const all = data.outcomes.length;
      const page = Math.ceil(all / 10);
      const moves = {
        ArrowLeft: -1,
        ArrowDown: -1,
        ArrowRight: 1,
        ArrowUp: 1,
        PageDown: -page,
        PageUp: page,
        Home: -all,
        End: all,
      };
      const move = Reflect.get(moves, event.key);
      if (move === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
      event.preventDefault();
      this.#choose(plot, place + move);
    };
    return html`<div class="chart" part="chart" role="slider" tabindex="0" aria-label=${label} aria-valuemin=${plot.first}
        aria-valuemax=${plot.last} aria-valuenow=${outcome} aria-valuetext=${describe(outcome)}
        @pointerdown=${point} @pointermove=${point} @keydown=${press} ${ref(this.#watch)}>
        <svg viewBox="0 0 ${width} ${plot.height}" height=${plot.height} aria-hidden="true">
          ${guard([plot], () => plotDrawing(plot))}
          ${svg`<path class="cursor" stroke-dasharray="2 3" d="M${plot.x(outcome)} ${plot.top}V${plot.bottom + 4}"/>`}
          ${overlay?.(plot) ?? nothing}
        </svg>
      </div>
      <div class="readout">${readout(outcome)}</div>`;
  }
}
