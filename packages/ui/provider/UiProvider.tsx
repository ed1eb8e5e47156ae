import type { Language } from '@arbolitos/domain/language.ts';
import { useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { ToastProvider } from '../primitives/Toast/ToastProvider.tsx';
import type { ThemeOverrides } from '../tokens/theme.ts';
import { GlobalStyle } from './GlobalStyle.tsx';
import { ScopeContext, UiContext, type Adapters } from './UiContext.ts';

export interface UiProviderProps extends Adapters {
  /** The language of words, dates and addresses. */
  language: Language;
  /** Tokens to replace, such as `{ color: { lemon: '#FFD23F' } }`. */
  theme?: ThemeOverrides;
  /** The app. */
  children: ReactNode;
}

/** ArbolitosProvider without the words, for an app that hands react-i18next only those a page needs. */
export function UiProvider({
  language,
  siteUrl,
  linkComponent,
  imageComponent,
  navigate,
  drafts,
  loadAtlas,
  prices,
  theme,
  children,
}: UiProviderProps): ReactElement {
  const value = useMemo(
    () => ({ language, siteUrl, linkComponent, imageComponent, navigate, drafts, loadAtlas, prices }),
    [language, siteUrl, linkComponent, imageComponent, navigate, drafts, loadAtlas, prices],
  );
  const isScoped = useContext(ScopeContext) !== null;
  return (
    <UiContext.Provider value={value}>
      {!isScoped && <GlobalStyle $overrides={theme} />}
      <ToastProvider>{children}</ToastProvider>
    </UiContext.Provider>
  );
}
