import {
  Anchor,
  AnchorMdx,
  Description,
  DocsContext,
  Source,
  Story,
  Subheading,
} from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useState, type ReactElement } from 'react';
import { Button } from 'storybook/internal/components';
import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import type { PreparedStory } from 'storybook/internal/types';
import { styled } from 'storybook/theming';
import { needsFrame, showCode } from './docsParameters.ts';
import { StoryFrame } from './StoryFrame.tsx';

interface ExampleProps {
  story: PreparedStory;
  /** The first story of a page has no heading, and follows the controls. */
  isPrimary?: boolean;
}

const Figure = styled.div(({ theme }) => ({
  margin: '16px 0 40px',
  overflow: 'hidden',
  border: `1px solid ${theme.appBorderColor}`,
  borderRadius: 8,
  '[aria-busy]': { background: theme.background.app },
  '[aria-busy=true]': { position: 'relative' },
  '[aria-busy=true]::before': {
    content: '"Loading…"',
    position: 'absolute',
    inset: 16,
    color: theme.textMutedColor,
  },
  '.docblock-source': { margin: 0, border: 0, borderRadius: 0 },
}));

const Actions = styled.div(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  padding: '6px 16px 6px 6px',
  '&& > a': { fontSize: theme.typography.size.s1, fontWeight: 700, textDecoration: 'none' },
  borderTop: `1px solid ${theme.appBorderColor}`,
}));

function Code({ story, isPrimary }: ExampleProps): ReactElement | null {
  const docs = useContext(DocsContext);
  const [code, setCode] = useState<string>();
  useEffect(() => {
    function write(): void {
      const { args, globals } = docs.getStoryContext(story);
      void showCode('', { ...story, globals, args: isPrimary ? args : story.initialArgs }).then(setCode);
    }
    write();
    docs.channel.on(STORY_ARGS_UPDATED, write);
    return () => docs.channel.off(STORY_ARGS_UPDATED, write);
  }, [docs, story, isPrimary]);
  return code ? <Source code={code} language="tsx" dark /> : null;
}

/** One story on a Docs page, with its code. */
export function Example({ story, isPrimary = false }: ExampleProps): ReactElement {
  const [showsCode, setShowsCode] = useState(false);
  return (
    <Anchor storyId={story.id}>
      {!isPrimary && (
        <>
          <Subheading>{story.name}</Subheading>
          <Description of={story.moduleExport} />
        </>
      )}
      <Figure role="group" aria-label={story.name}>
        {needsFrame(story) ? (
          <StoryFrame story={story} followsControls={isPrimary} />
        ) : (
          <Story of={story.moduleExport} __primary={isPrimary} __forceInitialArgs={!isPrimary} />
        )}
        <Actions>
          {story.component ? (
            <Button
              variant="ghost"
              ariaLabel={false}
              aria-expanded={showsCode}
              onClick={() => setShowsCode(!showsCode)}
            >
              {showsCode ? 'Hide code' : 'Show code'}
            </Button>
          ) : (
            <span />
          )}
          <AnchorMdx href={`?path=/story/${story.id}`} target="_self">
            Open the story
          </AnchorMdx>
        </Actions>
        {showsCode && <Code story={story} isPrimary={isPrimary} />}
      </Figure>
    </Anchor>
  );
}
