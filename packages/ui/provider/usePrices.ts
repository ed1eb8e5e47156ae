import { prices as contentPrices } from '@arbolitos/content-loader/generated/prices.ts';
import type { Prices } from '@arbolitos/domain/prices.ts';
import { useContext, useMemo } from 'react';
import { UiContext } from './UiContext.ts';

/** The prices that the provider was given, or else those of the content that was built. */
export function usePrices(): Prices {
  const {
    tree,
    photo,
    monthlyTrees = contentPrices.monthlyTrees,
  } = useContext(UiContext).prices ?? contentPrices;
  if (tree % 100 !== 0 || photo % 100 !== 0 || !tree || !photo)
    throw new Error(
      `prices must be whole pesos in centavos, such as 4000 for $40. They are ${tree} and ${photo}.`,
    );
  return useMemo(() => ({ tree, photo, monthlyTrees }), [tree, photo, monthlyTrees]);
}
