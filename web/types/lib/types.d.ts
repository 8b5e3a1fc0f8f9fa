/**
 * A die: its sides (`6`, `6n`, `'d6'`), a span (`'0-9'`), `'00-90'`, `'coin'` or `'dF'`.
 */
export type Die = number | bigint | string;
/**
 * A face is a bigint only if its die was given as a bigint, or has faces past 2^53.
 */
export type Face = number | bigint;
/**
 * Faces, or text as people type, paste or save it.
 */
export type Rolls = string | ArrayLike<number> | ArrayLike<bigint> | ReadonlyArray<Face>;
export type ErrorCode = "syntax" | "ambiguous" | "invalid" | "endless" | "limit" | "unsupported";
export type Note = {
    code: string;
    message: string;
};
/**
 * In lowest terms.
 */
export type Fraction = {
    numerator: bigint;
    denominator: bigint;
};
/**
 * Its faces are `first`, `first + step`, and so on to `last`.
 */
export type DieFacts = {
    /**
     * Such as `d6`, `0-9` or `coin`. It is itself a `Die`.
     */
    name: string;
    sides: Face;
    first: Face;
    last: Face;
    step: number;
    bits: number;
};
export type ReadRolls = {
    faces: Face[];
    notes: Note[];
};
export type PoolMethod = "classic" | "thrifty";
export type ConvertOptions = {
    from: Die;
    to: Die;
    rolls: Rolls;
    method?: PoolMethod | "batch";
};
export type Conversion = {
    results: Face[];
    efficiency: number;
    rollsUsed: number;
    notes: Note[];
};
export type PoolDraw = {
    done: true;
    value: Face;
} | {
    done: false;
    rejected: boolean;
};
export type Pool = {
    value: bigint;
    range: bigint;
};
/**
 * `after.value = before.value·sides + index`, and `after.range = before.range·sides`.
 */
export type AddStep = {
    kind: "add";
    die: string;
    sides: bigint;
    face: Face;
    index: bigint;
    before: Pool;
    after: Pool;
};
export type DrawStep = {
    /**
     * `short`: the range is too small. `held`: thrifty waits.
     */
    kind: "drawn" | "rejected" | "short" | "held";
    die: string;
    sides: bigint;
    /**
     * `before.range mod sides`: values under it are rejected.
     */
    extra: bigint;
    before: Pool;
    after: Pool;
    /**
     * If drawn: the value and the range, each less `extra`.
     */
    accepted?: Pool | undefined;
    /**
     * If drawn: `accepted.value div after.range`.
     */
    index?: bigint | undefined;
    /**
     * If drawn.
     */
    face?: Face | undefined;
};
export type Combination = {
    value: bigint;
    range: bigint;
    weights: bigint[];
    indexes: bigint[];
    bits: number;
};
export type EfficiencyOptions = {
    from: Die;
    to: Die;
    /**
     * `thrifty` by default.
     */
    method?: PoolMethod | "naive" | undefined;
    /**
     * Rolls added at a time.
     */
    batch?: number | undefined;
    /**
     * Results from an empty pool. Leave it out for the long run.
     */
    count?: number | undefined;
    /**
     * Observes the real converter so many times (2 or more), rather than computing.
     */
    trials?: number | undefined;
    /**
     * Makes the trials repeatable.
     */
    seed?: string | undefined;
};
export type Efficiency = {
    /**
     * Results per roll.
     */
    perRoll: number;
    /**
     * The most results per roll that any method could give.
     */
    limit: number;
    /**
     * `perRoll / limit`.
     */
    efficiency: number;
    /**
     * With `count`.
     */
    meanRolls?: number | undefined;
    /**
     * With `trials`: that of `efficiency`.
     */
    standardError?: number | undefined;
    trials?: number | undefined;
};
export type RollOptions = {
    faces?: ArrayLike<number>;
    seed?: string;
};
export type RolledDie = {
    sides: number;
    /**
     * What it showed.
     */
    face: number;
    /**
     * What it is worth, after compounding, penetrating or clamping.
     */
    value: number;
    /**
     * Whether its value is part of its term's total.
     */
    kept: boolean;
    /**
     * Its place in the roll's `terms`.
     */
    term: number;
    dropped: boolean;
    /**
     * The next die took its place.
     */
    rerolled: boolean;
    /**
     * It made the next die.
     */
    exploded: boolean;
    /**
     * It was added to the die that exploded before it, and so is not itself kept.
     */
    compounded: boolean;
    /**
     * In a count: 1 if it passed, -1 if it failed, else 0.
     */
    counted: number;
};
/**
 * Dice written together, such as `4d6kh3`.
 */
