/**
 * @param {Notation} notation
 * @returns {Language}
 */
export function languageOf(notation: Notation): Language;
export type Notation = {
    dialect: Dialect;
    variables: Variables;
};
export type Token = {
    start: number;
    end: number;
    kind: string;
};
export type Completion = {
    text: string;
    kind: string;
    help: string;
};
export type Language = {
    tokens: (text: string) => ReadonlyArray<Token>;
    /**
     *   What may replace the text from `start` to the cursor. `asked` is true after Ctrl+Space.
     */
    completions: (text: string, cursor: number, asked: boolean) => {
        start: number;
        options: Completion[];
    } | undefined;
};
import type { Dialect } from '../../lib/types.js';
import type { Variables } from '../shared/variables.js';
