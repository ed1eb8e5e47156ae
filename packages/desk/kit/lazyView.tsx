import { createElement, useState, type ComponentType, type ReactElement } from 'react';
import { WhenLoaded } from './DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from './useDeskQuery.ts';

/** A view whose code is fetched when it is first shown. Unlike with `React.lazy`, a failure can be retried. */
export function lazyView<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactElement {
  let fetched: ComponentType<Props> | undefined;

  function Fetching(props: Props): ReactElement {
    const loaded = useDeskQuery(async () => ({ view: (fetched = await load()) }));
    return <WhenLoaded loaded={loaded}>{({ view }) => createElement(view, props)}</WhenLoaded>;
  }

  return function LazyView(props) {
    const [view] = useState(() => fetched ?? Fetching);
    return createElement(view, props);
  };
}
