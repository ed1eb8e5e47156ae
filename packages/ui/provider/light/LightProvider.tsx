import { commonWords } from '@arbolitos/content-loader/generated/words/common.ts';
import { useMemo, type ReactElement } from 'react';
import { Frame } from '../Frame.tsx';
import { overlay } from '../overlay.ts';
import {
  useSettings,
  type ArbolitosProviderProps,
  type ProviderProps,
  type ScopedProviderProps,
} from '../settings.ts';
import { translator } from './translator.ts';
import { LightContext, type TranslationOf } from './useCarriedTranslation.ts';

/** A scoped `ArbolitosProvider` that brings only the words of the components that the app imports. */
export function LightProvider(props: ScopedProviderProps): ReactElement;
/** An `ArbolitosProvider` that brings only the words of the components that the app imports. */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- `ComponentProps` reads the last one, where `language` is sure.
export function LightProvider(props: ArbolitosProviderProps): ReactElement;
export function LightProvider({ children, ...props }: ProviderProps): ReactElement {
  const settings = useSettings(props);
  const { language, words } = settings;
  const translationOf = useMemo((): TranslationOf => {
    const made = new Map<string, ReturnType<TranslationOf>>();
    return (namespace, carried = namespace === 'common' ? commonWords : undefined) => {
      if (!carried)
        throw new Error(
          `The "${namespace}" words are missing: LightProvider works only in the built library.`,
        );
      const translation = made.get(namespace) ?? {
        t: translator(language, overlay(carried[language], words?.[namespace])),
      };
      made.set(namespace, translation);
      return translation;
    };
  }, [language, words]);

  return (
    <LightContext.Provider value={translationOf}>
      <Frame settings={settings}>{children}</Frame>
    </LightContext.Provider>
  );
}
