import type { EventOffer } from '@arbolitos/domain/content/events.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Faq } from '../../about/Faq/Faq.tsx';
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
      <Faq title={t('events.faq')} questions={offer.faq} />
      <EnquiryBanner enquiry={offer.enquiry} contact={contact} />
    </>
  );
}
