import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../primitives/Split/Split.tsx';
import { ContactDetails } from '../../sections/contact/ContactDetails/ContactDetails.tsx';
import { ContactForm, type ContactFormProps } from '../../sections/contact/ContactForm/ContactForm.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { space } from '../../tokens/tokens.ts';

export interface ContactScreenContent extends ScreenProps {
  /** The page's title, subtitle and picture. */
  intro: PageIntro;
}

export interface ContactScreenProps extends ContactScreenContent, ContactFormProps {
  /** The form says that the message will arrive as a company's. */
  isCompany?: boolean;
}

const Heading = styled(SectionHeading)`
  margin-bottom: ${space[6]};
`;

/** The contact page: the message form beside the other ways to reach the organisation. */
export function ContactScreen({ organization, intro, isCompany, ...form }: ContactScreenProps): ReactElement {
  const { t } = useTranslation('contact');
  return (
    <PageLayout organization={organization} route="contact">
      <PageHeader title={intro.title} subtitle={intro.subtitle} />
      <Section>
        <Split $columns="7fr 5fr" $align="start">
          <div>
            <Heading
              title={t(isCompany ? 'company.title' : 'formTitle')}
              intro={t(isCompany ? 'company.intro' : 'formIntro')}
            />
            <ContactForm {...form} />
          </div>
          <ContactDetails
            contact={organization.contact}
            social={organization.social}
            picture={intro.picture}
          />
        </Split>
      </Section>
    </PageLayout>
  );
}
