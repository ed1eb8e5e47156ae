import type { Language } from '@arbolitos/domain/language.ts';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { ToastProvider } from '../primitives/Toast/ToastProvider.tsx';
import type { ThemeOverrides } from '../tokens/theme.ts';
import { UiContext, type Adapters } from './UiContext.ts';

export interface UiProviderProps extends Adapters {
  /** The language of words, dates and addresses. */
  language: Language;
  /** Tokens to replace, such as `{ color: { lemon: '#FFD23F' } }`. */
  theme?: ThemeOverrides;
  /** The app. */
  children: ReactNode;
}

/** ArbolitosProvider without the words and the page's styles, for a site whose build writes those into each page. */
export function UiProvider({
  language,
  siteUrl,
  linkComponent,
  imageComponent,
  navigate,
  drafts,
  loadAtlas,
  prices,
  children,
}: Omit<UiProviderProps, 'theme'>): ReactElement {
  const value = useMemo(
    () => ({ language, siteUrl, linkComponent, imageComponent, navigate, drafts, loadAtlas, prices }),
    [language, siteUrl, linkComponent, imageComponent, navigate, drafts, loadAtlas, prices],
  );
  return (
    <UiContext.Provider value={value}>
      <ToastProvider>{children}</ToastProvider>
    </UiContext.Provider>
  );
}
