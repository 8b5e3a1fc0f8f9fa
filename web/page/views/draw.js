import '../../elements/entries/draw.js';
import '../../elements/entries/fairness.js';
