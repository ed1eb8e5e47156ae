import { findProgram } from './findProgram.mjs';

export const findFirefox = () => findProgram('firefox-esr', 'firefox');

/** The browsers besides Chromium, by the name of their layer. */
export const ENGINES = {
  webkit: {
    isInstalled: () => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((program) => findProgram(program)),
    ifAbsent:
      "This needs WebKitWebDriver, xvfb-run and xauth on the PATH: Debian's webkit2gtk-driver, xvfb and xauth.",
  },
  firefox: {
    isInstalled: () => !!findFirefox(),
    ifAbsent: "This needs firefox-esr or firefox on the PATH: Debian's firefox-esr.",
  },
};
