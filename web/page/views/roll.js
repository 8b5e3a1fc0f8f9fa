import '../../elements/entries/roller.js';
