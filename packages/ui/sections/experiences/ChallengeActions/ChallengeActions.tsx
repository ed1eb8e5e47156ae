import { ArrowRight, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { media, size, space } from '../../../tokens/tokens.ts';
import { NextEditionNotice, type EditionProps } from '../NextEditionNotice/NextEditionNotice.tsx';

export interface ChallengeActionsProps extends EditionProps {
  /** The address of the participants' PDF. */
  brochure: string;
}

const Root = styled.div`
  display: grid;
  gap: ${space[5]};
  max-width: ${size.text};
`;

const Buttons = styled.div`
  display: flex;
  flex-direction: column;
  gap: ${space[3]};

  ${media.sm} {
    flex-flow: row wrap;
  }
`;

/**
 * The two ways forward from the standalone page, registering and the brochure, with the notice about the next edition when it applies.
 *
 * **Use something else** to invite a message: `EnquiryBanner`.
 *
 * **Keyboard and screen readers:** two links; the second says that it is a PDF, and downloads it.
 */
export function ChallengeActions({ brochure, ...dated }: ChallengeActionsProps): ReactElement {
  const { t } = useTranslation('experiences');
  const path = usePath();
  return (
    <Root>
      <Buttons>
        <ButtonLink variant="primary" href={path('register')}>
          {t('challenge.register')}
          <ArrowRight />
        </ButtonLink>
        <ButtonLink variant="outline" href={brochure} download>
          <Download />
          {t('challenge.brochure')}
        </ButtonLink>
      </Buttons>
      <NextEditionNotice {...dated} />
    </Root>
  );
}
