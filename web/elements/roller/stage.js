import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { scrollAfterRender } from '../shared/after-render.js';
import { button } from '../shared/controls.js';
import { grouped, shortened } from '../shared/format.js';
import { noteView, problemView, resultView } from '../shared/messages.js';
import { workingOf } from './history.js';
import { cardView, messageDiceView } from './message-view.js';
import { areLabelled, labelledResults, spokenResults } from './result-text.js';
import { rollsView } from './roll-view.js';
import { thrownView } from './throw-view.js';

/** @import { Problem } from '../shared/problem.js' */
/** @import { Entry } from './history-format.js' */
/** @import { Rolled } from './rolled.js' */

/** @typedef {{ problem: Problem, name: string, formula: string }} Refused A saved roll that could not be rolled. */

/** So much of a roll can be out of sight unnoticed, as it is only the stage's padding. */
const SLACK_PX = 8;

export const stageStyles = css`
  /* Its height never changes, so that no roll moves the buttons below it. What does not fit scrolls inside it. */
  .showing { display: flex; flex-direction: column; height: 13em; overflow-y: auto; padding: 8px 10px; border-radius: var(--_radius); background: var(--_tint); scroll-margin: 8px; }
  @media (max-height: 700px) { .showing { height: 10.5em; } }
  .wide .showing { height: 17em; }
  /* "More" lets it grow, and so does a roll with choices, which is not made from the buttons below. */
  .showcase { position: relative; }
  .showcase.grown .showing { height: auto; min-height: 10.5em; max-height: 40em; }
  .wide .showcase.grown .showing { min-height: 17em; }
  .showcase > button.more { position: absolute; right: 4px; bottom: 4px; min-height: 32px; padding: 0 10px; background: var(--_background); font-size: 0.75em; }
  .showing .stage { flex: 1 0 auto; gap: 4px; padding: 0; background: none; }
  .wide .showing .stage { font-size: 1.2em; }
  .showing .note { padding: 2px 8px; background: var(--_background); font-size: 0.75em; line-height: 1.3; }
  .showing button.correct { min-height: 28px; margin-right: 8px; padding: 0 8px; background: var(--_background); color: var(--_text); font-size: 1em; }
  .showing .heading { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 8px; line-height: 1.3; }
  .showing .heading b { flex: 1 1 4em; min-width: 0; font-size: 0.875em; }
  .showing .heading .caption { max-width: 100%; }
  .reminder { position: sticky; top: 6px; z-index: 2; height: 0; }
  .reminder button { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: center; justify-content: space-between; width: 100%; max-width: 30em; min-height: 52px; border-color: var(--_accent); background: var(--_accent); color: var(--_on-accent); box-shadow: 0 2px 10px #0005; text-align: left; }
  /* A control that takes the focus is scrolled clear of the pinned result. */
  .lower :is(button, summary, [part='input'], [part='chart']) { scroll-margin-top: 70px; }
  .reminder span { flex: 1 1 0; min-width: 25%; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .reminder b { font-size: 1.375em; line-height: 1.1; text-align: right; overflow-wrap: anywhere; }
  .reminder b.words { font-size: 1em; }
`;

/** Shows the latest roll. While that is scrolled out of view, its result stays pinned to the top of the screen. */
export class Stage {
  #host;
  /** @type {Rolled | undefined} */
  #rolled;
  /** @type {Refused | undefined} */
  #refused;
  /** It tells two rolls with one result apart, on the screen and for a screen reader. */
  #number = 0;
  #outOfView = false;
  /** @type {IntersectionObserver | undefined} */
  #observer;
  /** The roll on show is taller than the stage. */
  #overflows = false;
  /** The user has asked for a stage as tall as each roll. */
  #grown = false;
  /** @type {ResizeObserver | undefined} */
  #measurer;

  /** @param {import('lit').LitElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Rolled} rolled */
  show(rolled) {
    this.#rolled = rolled;
    this.#refused = undefined;
    this.#number += 1;
  }

  /** Takes away the latest roll, which is being corrected. */
  retract() {
    this.#rolled = undefined;
    this.#number -= 1;
  }

  /**
   * Shows a fault in place of the last result, which might otherwise be taken for the new one.
   * @param {Refused} refused
   */
  refuse(refused) {
    this.#rolled = undefined;
    this.#refused = refused;
    this.scrollIntoView();
  }

