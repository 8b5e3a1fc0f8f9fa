import '../../elements/entries/combiner.js';
import '../../elements/entries/converter.js';
import '../../elements/entries/paper-table.js';
