import { html, svg } from 'lit';
import { INK, paintOf } from '../chart/drawing.js';
import { pngOf } from '../chart/png.js';
import { download, downloadSvg, svgElement } from '../shared/files.js';
import { shortened } from '../shared/format.js';
import { FIGURE_WIDTH } from './figures.js';

/** @import { Figure } from './figures.js' */
/** @import { Label } from './series.js' */

const LINE = 20;
/** A longer legend gives only names, in columns under its chart. */
const SHORT_LEGEND = 12;
/** How many letters of a legend fit across a figure. */
const LETTERS = 110;

/** @param {ReadonlyArray<Label>} legend */
function legendDrawing(legend) {
  const long = legend.length > SHORT_LEGEND;
  const names = legend.map(({ title, formula, estimated }) => {
    const name = long ? title || formula : [title, formula].filter(Boolean).join(': ');
    return shortened(`${estimated ? 'Estimate: ' : ''}${name}`, LETTERS - 10);
  });
  const columns = long ? Math.floor(LETTERS / (5 + Math.max(...names.map(({ length }) => length)))) : 1;
  const rows = Math.ceil(legend.length / columns);
  const keys = legend.map(({ color }, place) => {
    const { hex, opacity } = paintOf(color);
    const [x, y] = [12 + Math.round((Math.floor(place / rows) * FIGURE_WIDTH) / columns), LINE * (place % rows)];
    return svg`<rect x=${x} y=${y} width="11" height="11" fill=${hex} opacity=${opacity}/>
      <text x=${x + 17} y=${y + 10}>${names[place]}</text>`;
  });
  return { keys, height: LINE * rows, long };
}

/**
 * Saves the figures one under another.
 * @param {'svg' | 'png'} kind
 * @param {ReadonlyArray<string>} formulas
 * @param {ReadonlyArray<Figure>} figures
 * @param {ReadonlyArray<string>} remarks What the figures can't be read without, such as the values of variables.
 */
export async function exportPicture(kind, formulas, figures, remarks) {
  let bottom = 0;
  const drawings = figures.map(({ title, legend, height, drawing }) => {
    const top = bottom;
    const key = legendDrawing(legend);
    const [keyTop, drawingTop] = key.long ? [top + 42 + height, top + 36] : [top + 33, top + 36 + key.height];
    bottom = top + (key.long ? 42 : 36) + key.height + height;
    return svg`<text x="12" y=${top + 22} font-weight="bold">${title}</text>
      <g transform="translate(0 ${keyTop})">${key.keys}</g><g transform="translate(0 ${drawingTop})">${drawing}</g>`;
  });
  const lines = remarks.flatMap((remark) => remark.match(/\S.{0,118}(?=\s|$)|\S{119}/g) ?? []);
  const height = bottom + LINE * lines.length;
  const about = shortened([...new Set(formulas)].map((formula) => shortened(formula, 100)).join(', '), 1000);
  const picture = html`<svg data-radice-version="1" viewBox="0 0 ${FIGURE_WIDTH} ${height}" width=${FIGURE_WIDTH} height=${height}
      font-family="sans-serif" font-size="13" fill=${INK} role="img">
      ${svg`<title>${`Odds of ${about}`}</title>`}
      <rect width=${FIGURE_WIDTH} height=${height} fill="#ffffff"/>${drawings}
      ${lines.map((line, place) => svg`<text x="12" y=${bottom + 14 + LINE * place}>${line}</text>`)}
    </svg>`;
  if (kind === 'svg') return downloadSvg('odds', picture);
  const png = await pngOf(svgElement(picture));
  if (png) download('radice-odds.png', 'image/png', png);
}
