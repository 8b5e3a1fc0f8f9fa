import '../learn/learn.js';
