import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useGiveLink } from '../../../hooks/useForestLinks.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { PageHeader } from '../../../primitives/PageHeader/PageHeader.tsx';
import { Spinner } from '../../../primitives/Spinner/Spinner.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { hideIdleNoscript, holdScreen } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { space } from '../../../tokens/tokens.ts';

export interface ForestAbsentProps {
  /** Why there is no forest to show. A hidden one is `unknown`, so that the page tells nothing of it. */
  reason: 'loading' | 'failed' | 'unknown';
  /** The forest that was asked for, which a gift can still name while it is `loading` or has `failed`. */
  slug?: string;
  /** Loads it again after a failure. */
  onRetry?: () => void;
}

const Waiting = styled.div`
  ${surface('forest')}
  ${holdScreen}
  ${hideIdleNoscript}
  display: grid;
  align-content: start;
  justify-items: center;
  gap: ${space[5]};
  padding: ${space[9]} ${space.gutter};
  text-align: center;
`;

/**
 * Stands in for a forest that is on its way, could not be loaded, or does not exist. Each offers a way to give all the same. The wait fills the screen, so that nothing is seen to move when the forest arrives.
 *
 * **Use something else** for an address that is no forest's: `NotFound`.
 *
 * **Keyboard and screen readers:** holds the page's level 1 heading. The wait is a status.
 */
export function ForestAbsent({ reason, slug, onRetry }: ForestAbsentProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const { t: common } = useTranslation('common');
  const path = usePath();
  const giveLink = useGiveLink();
  const give = (
    <ButtonLink
      variant={reason === 'loading' ? 'quiet' : 'outline'}
      href={giveLink(reason === 'unknown' ? undefined : slug)}
    >
      {t('absent.donate')}
    </ButtonLink>
  );

  if (reason === 'loading') {
    return (
      <Waiting>
        <VisuallyHidden as="h1">{t('absent.loading')}</VisuallyHidden>
        <Spinner />
        <noscript>{common('needsScripts')}</noscript>
        {/* With no slug yet, a quick tap would give outside the forest. */}
        {slug && give}
      </Waiting>
    );
  }
  return (
    <PageHeader title={t(`absent.${reason}`)} subtitle={t(`absent.${reason}Text`)}>
      <Stack $row $gap={3}>
        {reason === 'failed' && onRetry ? (
          <Button variant="primary" onClick={onRetry}>
            {common('retry')}
          </Button>
        ) : (
          <ButtonLink variant="primary" href={path('forests')}>
            {t('absent.all')}
          </ButtonLink>
        )}
        {give}
      </Stack>
    </PageHeader>
  );
}
