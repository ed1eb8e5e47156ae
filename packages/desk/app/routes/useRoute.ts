import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { createContext, useContext } from 'react';
import { deskPath, placeOf, type Params, type Place, type View } from './places.ts';

/** The address's query string. */
export const AddressContext = createContext('');

/** Where the desk is, and the address of any other view. */
export function useRoute(): { place: Place; href(view: View, params?: Params): string } {
  const language = useLanguage();
  return {
    place: placeOf(useContext(AddressContext)),
    href: (view, params) => deskPath(language, view, params),
  };
}
