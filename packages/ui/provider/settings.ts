import type { Words } from '@arbolitos/content-loader/generated/words/index.ts';
import { DEFAULT_LANGUAGE, type Language } from '@arbolitos/domain/language.ts';
import { createContext, useContext, useMemo } from 'react';
import type { Surface } from '../tokens/surfaces.ts';
import { overlay } from './overlay.ts';
import type { UiProviderProps } from './UiProvider.tsx';

export type WordOverrides<Group = Words> = { [Key in keyof Group]?: WordOverrides<Group[Key]> };

export interface ArbolitosProviderProps extends UiProviderProps {
  /** Interface words to use in place of the library's own. Those left out stay as they are. */
  words?: WordOverrides;
  /** Keeps the library's styles and the page's apart, in a shadow tree. Without it, the provider styles the whole page. */
  scoped?: boolean;
  /** What a scoped provider paints behind its children. Without it, the page shows through. */
  surface?: Surface;
}

export interface ScopedProviderProps extends Omit<ArbolitosProviderProps, 'language'> {
  scoped: true;
  /** That of the provider around it by default, or else Spanish. */
  language?: Language;
}

export type ProviderProps = ArbolitosProviderProps | ScopedProviderProps;

/** What a provider works with, once it has inherited what it does not set. */
export type Settings = Omit<ArbolitosProviderProps, 'children'>;

export const SettingsContext = createContext<Settings | null>(null);

function checkedSiteUrl(text: string): string {
  const address = text.trim().replace(/\/+$/, '');
  if (/^https?:\/\/[^\s/?#]+[^\s?#]*$/i.test(address)) return address;
  throw new Error(
    `siteUrl must be a whole address such as "https://example.org", with no "?" or "#". It is "${text}".`,
  );
}

export function useSettings(props: Omit<ProviderProps, 'children'>): Settings {
  const around = useContext(SettingsContext);
  // Inside a scope there is no page to style, so every provider there is scoped.
  const scoped = props.scoped || around?.scoped;
  const outer = scoped ? around : null;

  const language = props.language ?? outer?.language ?? DEFAULT_LANGUAGE;
  // Words are written in one language.
  const outerWords = outer?.language === language ? outer.words : undefined;
  const words = useMemo(() => overlay(outerWords, props.words), [outerWords, props.words]);
  const siteUrl = props.siteUrl ?? outer?.siteUrl;
  return {
    ...outer,
    ...Object.fromEntries(Object.entries(props).filter(([, value]) => value !== undefined)),
    scoped,
    language,
    words,
    surface: props.surface,
    theme: overlay(outer?.theme, props.theme),
    siteUrl: siteUrl ? checkedSiteUrl(siteUrl) : undefined,
  };
}
