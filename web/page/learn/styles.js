import { css } from 'lit';

export const learnStyles = css`
  section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; margin-top: 24px; padding-top: 24px; border-top: 1px solid var(--_border); }
  section > p, .steps { max-width: 42em; }
  h2 { margin: 0; font: 700 1.375em / 1.2 var(--serif); scroll-margin-top: 16px; }
  h2:focus-visible { outline: none; }
  dfn { color: var(--_accent); font-style: normal; font-weight: 600; }
  .contents { columns: 17em; padding-left: 1.75em; color: var(--_muted); }
  .contents a { display: block; padding: 6px 0; }
  .contents li { break-inside: avoid; }
  .steps { display: grid; gap: 8px; padding-left: 1.75em; }
  .narrow { max-width: 30em; }

  .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr)); gap: 12px; }
  .cards > li { display: grid; }
  .card { display: grid; gap: 4px; align-content: start; padding: 14px; border-radius: var(--_radius); background: var(--_tint); color: inherit; text-decoration: none; }
  .card b { color: var(--_accent); text-decoration: underline; }
  .readout { min-height: 0; }
  .words :is(th, td) { text-align: left; }

  .faces { display: grid; grid-template-columns: repeat(6, minmax(0, 1fr)); gap: 4px; }
  .faces button { min-width: 0; min-height: 52px; padding: 0; font-size: 1.25em; }
  .actions { display: flex; flex-wrap: wrap; gap: 6px; }
  .actions button.primary { flex: 1 1 auto; padding-inline: 10px; font-size: 1em; }
  .narration { min-height: 8em; }

  .strip { display: block; overflow: visible; }
  .strip text { fill: var(--_text); font-size: 13px; }
  .strip .strong { fill: var(--_accent); font-weight: 600; }
  .strip .on-yours { fill: var(--_on-accent); font-weight: 600; }
  .strip .yours { fill: var(--_accent); stroke: var(--_accent); stroke-width: 2; }
  .strip .part { fill: var(--_accent); fill-opacity: 0.22; }
  .strip .extra { fill: var(--_series-2); fill-opacity: 0.35; }
  .strip .blur { fill: var(--_muted); fill-opacity: 0.3; }
  .strip .frame { fill: none; stroke: var(--_text); }
  .strip .line { stroke: var(--_muted); stroke-width: 0.75; }
  .strip .hairline { stroke: var(--_muted); stroke-width: 0.3; }
  .strip .cut { stroke: var(--_text); stroke-width: 2; }
  .strip .guide { stroke: var(--_muted); stroke-dasharray: 4 3; }
`;