export type Term = {
    text: string;
    kind: "numbered" | "percentile" | "fate" | "custom";
    start: number;
    end: number;
};
export type Roll = {
    total: number;
    dice: RolledDie[];
    terms: Term[];
    labels: {
        label: string;
        total: number;
    }[];
    /**
     * In standard spelling.
     */
    formula: string;
    /**
     * One line, such as `4d6kh3 [1d, 3, 4, 6] + 2 = 15`.
     */
    text: string;
    reading: string;
    /**
     * Empty if there is none.
     */
    comment: string;
    notes: Note[];
};
/**
 * What text means, found without rolling it.
 */
export type Description = {
    /**
     * In standard spelling, one for each roll that `rollAll` would give.
     */
    formulas: string[];
    reading: string;
    comment: string;
    notes: Note[];
};
/**
 * `next` is the die to throw: its sides if it shows 1 upwards, else its name. `throws` counts those since `start`.
 */
export type HandStep = {
    done: false;
    next: number | string;
    throws: number;
} | {
    done: true;
    value: Roll;
    throws: number;
};
/**
 * Plain data, which a worker can post. Chances are of all rolls, unresolved ones included.
 */
export type OddsData = {
    /**
     * In standard spelling.
     */
    formula: string;
    /**
     * Ascending.
     */
    outcomes: number[];
    weights: bigint[];
    denominator: bigint;
    /**
     * The weight of the rolls that explode past `depth`.
     */
    unresolved: bigint;
    unresolvedChance: number;
    /**
     * The most explosions followed for a die; null if no roll was left out.
     */
    depth: number | null;
    probabilities: number[];
    /**
     * For each outcome.
     */
    chancesAtLeast: number[];
    chancesAtMost: number[];
    mean: number;
    variance: number;
    standardDeviation: number;
    exactMean: Fraction;
    exactVariance: Fraction;
    median: number;
    /**
     * The least of `modes`.
     */
    mode: number;
    /**
     * The likeliest outcomes.
     */
    modes: number[];
    /**
     * At 1, 5, 10, 25, 50, 75, 90, 95 and 99.
     */
    percentiles: Record<number, number>;
    reading: string;
    notes: Note[];
};
export type OddsOptions = {
    depth?: number;
};
/**
 * Chances.
 */
export type Comparison = {
    greater: number;
    equal: number;
    less: number;
    unresolved: number;
    notes: Note[];
};
export type DrawOptions = {
    die: Die;
    rolls: Rolls;
    /**
     * Exactly fair from a loaded die, given independent throws of that one die.
     */
    debias?: boolean | undefined;
    /**
     * No error or note repeats the rolls. Always so in `radice/secrets`.
     */
    secret?: boolean | undefined;
};
/**
 * `bits` is log2 of the number of outcomes, and `atLeast` the rolls still needed.
 */
export type Draw<Value> = {
    bits: number;
    rollsUsed: number;
    notes: Note[];
} & ({
    done: false;
    atLeast: number;
} | {
    done: true;
    value: Value;
});
/**
 * Give `min` and `max`, or `bits`. The answer's `text` is in `base`, with leading zeros in bases 2 and 16.
 */
export type NumberOptions = DrawOptions & {
    min?: number | bigint;
    max?: number | bigint;
    bits?: number;
    base?: 2 | 10 | 16;
};
export type NumberDraw = Draw<bigint> & ({
    done: false;
} | {
    done: true;
    text: string;
});
export type ShuffleOptions<Item> = DrawOptions & {
    items: ReadonlyArray<Item>;
    count?: number;
};
export type PassphraseOptions = Omit<DrawOptions, "secret"> & {
    words?: number;
    list?: ReadonlyArray<string>;
};
export type MnemonicOptions = Omit<DrawOptions, "secret"> & {
    words?: number;
    method?: "exact" | "sha256";
};
export type Fairness = {
    rolls: number;
    faces: number[];
    counts: number[];
    /**
     * The mean count of a face of a fair die.
     */
    expected: number;
    /**
     * A given face of a fair die has a count in here at least 95% of the time.
     */
    band: {
        low: number;
        high: number;
    };
    chiSquare: number;
    degreesOfFreedom: number;
    pValue: number;
    /**
     *   Whether a roll depends on the last. Null with too few rolls.
     */
    serial: {
        test: "pairs" | "repeats";
        chiSquare: number;
        degreesOfFreedom: number;
        pValue: number;
    } | null;
    /**
     * A face this much too likely (0.25: 25% more often than fair) would be found
     * four times in five. Null with too few rolls.
     */
    detectableBias: number | null;
    /**
     * Null with too few rolls.
     */
    verdict: "plausible" | "uneven" | "dependent" | null;
    /**
     * The verdict in words.
     */
    summary: string;
    notes: Note[];
};
