import { EVENT_KINDS, type EventKind, type EventsPage } from '@arbolitos/domain/content/events.ts';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { prefersReducedMotion } from '../../../hooks/useReducedMotion.ts';
import { Tabs } from '../../../primitives/Tabs/Tabs.tsx';
import { fontSize, space } from '../../../tokens/tokens.ts';
import type { EnquiryBannerProps } from '../EnquiryBanner/EnquiryBanner.tsx';
import { EventPanel } from './EventPanel.tsx';

export interface EventTabsProps extends Pick<EnquiryBannerProps, 'contact'> {
  /** What each tab shows. */
  offers: EventsPage['offers'];
  /** The open tab. */
  kind: EventKind;
  /** Called when a tab is chosen. */
  onKindChange: (kind: EventKind) => void;
}

const Root = styled.div`
  margin-top: ${space[5]};

  [role='tab'] {
    min-width: min(40vw, 12rem);
    font-size: ${fontSize.lg};
  }
  [role='tabpanel'] {
    margin-top: 0;
    /* A panel runs from edge to edge, so a ring outside it would not be seen. */
    outline-offset: -3px;

    > :first-child {
      padding-top: calc(${space.section} * 0.6);
    }
  }
`;

/**
 * Private and public planting events, a tab each: introduction, pictures, steps, questions and how to write.
 *
 * **Use something else** for other content in tabs: `Tabs`.
 *
 * **Keyboard and screen readers:** as `Tabs`. Choosing one scrolls to it, at once under reduced motion, and leaves focus on the tab.
 */
export function EventTabs({ offers, contact, kind, onKindChange }: EventTabsProps): ReactElement {
  const { t } = useTranslation('experiences');
  const root = useRef<HTMLDivElement>(null);

  const choose = (chosen: EventKind): void => {
    onKindChange(chosen);
    // Tabs moves focus after this call, which would interrupt a scroll already under way.
    queueMicrotask(() =>
      root.current?.scrollIntoView({ behavior: prefersReducedMotion() ? 'instant' : 'smooth' }),
    );
  };

  return (
    <Root ref={root}>
      <Tabs
        centered
        label={t('events.tabs')}
        tabs={EVENT_KINDS.map((id) => ({
          id,
          label: offers[id].tab,
          content: <EventPanel offer={offers[id]} contact={contact} />,
        }))}
        selected={kind}
        onSelect={choose}
      />
    </Root>
  );
}
