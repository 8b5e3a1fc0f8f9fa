/** How long a piece of work may hold the page before it pauses. */
export const SLICE_MS = 12;

/** Lets the page paint and take input. Unlike a timer, a message is not slowed in a background tab. */
export function pause() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
