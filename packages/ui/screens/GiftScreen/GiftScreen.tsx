import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../primitives/Container/Container.tsx';
import { Loaded } from '../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../primitives/Notice/Notice.tsx';
import { SceneHeader } from '../../primitives/SceneHeader/SceneHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { PageLayout } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { GiftTrees, type GiftTreesProps } from '../../sections/trees/GiftTrees/GiftTrees.tsx';
import { space } from '../../tokens/tokens.ts';
import type { DonorScreenContent } from '../donorScreen.ts';

export interface GiftScreenProps extends DonorScreenContent, Omit<GiftTreesProps, 'gift'> {
  /** The gift. Null when the address names none. */
  gift: LoadState<GiftTreesProps['gift'] | null>;
  /** Loads it again after a failure. */
  onRetry?: () => void;
}

const Invitation = styled(Section)`
  margin-top: ${space.section};
  text-align: center;
`;

/** The public page of a gift, which the certificate's QR code and the WhatsApp button open. */
export function GiftScreen({ organization, intro, gift, onRetry, ...props }: GiftScreenProps): ReactElement {
  const { t } = useTranslation('trees');
  const path = usePath();
  return (
    <PageLayout organization={organization} route="gift">
      <SceneHeader {...intro} />
      <Container>
        <Loaded state={gift} failure={t('gift.failed')} onRetry={onRetry} minHeight="45vh">
          {(data) =>
            data ? (
              <GiftTrees key={data.giftToken} gift={data} {...props} />
            ) : (
              <Notice>{t('gift.missing')}</Notice>
            )
          }
        </Loaded>
      </Container>
      <Invitation surface="sage" heading={{ title: t('gift.invitation'), centered: true }}>
        <ButtonLink variant="primary" size="large" href={path('donate')}>
          {t('plant')}
        </ButtonLink>
      </Invitation>
    </PageLayout>
  );
}
