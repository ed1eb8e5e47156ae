import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useGiveLink } from '../../../hooks/useForestLinks.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Spinner } from '../../../primitives/Spinner/Spinner.tsx';
import { holdScreen, row } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';

export interface ForestGivingProps {
  /** The forest that the gift is for. */
  slug: string;
  /** A `DonationWizard` that gives to it. Leave it out while nobody has asked for the form. */
  wizard?: LoadState<ReactElement>;
  /** Loads the form again after a failure. */
  onRetry?: () => void;
}

const Waiting = styled.div<{ $isLoading: boolean }>`
  ${row(space[4])}
  align-items: start;
  ${({ $isLoading }) => $isLoading && holdScreen}

  > span {
    margin-top: ${space[2]};
  }
`;

/**
 * The band of a forest's page that holds the donation form. Until the form is there, and if it never arrives, a link leads to the donation page with this forest chosen.
 *
 * **Use something else** for the form alone: `DonationWizard`.
 *
 * **Keyboard and screen readers:** a region named by its heading. The wait is a status and a failure is an alert.
 */
export function ForestGiving({ slug, wizard, onRetry }: ForestGivingProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const { t: common } = useTranslation('common');
  const giveLink = useGiveLink();
  const link = <ButtonLink href={giveLink(slug)}>{t('giving.open')}</ButtonLink>;
  const retry = onRetry && (
    <Button variant="outline" onClick={onRetry}>
      {common('retry')}
    </Button>
  );
  return (
    <Section surface="sand" heading={{ title: t('giving.title'), intro: t('giving.intro') }}>
      {wizard?.status === 'ready' ? (
        wizard.data
      ) : wizard?.status === 'failed' ? (
        <Notice
          variant="error"
          actions={
            <>
              {link}
              {retry}
            </>
          }
        >
          {t('giving.failed')}
        </Notice>
      ) : (
        <Waiting $isLoading={!!wizard}>
          {link}
          {wizard && <Spinner />}
        </Waiting>
      )}
    </Section>
  );
}
