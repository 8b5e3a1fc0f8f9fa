/** @param {Odds[]} all */
export function statisticsView(all: Odds[]): import("lit-html").TemplateResult<1>;
/** @param {Odds[]} all */
export function percentilesView(all: Odds[]): import("lit-html").TemplateResult<1>;
/**
 * @param {Odds[]} all
 * @param {number} target
 */
export function targetView(all: Odds[], target: number): import("lit-html").TemplateResult<1>;
/**
 * @param {Odds[]} all
 * @param {Duel[]} duels
 */
export function duelsView(all: Odds[], duels: Duel[]): import("lit-html").TemplateResult<1>[];
export function nameView(odds: Odds, index: number): import("lit-html").TemplateResult<1>;
export function outcomeText(outcome: number): string;
import type { Odds } from '../../lib/index.js';
import type { Duel } from './study.js';
