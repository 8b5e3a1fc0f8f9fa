import { css, html } from 'lit';

/** @import { Efficiency } from '../../lib/types.js' */
/** @import { Attempt } from '../shared/problem.js' */
/** @typedef {{ from: string, to: string, answer?: Attempt<Efficiency> }} Cell */

export const heatMapStyles = css`
  .heat { border-collapse: separate; border-spacing: 2px; table-layout: auto; }
  .heat th, .heat td { padding: 0; border: 0; text-align: center; }
  .heat th { padding: 2px; color: var(--_muted); font-size: clamp(0.7em, 3.3cqw, 0.9em); }
  .heat tbody th { position: sticky; left: 0; width: 1%; background: var(--_background); }
  .heat button { display: block; width: 100%; min-width: 30px; padding: 0; border-color: transparent; border-radius: 6px; font-size: clamp(0.7em, 3.3cqw, 0.9em); font-weight: 500; }
  .heat button[aria-current='true'] { border: 2px solid var(--_text); }
  .heat button, .scale i { background: color-mix(in srgb, var(--_series-1) calc(var(--_heat, 0) * 46%), var(--_surface)); }
  .scale { display: flex; gap: 4px; align-items: center; }
  .scale i { width: 18px; height: 12px; border-radius: 3px; }
`;

/**
 * Cubed, because the differences that matter are near the top.
 * @param {number} efficiency
 */
const heat = (efficiency) => `--_heat: ${Math.min(1, efficiency) ** 3}`;

/** @param {Cell} cell */
function cellText({ answer }) {
  if (!answer) return '·';
  return answer.problem ? 'n/a' : `${Math.round(answer.value.efficiency * 100)}%`;
}

/**
 * @param {Cell[][]} rows
 * @param {Cell | undefined} chosen
 * @param {(cell: Cell) => void} onChoose
 */
export function heatMapView(rows, chosen, onChoose) {
  const cellView = (/** @type {Cell} */ cell) =>
    html`<td><button type="button" .style=${heat(cell.answer?.value?.efficiency ?? 0)} aria-current=${cell === chosen}
      aria-label="${cell.from} to ${cell.to}: ${cellText(cell)}" @click=${() => onChoose(cell)}>${cellText(cell)}</button></td>`;
  return html`<div class="scroll"><table class="heat" part="table" aria-label="Efficiency, from each die to each die">
      <thead><tr><td></td>${rows[0].map(({ to }) => html`<th scope="col">${to}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr><th scope="row">${row[0].from}</th>${row.map(cellView)}</tr>`)}</tbody>
    </table></div>
    <div class="row spread hint">
      <span>Rows: the die you have. Columns: the die you want.</span>
      <span class="scale" aria-hidden="true">0% ${[0, 0.6, 0.8, 0.9, 1].map((each) => html`<i .style=${heat(each)}></i>`)} 100%</span>
    </div>`;
}
