/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function numberForm(form: Form, choose: Choose): import("lit-html").TemplateResult<1>;
/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function shuffleForm(form: Form, choose: Choose): import("lit-html").TemplateResult<1>;
/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function passphraseForm(form: Form, choose: Choose): import("lit-html").TemplateResult<1>;
/**
 * @param {Form} form
 * @param {Choose} choose
 */
export function mnemonicForm(form: Form, choose: Choose): import("lit-html").TemplateResult<1>;
export type Choose = (choices: Record<string, string | boolean>) => void;
import type { Form } from './jobs.js';
