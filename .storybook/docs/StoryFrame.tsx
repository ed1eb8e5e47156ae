import { useNearViewport } from '@arbolitos/ui/hooks/useNearViewport.ts';
import { DocsContext } from '@storybook/addon-docs/blocks';
import type { Args } from '@storybook/react-vite';
import { useContext, useEffect, useRef, useState, type ReactElement } from 'react';
import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import type { PreparedStory } from 'storybook/internal/types';
import { editsIn } from '../controls/values.ts';
import { MODES } from '../modes.ts';
import { fitToStory, playInFrame } from './playInFrame.ts';

/** A page scrolls inside its frame, which keeps the controls in reach. */
const PAGE_HEIGHT = 640;

interface StoryFrameProps {
  story: PreparedStory;
  followsControls: boolean;
}

/** A story in a window of its own, after its play function. It loads when the reader comes near. */
export function StoryFrame({ story, followsControls }: StoryFrameProps): ReactElement {
  const docs = useContext(DocsContext);
  const place = useRef<HTMLDivElement>(null);
  const isNear = useNearViewport(place);
  const [played, setPlayed] = useState<{ showEdits: (edits: Args) => void }>();

  async function play(frame: HTMLIFrameElement): Promise<void> {
    const showEdits = await playInFrame(frame, story.id, docs.getStoryContext(story).globals);
    if (!story.parameters.route) fitToStory(frame);
    setPlayed({ showEdits });
  }

  useEffect(() => {
    if (!played || !followsControls) return;
    const passOn = (): void =>
      played.showEdits(editsIn(docs.getStoryContext(story).unmappedArgs, story.initialArgs));
    passOn();
    docs.channel.on(STORY_ARGS_UPDATED, passOn);
    return () => docs.channel.off(STORY_ARGS_UPDATED, passOn);
  }, [docs, story, played, followsControls]);

  const width = story.tags.includes('phone-only') ? MODES.phone.viewport.width : '100%';
  return (
    <div ref={place} aria-busy={!played} style={{ minHeight: played ? 0 : PAGE_HEIGHT }}>
      {isNear && (
        <iframe
          title={story.name}
          src="iframe.html"
          onLoad={({ currentTarget }) => void play(currentTarget)}
          style={{
            display: 'block',
            width,
            maxWidth: '100%',
            height: PAGE_HEIGHT,
            margin: 'auto',
            border: 0,
            opacity: played ? 1 : 0,
          }}
        />
      )}
    </div>
  );
}
