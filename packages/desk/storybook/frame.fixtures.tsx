import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import { UiContext, type RouterLinkProps } from '@arbolitos/ui/provider/UiContext.ts';
import { organization, projects } from '@arbolitos/ui/storybook/fixtures.ts';
import { translated } from '@arbolitos/ui/storybook/translated.ts';
import type { Decorator } from '@storybook/react-vite';
import { useContext, useState, type ReactElement, type ReactNode } from 'react';
import { DeskProvider, type DeskSetup } from '../app/DeskProvider/DeskProvider.tsx';
import type { DeskDevice } from '../offline/device.ts';
import { ShellContext, type DeskShell } from '../offline/useShell.ts';
import { fakeDesk, MEMBER, type DeskOverrides } from './desk.fixtures.ts';
import { fakeDevice } from './device.fixtures.ts';

export interface FakeSetup {
  query?: string;
  desk?: DeskOverrides;
  /** A function gives each showing of a story a device of its own. */
  device?: DeskDevice | (() => DeskDevice);
}

/** Stands in for the site: a backend in memory, and a router that keeps the query, so that links work. */
export function FakeSite({
  children,
  ...given
}: FakeSetup & { children: (setup: DeskSetup) => ReactNode }): ReactElement {
  const outer = useContext(UiContext);
  const [query, setQuery] = useState(given.query ?? '');
  const [{ router, ...parts }] = useState(() => {
    const navigate = (href: string): void =>
      href.includes('/admin?') ? setQuery(href.slice(href.indexOf('?'))) : outer.navigate?.(href);
    const linkComponent = ({ onClick, ...props }: RouterLinkProps): ReactElement => (
      <a
        {...props}
        onClick={(event) => {
          event.preventDefault();
          (onClick ?? (() => navigate(props.href)))(event);
        }}
      />
    );
    return {
      router: { navigate, linkComponent },
      desk: translated(fakeDesk(given.desk)),
      device: typeof given.device === 'function' ? given.device() : (given.device ?? fakeDevice()),
    };
  });
  return (
    <UiContext.Provider value={{ ...outer, ...router }}>
      {children({
        ...parts,
        query,
        projects: translated(projects),
        forestPictures: forestPictures[outer.language],
        legalName: organization.legalName,
        siteUrl: 'https://example.org',
      })}
    </UiContext.Provider>
  );
}

const keepAccess = (): void => undefined;

const READY: DeskShell = { isReady: true };

/** For a section's stories. The parameter `fake` is a `FakeSetup`, and `shell` a `DeskShell`. */
export const atDesk: Decorator = (Story, { parameters }) => (
  <FakeSite {...(parameters.fake as FakeSetup)}>
    {(setup) => (
      <DeskProvider {...setup} login={1} member={MEMBER} onAccessLost={keepAccess}>
        <ShellContext.Provider value={(parameters.shell as DeskShell | undefined) ?? READY}>
          <Story />
        </ShellContext.Provider>
      </DeskProvider>
    )}
  </FakeSite>
);
