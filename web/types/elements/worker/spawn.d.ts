export function spawn(): Worker;
