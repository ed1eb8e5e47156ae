import type { EventsPage } from '@arbolitos/domain/content/events.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { EventTabs, type EventTabsProps } from '../../sections/experiences/EventTabs/EventTabs.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface EventsScreenContent extends ScreenProps {
  /** The page's texts and pictures. */
  events: EventsPage;
}

export interface EventsScreenProps
  extends EventsScreenContent, Pick<EventTabsProps, 'kind' | 'onKindChange'> {}

/** Planting events: private days for companies and free public ones, a tab each. */
export function EventsScreen({ organization, events, kind, onKindChange }: EventsScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="events">
      <PageHeader {...events.hero} />
      <EventTabs
        offers={events.offers}
        contact={organization.contact}
        kind={kind}
        onKindChange={onKindChange}
      />
    </PageLayout>
  );
}
