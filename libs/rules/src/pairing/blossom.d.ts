declare module 'edmonds-blossom-fixed' {
  /** Each vertex's mate in a maximum-weight matching, or -1. O(n³), and exact for whole weights. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality?: boolean,
  ): number[];
}
