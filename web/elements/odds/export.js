import { html, render, svg } from 'lit';
import { MODES } from '../chart/chances.js';
import { INK, plotDrawing, SERIES_COLORS } from '../chart/drawing.js';
import { Plot } from '../chart/plot.js';
import { download, downloadCsv } from '../shared/files.js';
import { shortened } from '../shared/format.js';
import { normalCurves } from './chart.js';

/** @import { Odds } from '../../lib/index.js' */
/** @import { PlotData } from '../chart/plot.js' */
/** @import { ChartOptions } from './chart.js' */

/** @param {Odds[]} all */
function* csvRows(all) {
  yield ['formula', 'outcome', 'exactly', 'at_least', 'at_most', 'weight', 'denominator'];
  for (const odds of all) {
    const { formula, probabilities, chancesAtLeast, chancesAtMost, weights, unresolved } = odds;
    const denominator = String(odds.denominator);
    const repeated = denominator.length > 15 ? '' : denominator;
    for (const [index, outcome] of odds.outcomes.entries()) {
      const chances = [probabilities[index], chancesAtLeast[index], chancesAtMost[index]];
      yield [formula, outcome, ...chances, weights[index], index === 0 ? denominator : repeated];
    }
    if (unresolved > 0n) yield [formula, 'unresolved', odds.unresolvedChance, '', '', unresolved, repeated];
  }
}

/** @param {Odds[]} all */
export const exportCsv = (all) => downloadCsv('odds', csvRows(all));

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
