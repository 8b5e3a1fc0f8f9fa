import { css } from 'lit';

export const drawStyles = css`
  .jobs .segments { display: grid; grid-template-columns: repeat(2, 1fr); }
  .medium .jobs .segments { grid-template-columns: repeat(4, 1fr); }
  .job { font-weight: 600; overflow-wrap: anywhere; }
  .points { display: grid; gap: 4px; padding-left: 1.2em; }

  .stage[tabindex] { min-height: 10.5em; outline: none; scroll-margin: 8px; }
  .ask { color: var(--_accent); font-size: 1.25em; font-weight: 600; }
  .ask.doubt, .weak { color: var(--_error); }
  .weak { font-size: 0.875em; }
  progress { width: 14em; accent-color: var(--_accent); }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  /* Of the entry, a finished draw needs only the keys and the notes. The rest would push its buttons off a phone's screen. */
  fieldset:disabled :is(.line, .notice) { display: none; }
  .actions > button { padding-inline: 10px; font-size: 0.875em; }

  .drawn { display: grid; grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr)); gap: 6px; width: 100%; text-align: left; counter-reset: place; }
  .drawn li { padding: 6px 8px; border-radius: 8px; background: var(--_background); font-weight: 600; overflow-wrap: anywhere; }
  .drawn li::before { counter-increment: place; content: counter(place) ' '; color: var(--_muted); font-size: 0.8em; font-weight: 400; }
  .drawn.placed { grid-template-columns: repeat(auto-fit, minmax(7.5em, 1fr)); }
  .drawn small { display: block; color: var(--_muted); font-size: 0.8em; font-weight: 400; }
  .earlier { overflow-wrap: anywhere; }

  .question { padding: 12px; border: 2px solid var(--_accent); border-radius: var(--_radius); outline: none; overflow-wrap: anywhere; scroll-margin: 8px; }
  .choices { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(12em, 100%), 1fr)); gap: 6px; }
  .choices small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  /* Under many columns it would be out of sight. It floats clear of a bar at the foot of the page. */
  .question .use { position: sticky; bottom: 76px; box-shadow: 0 0 0 4px var(--_background); }
  .summary { font-size: 0.875em; outline: none; overflow-wrap: anywhere; scroll-margin: 8px; }
  .grid :is(th, td) { text-align: left; white-space: nowrap; }
  .entrants :is(th, td):first-child { width: 1%; padding: 0; }
  .entrants th:nth-child(2) { text-align: left; overflow-wrap: anywhere; }
  .entrants :is(th, td):nth-child(n + 3) { width: 4.5em; }
  .entrants .out :is(th, td) { color: var(--_muted); }
  .entrants .out th { font-weight: 400; text-decoration: line-through; }
  .entrants .gap button { width: 100%; border: 0; }
  .tick { display: flex; gap: 6px; align-items: center; min-width: 52px; min-height: 44px; color: var(--_muted); white-space: nowrap; cursor: pointer; }
  .tick input { flex: none; width: 24px; height: 24px; accent-color: var(--_accent); }

  .fingerprint { display: block; padding: 8px 12px; border-radius: 8px; background: var(--_surface); -webkit-user-select: all; user-select: all; }
  .long-text { max-height: 16em; padding: 8px 12px; overflow: auto; border: 1px solid var(--_border); border-radius: 8px; font-size: 0.875em; white-space: pre-wrap; overflow-wrap: anywhere; }
  .verdict { padding: 10px 12px; border: 2px solid var(--_edge); border-radius: var(--_radius); }
  .verdict.holds-so-far { border-style: dashed; }
  .verdict.holds { border-color: var(--_accent); background: var(--_tint); }
  .verdict.fails, .verdict.other-draw { border-color: var(--_error); border-left-width: 10px; color: var(--_error); }
`;
