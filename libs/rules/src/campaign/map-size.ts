/** Apart from the schemas, so that a page can draw a map without loading them. */
export const MAP_SIZE = { width: 1_000, height: 700 } as const;
