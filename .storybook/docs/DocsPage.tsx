import {
  Controls,
  Description,
  Heading,
  Markdown,
  Primary,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { useEffect, useState, type ReactElement } from 'react';
import { storyOfScreen } from '../storyOfScreen.ts';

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
  return (
    <>
      <Title />
      <Description />
      <Primary />
      <Controls />
      {isPart && <UsedIn component={title.replace(/.*\//, '')} />}
      <Stories includePrimary={false} />
    </>
  );
}
