import { html, nothing } from 'lit';
import { button, segments, selectField, textArea, textField, toggle } from '../shared/controls.js';
import { counted } from '../shared/format.js';
import { linesOf } from './jobs.js';

/** @import { Form } from './jobs.js' */
/** @typedef {(choices: Record<string, string | boolean>) => void} Choose */

const DECK = ['♠', '♥', '♦', '♣'].flatMap((suit) => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((rank) => rank + suit));

/** @type {[string, string][]} */
const BASES = [
  ['10', 'Decimal'],
  ['16', 'Hexadecimal'],
  ['2', 'Binary'],
];
/** @type {[string, string][]} */
const METHODS = [
  ['exact', 'Exact'],
  ['sha256', 'SHA-256'],
];

/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function numberForm(form, choose) {
  const inBits = form.bits !== '';
  const chooseKind = (/** @type {string} */ kind) =>
    choose(kind === 'bits' ? { bits: '128', base: '16' } : { bits: '', base: '10' });
  // A space keeps the field in view while it is being retyped.
  const typeBits = (/** @type {string} */ bits) => choose({ bits: bits || ' ' });
  return html`${segments('Kind of number', { range: 'In a range', bits: 'Of so many bits' }, inBits ? 'bits' : 'range', chooseKind)}
    <div class="fields">
      ${
        inBits
          ? textField('Bits', form.bits.trim(), typeBits, { numeric: true })
          : html`${textField('Lowest', form.min, (min) => choose({ min }))}${textField('Highest', form.max, (max) => choose({ max }))}`
      }
      ${selectField('Shown in', BASES, form.base, (base) => choose({ base }))}
    </div>
    ${toggle('This number is a secret', form.secret, (secret) => choose({ secret }))}`;
}

/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function shuffleForm(form, choose) {
  const items = linesOf(form.items);
  const repeats = items.length - new Set(items).size;
  return html`${textArea('Items, one on each line', form.items, (text) => choose({ items: text }))}
    <p class="hint">${counted(items.length, 'item')}.${repeats > 0 ? ` That includes ${counted(repeats, 'repeat')}: each line has its own chance.` : ''}</p>
    <div class="line">
      ${textField('How many to pick', form.count, (count) => choose({ count }), { numeric: true, placeholder: 'All, in order' })}
      ${items.length === 0 ? button('Use 52 cards', () => choose({ items: DECK.join('\n') }), { kind: 'beside' }) : nothing}
    </div>`;
}

/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function passphraseForm(form, choose) {
  return html`${textField('Words', form.words, (words) => choose({ words }), { numeric: true, placeholder: '6' })}
    <p class="hint">From the long word list of the Electronic Frontier Foundation (CC BY 3.0), unless you give your own.</p>`;
}

/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function mnemonicForm(form, choose) {
  const lengths = form.method === 'sha256' ? ['12', '24'] : ['12', '15', '18', '21', '24'];
  const words = form.words || '12';
  const choices = [...new Set([...lengths, words])].map((length) => /** @type {const} */ ([length, length]));
  return html`<div class="fields">
      ${selectField('BIP-39 words', choices, words, (chosen) => choose({ words: chosen }))}
      ${selectField('Method', METHODS, form.method, (method) => choose({ method }))}
    </div>
    <p class="hint">
      Exact is exactly uniform. SHA-256 gives the same words as a Coldcard, SeedSigner or Krux does from the same rolls,
      so that you can check one.
    </p>`;
}
