/** How the organisation looks after its trees, and what it says of them. */
export interface Care {
  /** When a planting is due to be visited, in months after it. In rising order. */
  visitMonths: number[];
  /** Without it, the site gives no figure for carbon. */
  carbon?: { kilogramsPerTreeYear: number; source: string; href?: string };
  /** A map loads them only when the visitor asks. Without them, it does not offer to. */
  tiles?: { address: string; attribution: string; href?: string };
}
