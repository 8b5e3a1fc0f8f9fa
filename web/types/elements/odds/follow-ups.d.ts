/** @import { Attempt } from '../shared/problem.js' */
/**
 * Questions that follow from the odds on show, such as each formula's best play. They are answered one after another.
 * @template Answer
 */
export class FollowUps<Answer> {
    /** @param {import('lit').ReactiveControllerHost & HTMLElement} host */
    constructor(host: import("lit").ReactiveControllerHost & HTMLElement);
    /** @type {Attempt<Answer>[]} For each question that has been answered so far. */
    answers: Attempt<Answer>[];
    /**
     * @template Question
     * @param {unknown} input Nothing is asked again while this stays the same.
     * @param {ReadonlyArray<Question>} questions
     * @param {(question: Question, signal: AbortSignal) => Promise<Attempt<Answer> | undefined>} answerOf
     */
    ask<Question>(input: unknown, questions: ReadonlyArray<Question>, answerOf: (question: Question, signal: AbortSignal) => Promise<Attempt<Answer> | undefined>): void;
    /**
     * Stands in for an answer that has not come: its work can be stopped, and started again.
     * @param {string} subject Such as "the best play".
     */
    waitingView(subject: string): import("lit-html").TemplateResult<1>;
    #private;
}
import type { Attempt } from '../shared/problem.js';