  /** What a screen reader should hear. */
  get announcement() {
    if (!this.#rolled) return '';
    const { rolls, title, note } = this.#rolled;
    const total = typeof rolls[0].result === 'number' ? 'total ' : '';
    const results = areLabelled(rolls) ? labelledResults(rolls) : total + spokenResults(rolls);
    return `Roll ${this.#number}${title ? `, ${title}` : ''}: ${results}${note ? `. ${note}` : ''}`;
  }

  scrollIntoView() {
    return scrollAfterRender(this.#host, '.showing');
  }

  /**
   * The result is at the top of the stage, so it is out of view as soon as the stage's top edge is.
   * @param {Element} [element]
   */
  #watch = (element) => {
    this.#observer?.disconnect();
    if (!element) return;
    const notice = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      const { intersectionRect, boundingClientRect } = entries[entries.length - 1];
      const hidden =
        intersectionRect.height === 0 ? boundingClientRect.height : intersectionRect.top - boundingClientRect.top;
      this.#outOfView = hidden > 0.15 * boundingClientRect.height;
      this.#host.requestUpdate();
    };
    this.#observer = new IntersectionObserver(notice, { threshold: [0, 0.8, 0.85, 0.9, 1] });
    this.#observer.observe(element);
  };

  /** @param {Element} [content] What stands in the stage, under its heading. */
  #measure = (content) => {
    this.#measurer?.disconnect();
    if (!content) return;
    this.#measurer = new ResizeObserver(() => {
      const { scrollHeight, clientHeight } = content.parentElement ?? content;
      const overflows = scrollHeight > clientHeight + SLACK_PX;
      if (overflows !== this.#overflows) this.#host.requestUpdate();
      this.#overflows = overflows;
    });
    this.#measurer.observe(content);
  };

  /** The pinned result. It belongs at the very top of the element. */
  reminderView() {
    const { rolls, title } = this.#rolled ?? {};
    if (!rolls || !this.#outOfView) return html`<div class="reminder"></div>`;
    const results = shortened(spokenResults(rolls), 50);
    const text = html`<span>${shortened(title || 'Roll', 30)} <small>#${this.#number}</small></span>
      <b class=${results.length > 12 ? 'words' : ''}>${results}</b>`;
    return html`<div class="reminder">${button(text, () => this.scrollIntoView(), { kind: '' })}</div>`;
  }

  /**
   * @param {Entry | undefined} last
   * @param {(() => void) | undefined} onCorrect
   */
  #content(last, onCorrect) {
    const framed = (/** @type {string} */ name, /** @type {unknown} */ aside, /** @type {unknown} */ content) =>
      html`<div class="heading"><b>${shortened(name, 60)}</b><span class="caption">${aside}</span></div><div class="stage" ${ref(this.#measure)}>${content}</div>`;
    if (this.#refused) {
      const { name, problem, formula } = this.#refused;
      return framed(name, 'Not rolled', problemView(problem, formula));
    }
    if (this.#rolled) {
      const { rolls, title, note, throws, request, description } = this.#rolled;
      const message = description.message && { ...description.message, rolls: [...rolls] };
      // The heading has the message's title, unless the roll has a name of its own or the title has a roll in it.
      const titled =
        (request.name || description.title) !== description.title || message?.title.some((piece) => 'roll' in piece);
      const result = message ? [cardView(message, Boolean(titled)), messageDiceView(rolls)] : rollsView(rolls);
      return framed(
        title,
        html`${onCorrect ? button('Correct last throw', onCorrect, { kind: 'quiet correct' }) : nothing}#${grouped(this.#number)}`,
        html`${note ? noteView(note) : nothing}${result}${throws ? thrownView(throws, rolls) : nothing}`,
      );
    }
    if (!last) return framed('', '', html`${resultView(undefined)}<p class="hint">Your roll will appear here.</p>`);
    const working = html`<p class="hint working"><code>${shortened(workingOf(last), 200)}</code></p>`;
    return framed(
      last.title,
      'Your last roll',
      html`${resultView(shortened(spokenResults(last.rolls), 100))}${working}`,
    );
  }

  /**
   * @param {Entry | undefined} last The latest roll of the history, which is shown after a reload.
   * @param {(() => void) | undefined} onCorrect Takes back the last throw of the roll on show, if that can be done.
   */
  view(last, onCorrect) {
    const shown = this.#rolled ?? this.#refused ?? last;
    // A new frame for each roll starts the dice's animation again, and scrolls back to the result.
    const frame = () =>
      keyed(
        shown,
        html`<div class="showing" role="group" aria-label="Result" tabindex="0">${this.#content(last, onCorrect)}</div>`,
      );
    const played = Boolean(this.#rolled?.rolls.some((roll) => roll.choices?.length));
    const flip = () => {
      this.#grown = !this.#grown;
    };
    const [text, label] = this.#grown ? ['Less', 'Show less of the result'] : ['More', 'Show more of the result'];
    const more = !played && (this.#grown || this.#overflows) ? button(text, flip, { kind: 'more', label }) : nothing;
    return html`<div class="showcase ${played || this.#grown ? 'grown' : ''}" ${ref(this.#watch)}>
      ${guard([shown, Boolean(onCorrect)], frame)}${more}
    </div>`;
  }
}
