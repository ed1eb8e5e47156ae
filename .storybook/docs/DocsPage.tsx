import {
  Controls,
  Description,
  Heading,
  Markdown,
  DocsContext,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useState, type ReactElement } from 'react';
import { followToolbar } from '../controls/content.ts';
import { storyOfScreen } from '../storyOfScreen.ts';
import { Example } from './Example.tsx';

function UsedIn({ component }: { component: string }): ReactElement | null {
  const [screens, setScreens] = useState<string[]>();
  useEffect(
    () => void import('./sources.ts').then(({ screensUsing }) => setScreens(screensUsing(component))),
    [component],
  );
  if (!screens) return null;
  const links = screens.map((screen) => `[${screen}](?path=/story/${storyOfScreen(screen)})`);
  return (
    <>
      <Heading>Used in</Heading>
      <Markdown>{links.join(' · ') || 'No screen renders it directly.'}</Markdown>
    </>
  );
}

/** Every component's page. Its texts are the component's doc comments. */
export function DocsPage(): ReactElement {
  const { title } = useOf('meta', ['meta']).preparedMeta;
  const isPart = /^(Primitives|Sections|Desk)\//.test(title) && !title.endsWith('Screen');
  const docs = useContext(DocsContext);
  const [primary, ...others] = docs.componentStories();

  // A story in a frame is not drawn by this page, so nothing else would put its controls in the language.
  const [isReady, setIsReady] = useState(false);
  useEffect(() => {
    const stories = docs.componentStories().map((story) => followToolbar(docs.getStoryContext(story)));
    void Promise.all(stories).then(() => setIsReady(true));
  }, [docs]);

  return (
    <>
      <Title />
      <Description />
      {isReady && primary && (
        <>
          <Example story={primary} isPrimary />
          <Controls />
          {isPart && <UsedIn component={title.replace(/.*\//, '')} />}
          {others.length > 0 && <Heading>Stories</Heading>}
          {others.map((story) => (
            <Example key={story.id} story={story} />
          ))}
        </>
      )}
    </>
  );
}
