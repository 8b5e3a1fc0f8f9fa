import { css, unsafeCSS } from 'lit';
import { SHADES } from '../chart/heat.js';

const shades = Array.from(
  { length: SHADES },
  (_, level) => `.shade-${level}::before { opacity: ${(0.05 + (0.45 * level) / (SHADES - 1)).toFixed(2)}; }`,
);

const layout = css`
  .desk { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px 32px; align-items: start; }
  .wide .desk { grid-template-columns: minmax(0, 3fr) minmax(0, 4fr); }
  .asking { gap: 10px; }
  .answers { gap: 10px; }
  .status { min-height: 45px; margin-bottom: 2px; border-bottom: 1px solid var(--_border); align-items: center; }
  .status .segments { flex: none; margin-bottom: -1px; padding: 0; background: none; }
  .status .segments button { padding-inline: 12px; border-width: 0 0 3px; border-radius: 0; background: none; color: var(--_muted); font-size: 1em; }
  .status .segments button[aria-pressed='true'] { border-color: var(--_accent); color: var(--_accent); }
  .progress { overflow: hidden; text-align: right; text-overflow: ellipsis; white-space: nowrap; }
  .wide .status { margin-top: -8px; }
  .exports { gap: 6px; }
  .exports > button { flex: 1 1 auto; max-width: 10em; padding-inline: 6px; }
  .error .name code { display: inline; margin: 0; white-space: nowrap; }
  .question { scroll-margin-top: 8px; outline: none; }
  .question .line { align-items: center; }
  .section + .section { padding-top: 14px; border-top: 1px solid var(--_border); }
  .stale .chart, .stale .swatch, .stale .bar-list svg, .stale .two-way button::before { filter: grayscale(1); }
  .stale .chart, .stale .bar-list svg { opacity: 0.4; transition: opacity 0.1s 0.15s; }
  .switches { gap: 0 20px; margin-block: -10px; }
  .legend { display: flex; flex-wrap: wrap; gap: 2px 14px; align-items: baseline; }
  .parts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15em), 1fr)); gap: 14px 24px; align-items: start; }
  button.link { min-width: 0; min-height: 24px; padding: 0; border: 0; background: none; color: var(--_accent); font-weight: 400; text-decoration: underline; }
`;

// The field has no background, and lies over a copy of its text in the same font. So a mark on the copy is in its place.
const editor = css`
  .entry-field { gap: 4px; }
  .entry-field .heading { display: flex; gap: 4px; align-items: center; min-height: 32px; }
  .heading a { display: flex; align-items: center; min-height: 44px; margin-block: -6px; padding: 0 8px; font-size: 0.875em; font-weight: 600; }
  button.bare { margin: -6px -8px -6px 0; padding: 0; border-color: transparent; background: none; color: var(--_muted); font-size: 1.25em; }
  .editor { position: relative; max-height: 24em; overflow-y: auto; border: 1px solid var(--_edge); border-radius: var(--_radius); }
  .editor.invalid { border-color: var(--_error); }
  .editor:focus-within { outline: 2px solid var(--_accent); outline-offset: -1px; }
  .editor.invalid:focus-within { outline-color: var(--_error); }
  .sheet { position: relative; }
  .sheet .mirror, .sheet textarea {
    min-height: 46px; padding: 11px 12px; border: 0; font-family: var(--_mono); font-size: 1em; font-variant-ligatures: none;
    line-height: 1.5; white-space: pre-wrap; overflow-wrap: break-word; tab-size: 2;
  }
  .wide .sheet { font-size: 0.9375em; }
  .mirror { color: transparent; forced-color-adjust: none; }
  .mirror::after { content: '\\200b'; }
  .sheet textarea { position: absolute; top: 0; left: 0; height: 100%; overflow: hidden; background: none; resize: none; }
  .sheet textarea:focus-visible { outline: none; }
  .mirror mark { position: relative; border-bottom: 3px solid var(--_error); background: rgba(230, 70, 50, 0.2); color: transparent; }
  .mirror mark.gap::after { content: ''; position: absolute; top: 0; bottom: -3px; width: 0.6em; border-bottom: inherit; background: inherit; }
  .about { min-height: 1.3em; }
`;

const drawers = css`
  .tools { display: flex; flex-wrap: wrap; gap: 4px; }
  .tools button { flex: 1 1 auto; padding-inline: 2px; background: none; font-size: 0.875em; font-weight: 400; white-space: nowrap; }
  .tools button:first-child { flex: none; padding: 0; font-size: 1.25em; }
  .tools [aria-expanded='true'] { border-color: var(--_accent); background: var(--_tint); }
  .drawer { position: relative; max-height: 21em; overflow-y: auto; border: 1px solid var(--_border); border-radius: var(--_radius); }
  .wide .drawer { max-height: 30em; }
  .drawer > p { padding: 10px 12px 2px; }
  .drawer .item { display: grid; width: 100%; padding: 7px 12px; border: 0; border-radius: 0; background: none; font-size: 0.9375em; font-weight: 400; text-align: left; outline-offset: -3px; }
  .gallery li + li { border-top: 1px solid var(--_border); }
  .drawer .item[aria-current='true'] { background: var(--_tint); }
  @media (hover: hover) {
    .drawer .item:hover { background: var(--_surface); }
  }
`;

const tables = css`
  th, .percent, .one-in, .fraction, .statistics td, .duel td { white-space: nowrap; }
  th .name { max-width: 11em; }
  .statistics th .name, .duel th .name, .targets th .name { max-width: 8.5em; }
  .wide th .name { max-width: 13em; }
  .duel th, .duel-pending th, .outcomes tbody th { white-space: normal; }
  .outcomes tbody th { overflow-wrap: normal; }
  td { vertical-align: top; }
  .statistics thead th, .targets .fraction { white-space: normal; }
  .statistics td { padding-left: 12px; }
  td .fraction, td .one-in { display: block; color: var(--_muted); font-size: 0.875em; }
  .single td .fraction { display: inline-block; min-width: 45%; padding-left: 10px; }
  .fraction { outline: none; }
  .part .percent { font-weight: 600; }
  .part .fraction { color: var(--_muted); }
  .wide .targets :is(.fraction, .one-in) { display: inline; padding-left: 6px; }
  .fraction.long { white-space: normal; overflow-wrap: anywhere; }
  td .fraction.long { min-width: 9em; }
  th mark { margin: -2px -6px -2px 0; padding: 2px 6px; border-radius: 6px; background: var(--_accent); color: var(--_on-accent); }

  .two-way { border-collapse: separate; border-spacing: 2px; font-size: 0.8125em; }
  .two-way th, .two-way td { padding: 0; border: 0; text-align: center; vertical-align: middle; white-space: nowrap; }
  .two-way th, .two-way .total { padding: 4px 6px; color: var(--_muted); font-size: 1em; }
  .two-way tbody th { position: sticky; left: 0; z-index: 1; width: 1%; background: var(--_background); box-shadow: -2px 0 var(--_background); text-align: right; }
  .two-way button { position: relative; z-index: 0; display: block; width: 100%; min-height: 34px; padding: 0 4px; border: 0; border-radius: 6px; background: none; font-weight: 400; outline-offset: -3px; }
  .two-way button::before { content: ''; position: absolute; inset: 0; z-index: -1; border-radius: 6px; background: var(--_color); }
  .two-way button[aria-current='true'] { box-shadow: inset 0 0 0 2px var(--_text); font-weight: 600; }
  ${unsafeCSS(shades.join(' '))}
`;

export const oddsStyles = [layout, editor, drawers, tables];
