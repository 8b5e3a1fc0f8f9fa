// `node scripts/cookbook.js`: writes docs/cookbook.md from some of the questions of the Odds view's gallery.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { COOKBOOK } from '../web/elements/odds/cookbook.js';

/** The page teaches each idea once, in this order. The gallery has these questions and all the others. */
const LESSONS = [
  'abilities',
  'advantage',
  'longsword',
  'volley',
  'raises',
  'encounters',
  'hunger',
  'array',
  'glitch',
  'genesys',
  'lands',
  'ogre',
  'yahtzee-hold',
  'pig',
].map((id) => {
  const recipe = COOKBOOK.find((each) => each.id === id);
  if (!recipe) throw new Error(`The gallery has no question with the id ${id}.`);
  return recipe;
});

const INTRODUCTION = `# Cookbook

These questions from real games teach the language one idea at a time. Each has a formula and its exact answer, rounded.
Find one like yours and change its numbers. [Notation](notation.md) and [rules](rules.md) are the full reference.`;

/** @param {string} formula */
const block = (formula) => `\`\`\`text\n${formula}\n\`\`\``;

function moreQuestions() {
  const games = new Set(COOKBOOK.map(({ game }) => game));
  for (const { game } of LESSONS) games.delete(game);
  return `## More questions

[The Odds view](site-odds.md) has ${COOKBOOK.length} questions under Examples, each explained in the same way. The other games there are
${new Intl.ListFormat('en-GB').format(games)}.`;
}

export function cookbookText() {
  const parts = LESSONS.flatMap(({ game, question, formulas, answer, how }) => [
    `## ${game}: ${question}`,
    ...formulas.map(block),
    `**Answer.** ${answer}`,
    how,
  ]);
  const source = '<!-- Written by scripts/cookbook.js. Change the questions in web/elements/odds/cookbook.js. -->';
  return `${[INTRODUCTION, ...parts, moreQuestions(), source].join('\n\n')}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL('../docs/cookbook.md', import.meta.url), cookbookText());
}
