import { css } from 'lit';

export const drawStyles = css`
  .jobs .segments { display: grid; grid-template-columns: repeat(2, 1fr); }
  .medium .jobs .segments { grid-template-columns: repeat(4, 1fr); }
  .job { font-weight: 600; overflow-wrap: anywhere; }
  .points { display: grid; gap: 4px; padding-left: 1.2em; }

  .stage[tabindex] { min-height: 10.5em; outline: none; }
  .ask { color: var(--_accent); font-size: 1.25em; font-weight: 600; }
  progress { width: 14em; accent-color: var(--_accent); }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  fieldset:disabled :is(textarea, input, .file) { opacity: 0.45; cursor: default; }
  .actions > button { padding-inline: 10px; font-size: 0.875em; }

  .drawn { display: grid; grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr)); gap: 6px; width: 100%; text-align: left; counter-reset: place; }
  .drawn li { padding: 6px 8px; border-radius: 8px; background: var(--_background); font-weight: 600; overflow-wrap: anywhere; }
  .drawn li::before { counter-increment: place; content: counter(place) ' '; color: var(--_muted); font-size: 0.8em; font-weight: 400; }
  .drawn.placed { grid-template-columns: repeat(auto-fit, minmax(7.5em, 1fr)); }
  .drawn small { display: block; color: var(--_muted); font-size: 0.8em; font-weight: 400; }
  .earlier { overflow-wrap: anywhere; }

  .fingerprint { display: block; padding: 8px 12px; border-radius: 8px; background: var(--_surface); -webkit-user-select: all; user-select: all; }
  .long-text { max-height: 16em; padding: 8px 12px; overflow: auto; border: 1px solid var(--_border); border-radius: 8px; font-size: 0.875em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .verdict { padding: 10px 12px; border: 2px solid var(--_edge); border-radius: var(--_radius); }
  .verdict.open { border-style: dashed; }
  .verdict.passed { border-color: var(--_accent); background: var(--_tint); }
  .verdict.failed { border-color: var(--_error); border-left-width: 10px; color: var(--_error); }
`;
