/**
 * A die in its own shape. One that has none is round.
 * @param {number} sides
 * @param {string} text
 */
export function shapeView(sides: number, text: string, struck?: boolean): import("lit-html").TemplateResult<1>;
/**
 * On a 48 by 48 grid. `y` is the middle of the text.
 */
export type Shape = {
    outline: string;
    facets?: string;
    y?: number;
};
