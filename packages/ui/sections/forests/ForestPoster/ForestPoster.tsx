import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { sharedBy } from '@arbolitos/domain/forests/sharing.ts';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useForestLinks } from '../../../hooks/useForestLinks.ts';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Logo } from '../../../primitives/Logo/Logo.tsx';
import { QrCode } from '../../../primitives/QrCode/QrCode.tsx';
import { Ridge } from '../../../primitives/Ridge/Ridge.tsx';
import { useLanguage, usePath } from '../../../provider/UiContext.ts';
import { clampLines, column, spreadRow } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, font, shadow, space } from '../../../tokens/tokens.ts';

export interface ForestPosterProps {
  /** Its picture, words and goal. */
  forest: ForestSummary;
  /** Who receives the gifts. */
  organizationName: string;
  /** How the code's address begins, such as `https://example.org`. This site by default. */
  origin?: string;
}

/** In millimetres: what both Letter and A4 hold inside the page's margins. */
const SHEET = { width: 184, height: 240 };
/** Millimetres of the printed sheet, which shrink together on a narrow screen. */
const mm = (length: number): string => `calc(${length} * var(--mm))`;

const Root = styled.div`
  --mm: min(1mm, (100vw - 2 * ${space[4]}) / ${SHEET.width});
  width: ${mm(SHEET.width)};
  margin-inline: auto;
  padding-bottom: ${space[6]};

  @media print {
    --mm: 1mm;
    padding: 0;
  }
`;

const Tools = styled.div`
  ${spreadRow(space[3])}
  flex-wrap: wrap;
  padding-block: ${space[4]};

  @media print {
    display: none;
  }
`;

const Sheet = styled.div`
  ${surface('white')}
  display: flex;
  flex-direction: column;
  height: ${mm(SHEET.height)};
  overflow: hidden;
  border-radius: ${mm(6)};
  box-shadow: ${shadow.raised};
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;

  @media print {
    border: 1px solid ${color.line};
    box-shadow: none;
  }
`;

// The picture gives up whatever height a long title needs.
const View = styled.div`
  --focus: 50% 62%;
  position: relative;
  flex: 1;

  > svg {
    height: ${mm(10)};
  }
`;

const CompanyLogo = styled.div`
  ${surface('white')}
  position: absolute;
  top: ${mm(8)};
  left: ${mm(12)};
  width: ${mm(46)};
  padding: ${mm(4)};
  border-radius: ${mm(4)};
`;

const Words = styled.div<{ $titleSize: number }>`
  ${column(mm(3))}
  /* It overlaps the picture, whose edge would otherwise print as a hairline. */
  position: relative;
  margin-top: ${mm(-1)};
  padding: ${mm(6)} ${mm(12)} ${mm(7)};
  background: ${tone.background};

  h1 {
    ${clampLines(4)}
    font-size: ${({ $titleSize }) => mm($titleSize)};
    line-height: 1.12;
  }
  p {
    ${clampLines(3)}
    color: ${tone.muted};
    font-size: ${mm(5.2)};
    line-height: 1.4;
  }
`;

const Call = styled.div`
  ${surface('sage')}
  display: grid;
  grid-template-columns: ${mm(66)} minmax(0, 1fr);
  align-items: center;
  gap: ${mm(9)};
  padding: ${mm(8)} ${mm(12)};
  font-size: ${mm(5)};
  line-height: 1.35;

  > svg {
    border-radius: ${mm(4)};
    background: ${color.white};
  }
  > div {
    ${column(mm(3.5))}
  }
  strong {
    color: ${tone.heading};
    font: 600 ${mm(10)} / 1.08 ${font.display};
  }
  small {
    font-size: ${mm(3.6)};
    overflow-wrap: anywhere;
  }
  a {
    gap: ${mm(2.5)};
    font-size: ${mm(6.5)};
  }
  a span {
    font-size: ${mm(4.5)};
  }
`;

/**
 * A forest's poster, which prints on one Letter or A4 page, under a button that prints it. Its code opens the forest with `utm_source=poster`. It gives the goal and not the progress, which would soon be out of date. Show it alone, with no header or footer.
 *
 * **Use something else** to hand a forest on from a screen: `ForestShare`.
 *
 * **Keyboard and screen readers:** holds the page's level 1 heading. The code's address is also written out.
 */
export function ForestPoster({ forest, organizationName, origin }: ForestPosterProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const language = useLanguage();
  const path = usePath();
  const { url } = useForestLinks(forest, origin);
  const { slug, title, story, picture, logoUrl, goal, endsOn, isOpen } = forest;
  return (
    <Root>
      <Tools>
        <ArrowLink direction="back" href={path('forest', slug)}>
          {t('poster.back')}
        </ArrowLink>
        <Button variant="primary" onClick={() => window.print()}>
          <Printer />
          {t('poster.print')}
        </Button>
      </Tools>
      <Sheet>
        <View>
          <Image picture={picture} fill priority sizes="1400px" />
          <Ridge placement="foot" />
          {logoUrl && (
            <CompanyLogo>
              <Image
                picture={{ src: logoUrl, alt: t('hero.logo', { title }) }}
                ratio="2 / 1"
                fit="contain"
                priority
              />
            </CompanyLogo>
          )}
        </View>
        <Words lang={forest.language} $titleSize={title.length > 40 ? 11.5 : 16}>
          <h1>{title}</h1>
          {story && <p>{story}</p>}
        </Words>
        <Call>
          <QrCode text={sharedBy('poster', url)} label={t('poster.code')} />
          <div>
            <strong>{t(isOpen ? 'poster.call' : 'poster.callEnded')}</strong>
            <p>
              <b>{t('poster.goal', { count: goal })}</b>
              <br />
              {isOpen && endsOn && t('poster.until', { day: formatLongDate(endsOn, language) })}
            </p>
            <small>{url.replace(/^https?:\/\//, '')}</small>
            <Logo name={organizationName} />
          </div>
        </Call>
      </Sheet>
    </Root>
  );
}
