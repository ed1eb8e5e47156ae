import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { smallPrint } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { radius, space } from '../../../tokens/tokens.ts';

const Root = styled.div`
  ${surface('sand')}
  --focus: 50% 65%;
  overflow: hidden;
  border-radius: ${radius.md};
  overflow-wrap: anywhere;
  white-space: pre-line;

  > :last-child {
    padding: ${space[4]};
  }
  small {
    ${smallPrint}
  }
`;

/** All that confirming will publish. A `ForestCard` would cut the text, and lead to a page that is not there yet. */
export function Preview({ forest }: { forest: ForestSummary }): ReactElement {
  const { t } = useTranslation('personalForest');
  const language = useLanguage();
  return (
    <Root>
      <Image picture={forest.picture} ratio="2 / 1" sizes="(min-width: 768px) 700px, 85vw" />
      <Stack $gap={2}>
        <h3 lang={forest.language}>{forest.title}</h3>
        {forest.story && <p lang={forest.language}>{forest.story}</p>}
        <small>
          {t('confirm.goal', { count: forest.goal })}{' '}
          {forest.endsOn && t('confirm.endsOn', { day: formatLongDate(forest.endsOn, language) })}
        </small>
      </Stack>
    </Root>
  );
}
