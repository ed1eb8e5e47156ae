import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { posterOf } from '@arbolitos/domain/forests/sharing.ts';
import { Link2, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useCopyForestLink } from '../../../hooks/useCopyForestLink.ts';
import { useForestLinks } from '../../../hooks/useForestLinks.ts';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { smallPrint, wrappingRow } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';

const Buttons = styled(Stack)`
  > * {
    flex-grow: 1;
    padding-inline: ${space[4]};
  }
`;

const Links = styled.div`
  ${wrappingRow('0', space[6])}
`;

const Caution = styled.p`
  ${smallPrint}
`;

export function Sharing({ forest }: { forest: ForestSummary }): ReactElement {
  const { t } = useTranslation('personalForest');
  const { t: page } = useTranslation('forestPage');
  const path = usePath();
  const { url, whatsapp } = useForestLinks(forest);
  const copy = useCopyForestLink(url);
  return (
    <>
      <Buttons $row $gap={2}>
        <ButtonLink variant="primary" href={whatsapp}>
          <MessageCircle />
          {page('share.whatsapp')}
        </ButtonLink>
        <Button variant="outline" onClick={copy}>
          <Link2 />
          {page('share.copy')}
        </Button>
      </Buttons>
      <Links>
        <ArrowLink href={path('forest', forest.slug)}>{t('share.see')}</ArrowLink>
        <ArrowLink href={posterOf(path('forest', forest.slug))}>{page('share.poster')}</ArrowLink>
      </Links>
      <Caution>{t('share.notThisPage')}</Caution>
    </>
  );
}
