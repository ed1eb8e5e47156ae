import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import { loadAtlas } from '@arbolitos/content-loader/loadAtlas.ts';
import { isLanguage } from '@arbolitos/domain/language.ts';
import { ArbolitosProvider } from '@arbolitos/ui/provider/ArbolitosProvider.tsx';
import type { StoryParameters } from '@arbolitos/ui/storybook/content.ts';
import { color, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { Decorator } from '@storybook/react-vite';
import { toPseudo } from './pseudoLanguage.ts';
import { StoryImage } from './StoryImage.tsx';
import { logNavigation, StoryLink, walkTo } from './StoryLink.tsx';

const FRAMES = { page: {}, padded: { padding: space[5] }, card: { padding: space[5], maxWidth: '28rem' } };

const pseudoWords = toPseudo(words.es, () => true);

/** Gives every story the provider and the toolbar's language. */
export const withLibrary: Decorator = (Story, { globals, parameters, args }) => {
  const language = isLanguage(globals.locale) ? globals.locale : 'es';
  const isPseudo = globals.locale === 'pseudo';
  const { route, frame = 'padded' } = parameters as StoryParameters;
  document.documentElement.lang = language;

  return (
    <ArbolitosProvider
      language={language}
      words={isPseudo ? pseudoWords : undefined}
      linkComponent={StoryLink}
      imageComponent={StoryImage}
      loadAtlas={loadAtlas}
      navigate={route ? (href) => void walkTo(href, globals.locale) : logNavigation}
    >
      <div style={{ background: color.paper, ...FRAMES[frame] }}>
        <Story args={isPseudo ? toPseudo(args) : args} />
      </div>
    </ArbolitosProvider>
  );
};
