import { RadiceCombiner } from './combiner/combiner.js';
import { RadiceConverter } from './converter/converter.js';
import { RadiceDraw } from './draw/draw.js';
import { RadiceEfficiency } from './efficiency/efficiency.js';
import { RadiceFairness } from './fairness/fairness.js';
import { RadiceOdds } from './odds/odds.js';
import { RadiceRoller } from './roller/roller.js';
export { RadiceCombiner, RadiceConverter, RadiceDraw, RadiceEfficiency, RadiceFairness, RadiceOdds, RadiceRoller };
