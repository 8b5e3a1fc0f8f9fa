export const controlStyles: import("lit").CSSResult;
