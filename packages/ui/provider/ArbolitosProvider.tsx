import { words as libraryWords } from '@arbolitos/content-loader/generated/words/index.ts';
import { createInstance } from 'i18next';
import { useMemo, type ReactElement } from 'react';
import { I18nextProvider } from 'react-i18next';
import { Frame } from './Frame.tsx';
import { i18nOptions } from './i18nOptions.ts';
import { LightContext } from './light/useCarriedTranslation.ts';
import { applyNumberFormat } from './numberFormat.ts';
import {
  useSettings,
  type ArbolitosProviderProps,
  type ProviderProps,
  type ScopedProviderProps,
} from './settings.ts';

/** Gives components their language, words, theme, links and images, and changes nothing outside itself. */
export function ArbolitosProvider(props: ScopedProviderProps): ReactElement;
/** Gives every component its language, words, theme, links and images. Wrap the app in it once. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `ComponentProps` reads the last one, where `language` is sure.
export function ArbolitosProvider(props: ArbolitosProviderProps): ReactElement;
export function ArbolitosProvider({ children, ...props }: ProviderProps): ReactElement {
  const settings = useSettings(props);
  const { language, words } = settings;
  const i18n = useMemo(() => {
    const instance = createInstance();
    void instance.init({
      ...i18nOptions,
      lng: language,
      // i18next merges into the object that it is given.
      resources: {
        [language]: words ? JSON.parse(JSON.stringify(libraryWords[language])) : libraryWords[language],
      },
    });
    applyNumberFormat(instance);
    for (const [namespace, own] of Object.entries(words ?? {})) {
      instance.addResourceBundle(language, namespace, own, true, true);
    }
    return instance;
  }, [language, words]);

  return (
    <LightContext.Provider value={null}>
      <I18nextProvider i18n={i18n}>
        <Frame settings={settings}>{children}</Frame>
      </I18nextProvider>
    </LightContext.Provider>
  );
}
