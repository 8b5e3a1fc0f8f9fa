export function hasShortFractions(odds: Odds): boolean;
export function exactChance(odds: Odds, mode: Mode, outcome: number): string;
import type { Odds } from '../../lib/index.js';
import type { Mode } from '../chart/chances.js';
