import type { Language } from '@arbolitos/domain/language.ts';
import { useCallback, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createGlobalStyle, styled, StyleSheetManager } from 'styled-components';
import { surface as paint, type Surface } from '../../tokens/surfaces.ts';
import { themeVariables, type ThemeOverrides } from '../../tokens/theme.ts';
import { baseElements, baseText } from '../GlobalStyle.tsx';
import { startWatching } from '../translation/watchTranslation.ts';
import { ScopeContext } from '../UiContext.ts';
import { edgeHandlers, followFragment } from './edge.ts';
import { remInPixels } from './remInPixels.ts';

interface ScopeProps {
  language: Language;
  theme?: ThemeOverrides;
  surface?: Surface;
  children: ReactNode;
}

/** Custom properties that a component reads with a fallback. The page's would pass through `all`. */
export const OPTIONAL_PROPERTIES = ['--columns', '--focus', '--lettering'];

// On the host element, `!important` from inside wins over any rule of the page. The page can still hide it.
const ScopeStyle = createGlobalStyle`
  :host {
    all: initial !important;
    display: block !important;
    min-width: 0 !important;
    width: 100% !important;
    visibility: inherit !important;
    pointer-events: inherit !important;
  }
  :host::before, :host::after { content: none !important; }
  ${baseElements}
`;

const Root = styled.div<{ $theme?: ThemeOverrides; $surface?: Surface }>`
  ${({ $theme }) => themeVariables($theme)}
  ${OPTIONAL_PROPERTIES.map((name) => `${name}:initial;`).join('')}
  ${({ $surface }) => ($surface ? paint($surface) : `${paint('paper')}background:none;`)}
  ${baseText}
  display: flow-root;
  color-scheme: only light;
  -webkit-text-size-adjust: 100%;
  text-size-adjust: 100%;
`;

/** The text size that the visitor chose in the browser. A page that is not on screen yet does not tell. */
function defaultFontSize(tree: ShadowRoot): number {
  const probe = tree.appendChild(document.createElement('div'));
  probe.style.font = 'medium serif';
  const pixels = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return pixels || 16;
}

function openTree(host: HTMLElement) {
  const tree = host.attachShadow({ mode: 'open' });
  startWatching(tree);
  return { tree, plugins: [remInPixels(defaultFontSize(tree))] };
}

/** Draws its children and their styles in a shadow tree, the only thing that no selector crosses. */
export function Scope({ language, theme, surface, children }: ScopeProps): ReactElement {
  const [opened, setOpened] = useState<ReturnType<typeof openTree>>();
  const attach = useCallback((host: HTMLElement | null) => {
    if (host && !host.shadowRoot) setOpened(openTree(host));
  }, []);

  return (
    <div ref={attach} data-arbolitos="">
      {opened &&
        createPortal(
          <StyleSheetManager target={opened.tree} stylisPlugins={opened.plugins}>
            <ScopeStyle />
            <Root
              lang={language}
              dir="ltr"
              $theme={theme}
              $surface={surface}
              {...edgeHandlers}
              onClick={(event) => followFragment(event, opened.tree)}
            >
              <ScopeContext.Provider value={opened.tree}>{children}</ScopeContext.Provider>
            </Root>
          </StyleSheetManager>,
          opened.tree,
        )}
    </div>
  );
}
