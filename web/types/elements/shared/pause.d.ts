/** Lets the page paint and take input. Unlike a timer, a message is not slowed in a background tab. */
export function pause(): Promise<any>;
/** How long a piece of work may hold the page before it pauses. */
export const SLICE_MS: 12;
