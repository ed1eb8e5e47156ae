import { useContext, useInsertionEffect, type ReactElement, type ReactNode } from 'react';
import { GlobalStyle } from './GlobalStyle.tsx';
import { Scope } from './scope/Scope.tsx';
import { SettingsContext, type Settings } from './settings.ts';
import { watchTranslation } from './translation/watchTranslation.ts';
import { ScopeContext } from './UiContext.ts';
import { UiProvider } from './UiProvider.tsx';

/** All that the public providers do alike, which is everything but the words. */
export function Frame({ settings, children }: { settings: Settings; children: ReactNode }): ReactElement {
  const { scoped, language, theme, surface } = settings;
  // The earliest effect, since a translator acts as soon as there is text.
  useInsertionEffect(() => {
    if (!scoped) watchTranslation();
  }, [scoped]);

  const isInScope = useContext(ScopeContext) !== null;
  const content = (
    <>
      {!scoped && !isInScope && <GlobalStyle $overrides={theme} />}
      <UiProvider {...settings}>{children}</UiProvider>
    </>
  );
  return (
    <SettingsContext.Provider value={settings}>
      {scoped ? <Scope {...{ language, theme, surface }}>{content}</Scope> : content}
    </SettingsContext.Provider>
  );
}
