/** Each colour is a public custom property, `--radice-<name>`, with a light and a dark default. */
export const COLORS: {
    background: string[];
    surface: string[];
    text: string[];
    muted: string[];
    border: string[];
    accent: string[];
    'on-accent': string[];
    error: string[];
    'series-1': string[];
    'series-2': string[];
    'series-3': string[];
    'series-4': string[];
    'series-5': string[];
    'series-6': string[];
};
export const theme: import("lit").CSSResult;
