import { useNearViewport } from '@arbolitos/ui/hooks/useNearViewport.ts';
import { AnchorMdx, DocsContext } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import type { StoryIndex } from 'storybook/internal/types';
import { styled } from 'storybook/theming';
import { followToolbar } from '../controls/content.ts';
import { familiesIn, type Family } from './families.ts';

const CARD_WIDTH = '28rem';

const Grid = styled.div(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 280px), 1fr))',
  gap: '36px 24px',
  margin: '24px 0 48px',
  fontFamily: theme.typography.fonts.base,
  '> section > header': { position: 'relative' },
  '> section > header > h3': { margin: '12px 0 4px', font: `700 18px/1.3 ${theme.typography.fonts.base}` },
  // The name's link covers the picture too.
  '> section > header > h3 a::after': { content: '""', position: 'absolute', inset: 0 },
  '> section > header > h3 a': {
    color: theme.color.defaultText,
    fontSize: 'inherit',
    textDecoration: 'none',
  },
  '> section > p': { margin: 0, color: theme.textMutedColor, fontSize: 13, lineHeight: '20px' },
  '> section > p a': {
    fontSize: 'inherit',
    textDecoration: 'none',
    ':hover': { textDecoration: 'underline' },
  },
}));

const Window = styled.div(({ theme }) => ({
  position: 'relative',
  aspectRatio: '16 / 10',
  overflow: 'clip',
  border: `1px solid ${theme.appBorderColor}`,
  borderRadius: '24px 6px',
  background: theme.background.app,
  'header:hover > &': { borderColor: theme.color.secondary },
}));

/** The story itself, drawn as wide as the window, so that its breakpoints hold, and then shrunk. */
function Miniature({ storyId }: { storyId: string }): ReactElement {
  const docs = useContext(DocsContext);
  const place = useRef<HTMLDivElement>(null);
  const isNear = useNearViewport(place);
  const stage = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const [frame, element] = [place.current, stage.current];
    if (!isNear || !frame || !element) return;
    element.inert = true;
    const shrink = (): void => {
      const scale = frame.clientWidth / element.offsetWidth;
      const top = Math.max(0, (frame.clientHeight - element.offsetHeight * scale) / 2);
      element.style.transform = `translateY(${top}px) scale(${scale})`;
    };
    const sizes = new ResizeObserver(shrink);
    for (const box of [frame, element]) sizes.observe(box);

    const drawn = docs.loadStory(storyId).then(async (story) => {
      await followToolbar(docs.getStoryContext(story));
      if (story.parameters.frame === 'card') element.style.width = CARD_WIDTH;
      const callbacks = { showMain: shrink, showError: console.error, showException: console.error };
      return docs.renderStoryToElement(story, element, callbacks, {
        autoplay: false,
        forceInitialArgs: true,
      });
    });
    return () => {
      sizes.disconnect();
      void drawn.then((remove) => remove());
    };
  }, [docs, storyId, isNear]);

  return (
    <Window ref={place}>
      <div ref={stage} style={{ position: 'absolute', top: 0, width: '100vw', transformOrigin: '0 0' }} />
    </Window>
  );
}

/** A picture of each family, with links to its members. `of` chooses the sections' families or the other headings. */
export function Gallery({ of }: { of: 'sections' | 'others' }): ReactElement {
  const [families, setFamilies] = useState<Family[]>([]);
  useEffect(() => {
    void fetch('./index.json')
      .then((response) => response.json())
      .then((index: StoryIndex) => setFamilies(familiesIn(index)));
  }, []);

  return (
    <Grid className="sb-unstyled">
      {families
        .filter(({ isOfSections }) => isOfSections === (of === 'sections'))
        .map(({ name, coverId, href, members, isOfSections }) => (
          <section key={name} aria-label={name}>
            <header>
              <Miniature storyId={coverId} />
              <h3>
                <AnchorMdx href={href} target="_self">
                  {name}
                </AnchorMdx>
              </h3>
            </header>
            <p>
              {isOfSections
                ? members.map((member, position) => (
                    <span key={member.name}>
                      {position > 0 && '\u00a0· '}
                      <AnchorMdx href={member.href} target="_self">
                        {member.name}
                      </AnchorMdx>
                    </span>
                  ))
                : `${members.length} pages`}
            </p>
          </section>
        ))}
    </Grid>
  );
}
