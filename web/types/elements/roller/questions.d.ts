export const questionStyles: import("lit").CSSResult;
/** Asks for all the variables that a text lacks, and for its queries, in one form before it is rolled. */
export class Questions {
    /** @param {import('lit').LitElement} host */
    constructor(host: import("lit").LitElement);
    /** It changes with each answer. */
    version: number;
    get asking(): boolean;
    /**
     * The answer that the form would offer.
     * @param {Question} question
     */
    answerTo(question: Question): string;
    /**
     * Calls back at once if there is nothing to ask.
     * @param {Request} request
     * @param {Asker} asker
     */
    ask(request: Request, asker: Asker): void;
    close(): void;
    /**
     * A field for each question. The answers are the same ones that the form offers.
     * @param {ReadonlyArray<Question>} questions
     * @param {() => void} onEnter
     * @param {() => void} [onAnswer]
     */
    fieldsView(questions: ReadonlyArray<Question>, onEnter: () => void, onAnswer?: () => void): import("lit-html").TemplateResult<1>;
    view(): import("lit-html").TemplateResult<1> | typeof nothing;
    #private;
}
export type Asker = {
    /**
     * Given the request with every answer among its variables.
     */
    onAnswered: (request: Request) => void;
    onCancel: () => void;
    /**
     * The character who can keep the answers.
     */
    keeper?: {
        name: string;
        keep: (variables: Variables) => void;
    } | undefined;
    /**
     * The queries are on show with their answers already, so only a fault opens the form.
     */
    shown?: boolean | undefined;
};
export type Form = {
    request: Request;
    questions: Question[];
    asker: Asker;
    /**
     * The answer to each question when the form opened.
     */
    offered: string[];
};
import type { Question } from './request.js';
import type { Request } from './request.js';
import { nothing } from 'lit';
import type { Variables } from '../shared/variables.js';
