import { useInsertionEffect, type ReactElement, type ReactNode } from 'react';
import { Scope } from './scope/Scope.tsx';
import { SettingsContext, type Settings } from './settings.ts';
import { watchTranslation } from './translation/watchTranslation.ts';
import { UiProvider } from './UiProvider.tsx';

/** All that the public providers do alike, which is everything but the words. */
export function Frame({ settings, children }: { settings: Settings; children: ReactNode }): ReactElement {
  const { scoped, language, theme, surface } = settings;
  // The earliest effect, since a translator acts as soon as there is text.
  useInsertionEffect(() => {
    if (!scoped) watchTranslation();
  }, [scoped]);

  const content = <UiProvider {...settings}>{children}</UiProvider>;
  return (
    <SettingsContext.Provider value={settings}>
      {scoped ? <Scope {...{ language, theme, surface }}>{content}</Scope> : content}
    </SettingsContext.Provider>
  );
}
