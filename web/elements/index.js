// Importing this module defines every <radice-…> element.

import { RadiceCombiner } from './combiner/combiner.js';
import { RadiceConverter } from './converter/converter.js';
import { RadiceDraw } from './draw/draw.js';
import { RadiceEfficiency } from './efficiency/efficiency.js';
import { RadiceFairness } from './fairness/fairness.js';
import { RadiceOdds } from './odds/odds.js';
import { RadiceRoller } from './roller/roller.js';

const ELEMENTS = {
  'radice-combiner': RadiceCombiner,
  'radice-converter': RadiceConverter,
  'radice-draw': RadiceDraw,
  'radice-efficiency': RadiceEfficiency,
  'radice-fairness': RadiceFairness,
  'radice-odds': RadiceOdds,
  'radice-roller': RadiceRoller,
};

for (const [name, element] of Object.entries(ELEMENTS)) {
  if (!customElements.get(name)) customElements.define(name, element);
}

export { RadiceCombiner, RadiceConverter, RadiceDraw, RadiceEfficiency, RadiceFairness, RadiceOdds, RadiceRoller };
