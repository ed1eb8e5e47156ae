import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { presentOrderOf, presentProblems, type PresentDraft } from '@arbolitos/domain/presents/draft.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useLanguage } from '../../../provider/UiContext.ts';
import { column, eyebrow, leafShape, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, shadow, space } from '../../../tokens/tokens.ts';
import { Grove } from '../DonationWizard/DonationWizard.tsx';

interface PresentCardProps {
  draft: PresentDraft;
  treeCount: number;
  senderName: string;
}

const Root = styled.figure`
  ${column(space[3])}
  margin: 0;
  overflow-wrap: anywhere;
  text-align: center;

  figcaption {
    ${smallPrint}
    text-wrap: balance;
  }
  ${media.lg} {
    position: sticky;
    top: ${space[9]};
  }
`;

const Card = styled.div`
  ${surface('forest')}
  ${leafShape}
  overflow: clip;
  box-shadow: ${shadow.raised};

  > svg {
    display: block;
    height: auto;
    max-height: none;
    aspect-ratio: 3;
    border-radius: 0;
  }
  > div {
    ${column(space[2])}
    padding: ${space[5]};
  }
  small {
    ${eyebrow}
  }
  strong {
    color: ${tone.heading};
    font: 600 ${fontSize.xxl} / 1.15 ${font.display};
  }
  blockquote {
    margin: 0;
    white-space: pre-line;
  }
  p {
    margin-top: ${space[2]};
    padding-top: ${space[3]};
    border-top: 2px dashed ${tone.line};
  }
  b {
    color: ${tone.accent};
  }
  ${media.lg} {
    > div {
      gap: ${space[3]};
      padding: ${space[7]} ${space[6]} ${space[6]};
    }
  }
`;

/** What the recipient will read, as it is typed. */
export function PresentCard({ draft, treeCount, senderName }: PresentCardProps): ReactElement {
  const { t } = useTranslation('present');
  const { t: giving } = useTranslation('giving');
  const language = useLanguage();
  const { recipientName, recipientEmail: email, message, sendOn } = presentOrderOf(draft);
  const problems = presentProblems(draft, new Date());
  const sender = cleanLine(senderName);
  const caption = problems.recipientEmail || problems.sendOn ? 'preview' : sendOn ? 'goesOn' : 'goesNow';
  return (
    <Root>
      <Card>
        <Grove count={treeCount} />
        <div>
          <small>{t('card.for')}</small>
          <strong>{recipientName || t('card.someone')}</strong>
          <blockquote>{message ?? (!recipientName && t('card.words'))}</blockquote>
          <p>
            <b>{giving('trees', { count: treeCount })}</b> {sender && t('card.from', { sender })}
          </p>
        </div>
      </Card>
      <figcaption>
        {t(`card.${caption}`, {
          email,
          date: caption === 'goesOn' && formatLongDate(draft.sendOn, language),
        })}
      </figcaption>
    </Root>
  );
}
