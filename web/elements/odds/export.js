import { html, render, svg } from 'lit';
import { MODES } from '../chart/chances.js';
import { INK, plotDrawing, SERIES_COLORS } from '../chart/drawing.js';
import { Plot } from '../chart/plot.js';
import { download, downloadCsv } from '../shared/files.js';
import { shortened } from '../shared/format.js';
import { pause } from '../shared/pause.js';
import { normalCurves } from './chart.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { PlotData } from '../chart/plot.js' */
/** @import { ChartOptions } from './chart.js' */

/**
 * A row for each outcome. Weights can run to thousands of digits, so the page gets its turn between slices.
 * @param {Odds[]} all
 */
export async function exportCsv(all) {
  /** @type {(string | number)[][]} */
  const rows = [['formula', 'outcome', 'exactly', 'at_least', 'at_most', 'weight', 'denominator']];
  let deadline = 0;
  for (const odds of all) {
    // Every weight is over the same denominator, so only the first row has it.
    let denominator = String(odds.denominator);
    for (const [index, outcome] of odds.outcomes.entries()) {
      const chances = [odds.probabilities[index], odds.chancesAtLeast[index], odds.chancesAtMost[index]];
      rows.push([odds.formula, outcome, ...chances, String(odds.weights[index]), denominator]);
      if (denominator.length > 15) denominator = '';
      if (performance.now() < deadline) continue;
      await pause();
      deadline = performance.now() + 12;
    }
    if (odds.unresolved > 0n)
      rows.push([odds.formula, 'unresolved', odds.unresolvedChance, '', '', String(odds.unresolved), denominator]);
  }
  downloadCsv('odds', rows);
}

/**
 * @param {ChartOptions} options
 * @param {PlotData} data
 */
export function exportSvg(options, data) {
  const plot = new Plot(data, 800, 400);
  const top = 36 + 20 * options.all.length;
  // XML has no way to write most control characters.
  const names = options.all.map((odds) => shortened(odds.formula, 100).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' '));
  const holder = document.createElement('div');
  render(
    html`<svg data-radice-version="1" viewBox="0 0 ${plot.width} ${top + plot.height}" width=${plot.width} height=${top + plot.height}
      font-family="sans-serif" font-size="13" fill=${INK} role="img">
      ${svg`<title>${`Odds of ${names.join(', ')}`}</title>`}
      <rect width="100%" height="100%" fill="#ffffff"/>
      <text x="12" y="22" font-weight="bold">Chance of rolling ${MODES[options.mode].toLowerCase()} each outcome</text>
      ${names.map(
        (name, index) => svg`<rect x="12" y=${33 + 20 * index} width="11" height="11" fill=${SERIES_COLORS[index]}/>
          <text x="29" y=${43 + 20 * index}>${name}</text>`,
      )}
      <g transform="translate(0 ${top})">${plotDrawing(plot)}${normalCurves(options, plot)}</g>
    </svg>`,
    holder,
  );
  const markup = new XMLSerializer().serializeToString(/** @type {Element} */ (holder.firstElementChild));
  download('radice-odds.svg', 'image/svg+xml', `${markup.replace(/<!--.*?-->/g, '')}\n`);
}
