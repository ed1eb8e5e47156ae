import { ArrowRight, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { media, size, space } from '../../../tokens/tokens.ts';
import { NextEditionNotice, type EditionProps } from '../NextEditionNotice/NextEditionNotice.tsx';

export interface ChallengeActionsProps extends EditionProps {
  /** The address of the participants' PDF. Without one, its button is left out. */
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
 * The two ways forward from the standalone page, registering and the brochure, with the notice about the next edition when it applies. A past edition leads to the next one in place of the form.
 *
 * **Use something else** to invite a message: `EnquiryBanner`.
 *
 * **Keyboard and screen readers:** two links; the second says that it is a PDF, and downloads it.
 */
export function ChallengeActions({ brochure, ...dated }: ChallengeActionsProps): ReactElement {
  const { t } = useTranslation('experiences');
  const path = usePath();
  const { edition, isOver, next } = dated;
  // Two editions may be open at once, and the form shows the nearer unless it is told otherwise.
  const query = edition.year && !isOver ? `?edition=${edition.year}` : '';
  const onward =
    isOver && next
      ? {
          href: path('challengeLanding', String(next.year)),
          label: t('challenge.seeEdition', { year: next.year }),
        }
      : { href: path('register') + query, label: t('challenge.register') };
  return (
    <Root>
      <Buttons>
        <ButtonLink variant="primary" href={onward.href}>
          {onward.label}
          <ArrowRight />
        </ButtonLink>
        {brochure && (
          <ButtonLink variant="outline" href={brochure} download>
            <Download />
            {t('challenge.brochure')}
          </ButtonLink>
        )}
      </Buttons>
      <NextEditionNotice {...dated} />
    </Root>
  );
}
