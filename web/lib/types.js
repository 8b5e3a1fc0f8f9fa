// The shapes of the public API. docs/api.md describes the calls.

/**
 * A die: its sides (`6`, `6n`, `'d6'`), a span (`'0-9'`), `'00-90'`, `'coin'` or `'dF'`.
 * @typedef {number | bigint | string} Die
 */

/**
 * A face is a bigint only if its die was given as a bigint, or has faces past 2^53.
 * @typedef {number | bigint} Face
 */

/**
 * Faces, or text as people type, paste or save it.
 * @typedef {string | ArrayLike<number> | ArrayLike<bigint> | ReadonlyArray<Face>} Rolls
 */

/** @typedef {'syntax' | 'ambiguous' | 'invalid' | 'endless' | 'limit' | 'unsupported'} ErrorCode */
/** @typedef {{ code: string, message: string }} Note */
/** @typedef {{ numerator: bigint, denominator: bigint }} Fraction In lowest terms. */

/**
 * @typedef {object} DieFacts Its faces are `first`, `first + step`, and so on to `last`.
 * @property {string} name Such as `d6`, `0-9` or `coin`. It is itself a `Die`.
 * @property {Face} sides
 * @property {Face} first
 * @property {Face} last
 * @property {number} step
 * @property {number} bits
 */

/** @typedef {{ faces: Face[], notes: Note[] }} ReadRolls */

// Conversion

/** @typedef {'classic' | 'thrifty'} PoolMethod */
/** @typedef {{ from: Die, to: Die, rolls: Rolls, method?: PoolMethod | 'batch' }} ConvertOptions */
/** @typedef {{ results: Face[], efficiency: number, rollsUsed: number, notes: Note[] }} Conversion */
/** @typedef {{ done: true, value: Face } | { done: false, rejected: boolean }} PoolDraw */
/** @typedef {{ value: bigint, range: bigint }} Pool */

/**
 * @typedef {object} AddStep `after.value = before.value·sides + index`, and `after.range = before.range·sides`.
 * @property {'add'} kind
 * @property {string} die
 * @property {bigint} sides
 * @property {Face} face
 * @property {bigint} index
 * @property {Pool} before
 * @property {Pool} after
 */

/**
 * @typedef {object} DrawStep
 * @property {'drawn' | 'rejected' | 'short' | 'held'} kind `short`: the range is too small. `held`: thrifty waits.
 * @property {string} die
 * @property {bigint} sides
 * @property {bigint} extra `before.range mod sides`: values under it are rejected.
 * @property {Pool} before
 * @property {Pool} after
 * @property {Pool} [accepted] If drawn: the value and the range, each less `extra`.
 * @property {bigint} [index] If drawn: `accepted.value div after.range`.
 * @property {Face} [face] If drawn.
 */

/** @typedef {{ value: bigint, range: bigint, weights: bigint[], indexes: bigint[], bits: number }} Combination */

/**
 * @typedef {object} EfficiencyOptions
 * @property {Die} from
 * @property {Die} to
 * @property {PoolMethod | 'naive'} [method] `thrifty` by default.
 * @property {number} [batch] Rolls added at a time.
 * @property {number} [count] Results from an empty pool. Leave it out for the long run.
 * @property {number} [trials] Observes the real converter so many times (2 or more), rather than computing.
 * @property {string} [seed] Makes the trials repeatable.
 */

/**
 * @typedef {object} Efficiency
 * @property {number} perRoll Results per roll.
 * @property {number} limit The most results per roll that any method could give.
 * @property {number} efficiency `perRoll / limit`.
 * @property {number} [meanRolls] With `count`.
 * @property {number} [standardError] With `trials`: that of `efficiency`.
 * @property {number} [trials]
 */

// Notation

/** @typedef {{ faces?: ArrayLike<number>, seed?: string }} RollOptions */

/**
 * @typedef {object} RolledDie
 * @property {number} sides
 * @property {number} face What it showed.
 * @property {number} value What it is worth, after compounding, penetrating or clamping.
 * @property {boolean} kept Whether its value is part of its term's total.
 * @property {number} term Its place in the roll's `terms`.
 * @property {boolean} dropped
 * @property {boolean} rerolled The next die took its place.
 * @property {boolean} exploded It made the next die.
 * @property {boolean} compounded It was added to the die that exploded before it, and so is not itself kept.
 * @property {number} counted In a count: 1 if it passed, -1 if it failed, else 0.
 */

/**
 * @typedef {object} Term Dice written together, such as `4d6kh3`.
 * @property {string} text
 * @property {'numbered' | 'percentile' | 'fate' | 'custom'} kind
 * @property {number} start
 * @property {number} end
 */

