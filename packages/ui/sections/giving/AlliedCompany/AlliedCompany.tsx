import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { COMPANY_ANCHOR, companyEnquiryPath } from '@arbolitos/domain/forms/companyEnquiry.ts';
import type { ReactElement } from 'react';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { LeafImage } from '../../../primitives/Image/LeafImage.ts';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage, useOnSite } from '../../../provider/UiContext.ts';

export interface AlliedCompanyProps {
  /** The section's heading. */
  title: string;
  /** What a company can do. */
  text: string;
  /** The words of the link to the contact form. */
  button: string;
  /** A picture beside the words. */
  picture: Picture;
}

/**
 * Invites companies to talk, since an alliance has no price.
 *
 * **Use something else** for a gift that can be paid online: `DonationCard`.
 *
 * **Keyboard and screen readers:** a level 2 heading and one link.
 */
export function AlliedCompany({ title, text, button, picture }: AlliedCompanyProps): ReactElement {
  const onSite = useOnSite();
  const language = useLanguage();
  return (
    <Section id={COMPANY_ANCHOR}>
      <Split>
        <LeafImage picture={picture} ratio="4 / 3" sizes="(min-width: 768px) 45vw, 90vw" />
        <Stack $gap={5}>
          <SectionHeading title={title} intro={text} />
          <div>
            <ButtonLink href={onSite(companyEnquiryPath(language))} size="large">
              {button}
            </ButtonLink>
          </div>
        </Stack>
      </Split>
    </Section>
  );
}
