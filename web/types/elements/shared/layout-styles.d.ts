export const layoutStyles: import("lit").CSSResult;
