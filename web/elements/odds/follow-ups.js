import { html } from 'lit';
import { button } from '../shared/controls.js';
import { Latest } from '../worker/latest.js';

/** @import { Attempt } from '../shared/problem.js' */

/**
 * Questions that follow from the odds on show, such as each formula's best play. They are answered one after another.
 * @template Answer
 */
export class FollowUps {
  /** @type {Attempt<Answer>[]} For each question that has been answered so far. */
  answers = [];
  #host;
  #work;

  /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#work = new Latest(host);
  }

  /**
   * @template Question
   * @param {unknown} input Nothing is asked again while this stays the same.
   * @param {ReadonlyArray<Question>} questions
   * @param {(question: Question, signal: AbortSignal) => Promise<Attempt<Answer> | undefined>} answerOf
   */
  ask(input, questions, answerOf) {
    this.#work.run(input, async (signal) => {
      this.answers = [];
      for (const question of questions) {
        const answer = await answerOf(question, signal);
        if (!answer || signal.aborted) return;
        this.answers.push(answer);
        this.#host.requestUpdate();
      }
    });
  }

  /**
   * Stands in for an answer that has not come: its work can be stopped, and started again.
   * @param {string} subject Such as "the best play".
   */
  waitingView(subject) {
    const work = this.#work;
    const [state, control] = work.busy
      ? [
          `Working out ${subject}…`,
          button('Stop', () => work.stop(), { kind: 'link', label: `Stop working out ${subject}` }),
        ]
      : [`Stopped before ${subject} was found.`, button('Work it out again', () => work.retry(), { kind: 'link' })];
    return html`<p class="hint waiting"><span role="status">${state}</span> ${control}</p>`;
  }
}