/**
 * @typedef {object} Roll
 * @property {number} total
 * @property {RolledDie[]} dice
 * @property {Term[]} terms
 * @property {{ label: string, total: number }[]} labels
 * @property {string} formula In standard spelling.
 * @property {string} text One line, such as `4d6kh3 [1d, 3, 4, 6] + 2 = 15`.
 * @property {string} reading
 * @property {string} comment Empty if there is none.
 * @property {Note[]} notes
 */

/**
 * @typedef {object} Description What text means, found without rolling it.
 * @property {string[]} formulas In standard spelling, one for each roll that `rollAll` would give.
 * @property {string} reading
 * @property {string} comment
 * @property {Note[]} notes
 */

/**
 * `next` is the die to throw: its sides if it shows 1 upwards, else its name. `throws` counts those since `start`.
 * @typedef {{ done: false, next: number | string, throws: number } | { done: true, value: Roll, throws: number }} HandStep
 */

// Odds

/**
 * @typedef {object} OddsData Plain data, which a worker can post. Chances are of all rolls, unresolved ones included.
 * @property {string} formula In standard spelling.
 * @property {number[]} outcomes Ascending.
 * @property {bigint[]} weights
 * @property {bigint} denominator
 * @property {bigint} unresolved The weight of the rolls that explode past `depth`.
 * @property {number} unresolvedChance
 * @property {number | null} depth The most explosions followed for a die; null if no roll was left out.
 * @property {number[]} probabilities
 * @property {number[]} chancesAtLeast For each outcome.
 * @property {number[]} chancesAtMost
 * @property {number} mean
 * @property {number} variance
 * @property {number} standardDeviation
 * @property {Fraction} exactMean
 * @property {Fraction} exactVariance
 * @property {number} median
 * @property {number} mode The least of `modes`.
 * @property {number[]} modes The likeliest outcomes.
 * @property {Record<number, number>} percentiles At 1, 5, 10, 25, 50, 75, 90, 95 and 99.
 * @property {string} reading
 * @property {Note[]} notes
 */

/** @typedef {{ depth?: number }} OddsOptions */
/** @typedef {{ greater: number, equal: number, less: number, unresolved: number, notes: Note[] }} Comparison Chances. */

// Draws

/**
 * @typedef {object} DrawOptions
 * @property {Die} die
 * @property {Rolls} rolls
 * @property {boolean} [debias] Exactly fair from a loaded die, given independent throws of that one die.
 * @property {boolean} [secret] No error or note repeats the rolls. Always so in `radice/secrets`.
 */

/**
 * `bits` is log2 of the number of outcomes, and `atLeast` the rolls still needed.
 * @template Value
 * @typedef {{ bits: number, rollsUsed: number, notes: Note[] } &
 *   ({ done: false, atLeast: number } | { done: true, value: Value })} Draw
 */

/**
 * Give `min` and `max`, or `bits`. The answer's `text` is in `base`, with leading zeros in bases 2 and 16.
 * @typedef {DrawOptions & { min?: number | bigint, max?: number | bigint, bits?: number, base?: 2 | 10 | 16 }} NumberOptions
 */

/** @typedef {Draw<bigint> & ({ done: false } | { done: true, text: string })} NumberDraw */

/**
 * @template Item
 * @typedef {DrawOptions & { items: ReadonlyArray<Item>, count?: number }} ShuffleOptions
 */

/** @typedef {Omit<DrawOptions, 'secret'> & { words?: number, list?: ReadonlyArray<string> }} PassphraseOptions */
/** @typedef {Omit<DrawOptions, 'secret'> & { words?: number, method?: 'exact' | 'sha256' }} MnemonicOptions */

/**
 * @typedef {object} Fairness
 * @property {number} rolls
 * @property {number[]} faces
 * @property {number[]} counts
 * @property {number} expected The mean count of a face of a fair die.
 * @property {{ low: number, high: number }} band A given face of a fair die has a count in here at least 95% of the time.
 * @property {number} chiSquare
 * @property {number} degreesOfFreedom
 * @property {number} pValue
 * @property {{ test: 'pairs' | 'repeats', chiSquare: number, degreesOfFreedom: number, pValue: number } | null} serial
 *   Whether a roll depends on the last. Null with too few rolls.
 * @property {number | null} detectableBias A face this much too likely (0.25: 25% more often than fair) would be found
 *   four times in five. Null with too few rolls.
 * @property {'plausible' | 'uneven' | 'dependent' | null} verdict Null with too few rolls.
 * @property {string} summary The verdict in words.
 * @property {Note[]} notes
 */

export {};
