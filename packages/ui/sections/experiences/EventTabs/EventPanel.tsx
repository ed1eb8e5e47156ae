import type { EventOffer } from '@arbolitos/domain/content/events.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Accordion } from '../../../primitives/Accordion/Accordion.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { EnquiryBanner, type EnquiryBannerProps } from '../EnquiryBanner/EnquiryBanner.tsx';
import { ExperienceIntro } from '../ExperienceIntro/ExperienceIntro.tsx';
import { KeyFacts } from '../KeyFacts/KeyFacts.tsx';
import { EventMosaic } from './EventMosaic.tsx';
import { EventSteps } from './EventSteps.tsx';

interface EventPanelProps extends Pick<EnquiryBannerProps, 'contact'> {
  offer: EventOffer;
}

export function EventPanel({ offer, contact }: EventPanelProps): ReactElement {
  const { t } = useTranslation('experiences');
  return (
    <>
      <Section>
        <ExperienceIntro passage={offer.intro}>
          <KeyFacts facts={offer.facts} />
        </ExperienceIntro>
        <EventMosaic pictures={offer.pictures} />
      </Section>
      <EventSteps steps={offer.steps} checklist={offer.checklist} />
      <Section>
        <Split $columns="4fr 8fr" $align="start">
          <h2>{t('events.faq')}</h2>
          <Accordion
            items={offer.faq.map(({ question, answer }) => ({ title: question, content: answer }))}
          />
        </Split>
      </Section>
      <EnquiryBanner enquiry={offer.enquiry} contact={contact} />
    </>
  );
}
