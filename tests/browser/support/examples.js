import { readFileSync } from 'node:fs';

export const readDoc = (name) => readFileSync(new URL(`../../../docs/${name}`, import.meta.url), 'utf8');

/** The code blocks of one language in a page of docs/. */
export const examples = (name, language) =>
  Array.from(readDoc(name).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')), ([, code]) => code);
