import '../../elements/entries/odds.js';
