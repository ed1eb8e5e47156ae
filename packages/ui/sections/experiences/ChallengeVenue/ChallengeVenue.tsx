import type { ChallengeLandingPage } from '@arbolitos/domain/content/challenge.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { bareList, eyebrow, wrappingRow } from '../../../tokens/mixins.ts';
import { sportType } from '../../../tokens/sport.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, radius, space } from '../../../tokens/tokens.ts';
import type { EditionProps } from '../NextEditionNotice/NextEditionNotice.tsx';

export interface ChallengeVenueProps extends Pick<EditionProps, 'edition'> {
  /** The heading, a sentence and a picture of the field. */
  venue: ChallengeLandingPage['venue'];
  /** An anchor to link to. */
  id?: string;
}

const Ticket = styled.div`
  display: grid;

  > * {
    min-width: 0;
    border-radius: ${radius.lg};
  }
  ${media.lg} {
    grid-template-columns: 7fr 5fr;
  }
`;

const Stub = styled.div`
  ${surface('lemon')}
  display: grid;
  align-content: center;
  gap: ${space[5]};
  padding: ${space[6]} min(${space[7]}, ${space.gutter});

  dl {
    display: grid;
    gap: ${space[2]};
  }
  dt {
    ${eyebrow}
  }
  dd + dt {
    margin-top: ${space[4]};
  }
  dd,
  strong {
    ${sportType}
    color: ${tone.heading};
    font-size: ${fontSize.xxl};
    line-height: 1.1;
  }
`;

const Travel = styled.ul`
  ${bareList}
  ${wrappingRow(space[4], space[6])}
  padding-top: ${space[5]};
  border-top: 2px dashed ${tone.accent};

  strong {
    display: block;
    font-size: ${fontSize.xl};
    text-transform: none;
  }
`;

/**
 * Where and when the Lemon Challenge is played and how far away that is, laid out as a ticket.
 *
 * **Use something else** for a small card: `ChallengeFacts`.
 *
 * **Keyboard and screen readers:** the date and place are a description list, followed by a list of journeys.
 */
export function ChallengeVenue({ edition, venue, id }: ChallengeVenueProps): ReactElement {
  const { t } = useTranslation('experiences');
  const language = useLanguage();
  return (
    <Section id={id} heading={{ title: venue.title, intro: venue.text }}>
      <Ticket>
        <Image picture={venue.picture} ratio="4 / 3" sizes="(min-width: 1024px) 700px, 90vw" />
        <Stub>
          <dl>
            <dt>{t('challenge.date')}</dt>
            <dd>{formatLongDate(edition.date, language)}</dd>
            <dt>{t('challenge.place')}</dt>
            <dd>{edition.place}</dd>
          </dl>
          {edition.travel.length > 0 && (
            <Travel>
              {edition.travel.map(({ value, label }) => (
                <li key={label}>
                  <strong>{value}</strong> {label}
                </li>
              ))}
            </Travel>
          )}
        </Stub>
      </Ticket>
    </Section>
  );
}
