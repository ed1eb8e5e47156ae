import type { ComponentType, ReactElement } from 'react';
import type { TemplateProps } from '../pageContext.ts';

/** The template of a screen that needs nothing but its content. */
export function templateOf<Props extends object>(
  Screen: ComponentType<Props>,
): ComponentType<TemplateProps<Props>> {
  return function Template({ pageContext }): ReactElement {
    return <Screen {...pageContext.props} />;
  };
}
