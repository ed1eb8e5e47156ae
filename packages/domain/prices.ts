/** What one tree costs, plain and with a photo. In centavos of MXN, like all money here. */
export interface TreePrices {
  tree: number;
  photo: number;
}

/** `prices:` in content/organization.yml. */
export interface Prices extends TreePrices {
  /** The monthly gifts that the form offers, each as a number of trees. The first is chosen beforehand. */
  monthlyTrees: readonly number[];
}

/** Those of the releases that had them in the code. A page, gift code or imported row that names no price had these. */
export const FIRST_PRICES: Prices = { tree: 3_500, photo: 6_500, monthlyTrees: [1, 10] };

/** The amounts of the monthly gifts on offer. */
export function monthlyPresetsOf({ tree, monthlyTrees }: Prices): number[] {
  return monthlyTrees.map((trees) => trees * tree);
}
