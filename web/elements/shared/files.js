import { html, render } from 'lit';
import { toCsv } from '../../lib/csv.js';
import { textOf } from '../../lib/decode.js';
import { inputOf } from './controls.js';
import { pause, SLICE_MS } from './pause.js';
import { attempt } from './problem.js';

/** @import { Problem } from './problem.js' */

const MOST_FILE_BYTES = 5_000_000;

/**
 * @param {string} name
 * @param {string} type
 * @param {...BlobPart} parts
 */
export function download(name, type, ...parts) {
  const url = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * The name carries the version of the columns. The byte-order mark makes Excel read UTF-8.
 * @param {string} subject
 * @param {Iterable<ReadonlyArray<string | number | bigint>>} rows
 */
export async function downloadCsv(subject, rows, version = 1) {
  /** @type {BlobPart[]} */
  const parts = [];
  let text = '\ufeff';
  let deadline = performance.now() + SLICE_MS;
  for (const row of rows) {
    text += toCsv([row]);
    if (performance.now() < deadline) continue;
    parts.push(new Blob([text]));
    text = '';
    await pause();
    deadline = performance.now() + SLICE_MS;
  }
  download(`radice-${subject}-v${version}.csv`, 'text/csv', ...parts, text);
}

/** @param {unknown} picture A template whose one element is an `<svg>`. */
export function svgElement(picture) {
  const holder = document.createElement('div');
  render(picture, holder);
  return /** @type {Element} */ (holder.firstElementChild);
}

/**
 * @param {string} subject
 * @param {unknown} picture As for `svgElement`. The file's version belongs in its `data-radice-version`.
 */
export function downloadSvg(subject, picture) {
  const markup = new XMLSerializer().serializeToString(svgElement(picture));
  // The comments are lit's. XML has no way to write most control characters.
  const text = markup.replace(/<!--.*?-->/g, '').replace(/[^\P{Cc}\n]|[\p{Cs}\ufffe\uffff]/gu, ' ');
  download(`radice-${subject}.svg`, 'image/svg+xml', `${text}\n`);
}

/**
 * A button that opens a text file. As after any other action, the element that holds it renders again.
 * @param {string} label
 * @param {(text: string, name: string) => unknown} onText
 * @param {(problem: Problem, bytes?: Uint8Array) => unknown} onProblem It gets the bytes if they could not be decoded.
 * @param {{ mostBytes?: number }} [options]
 */
export function fileButton(label, onText, onProblem, { mostBytes = MOST_FILE_BYTES } = {}) {
  const read = async (/** @type {File} */ file) => {
    if (file.size > mostBytes) {
      return onProblem({
        message: `That file is over ${mostBytes / 1e6} MB. Split it, or give it to the radice command.`,
      });
    }
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return onProblem({ message: 'That file could not be read. Open it again, or paste its text.' });
    const bytes = new Uint8Array(buffer);
    const { value: text, problem } = attempt(() => textOf(bytes, 'That file'));
    return problem ? onProblem(problem, bytes) : onText(text, file.name);
  };
  const open = async (/** @type {Event} */ event) => {
    const input = inputOf(event);
    const file = input.files?.[0];
    const { host } = /** @type {ShadowRoot} */ (input.getRootNode());
    if (file) await read(file);
    /** @type {import('lit').LitElement | undefined} */ (host)?.requestUpdate();
    // Otherwise choosing the same file again, once it is mended, would be no change.
    input.value = '';
  };
  return html`<label class="file" part="button">${label}<input class="unseen" type="file" @change=${open} /></label>`;
}
