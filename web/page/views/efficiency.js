import '../../elements/entries/efficiency.js';
