import { whatsappUrl } from '@arbolitos/domain/contactLinks.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { Link2, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useCopy } from '../../../hooks/useCopy.ts';
import { useOrigin } from '../../../hooks/useOrigin.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage, usePath } from '../../../provider/UiContext.ts';
import { smallPrint } from '../../../tokens/mixins.ts';

const Root = styled(Stack)`
  > div > * {
    flex-grow: 1;
  }
  small {
    ${smallPrint}
  }
`;

export function Sharing({ forest: { slug, title } }: { forest: ForestSummary }): ReactElement {
  const { t } = useTranslation('personalForest');
  const path = usePath();
  const url = useOrigin() + pathOf('forest', useLanguage(), slug);
  const copy = useCopy(url, { copied: t('share.copied'), failed: t('share.copyFailed') });
  return (
    <Root>
      <Stack $row $gap={2}>
        <ButtonLink variant="primary" href={whatsappUrl('', `${t('share.message', { title })} ${url}`)}>
          <MessageCircle />
          {t('share.whatsapp')}
        </ButtonLink>
        <Button variant="outline" onClick={copy}>
          <Link2 />
          {t('share.copy')}
        </Button>
      </Stack>
      <small>
        <Link href={path('forest', slug)}>{t('share.see')}</Link>. {t('share.notThisPage')}
      </small>
    </Root>
  );
}
