import { countriesOf, type Country } from '@arbolitos/domain/content/country.ts';
import { inCountry, type ProjectSummary } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useCountryName } from '../../../hooks/useCountryName.ts';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { pillRowStyles } from '../../../primitives/Tabs/pillStyles.ts';
import { cardGrid } from '../../../tokens/cardGrid.ts';
import { spreadRow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, space } from '../../../tokens/tokens.ts';
import { ProjectCard } from '../ProjectCard/ProjectCard.tsx';

export interface ProjectGridProps {
  /** The projects of every country. */
  projects: ProjectSummary[];
  /** The country to show; all of them when absent. */
  country?: Country;
  /** Called with the chosen country, or nothing for all. */
  onFilter: (country?: Country) => void;
}

const Band = styled(Section)`
  padding-top: ${space[6]};
`;

const Toolbar = styled.div`
  ${spreadRow(space[4])}
  flex-wrap: wrap;
  margin-bottom: ${space[6]};

  h2 {
    color: ${tone.muted};
    font: 700 ${fontSize.md} ${font.text};
  }
`;

const Filter = styled.div`
  ${pillRowStyles}
`;

const Grid = styled.ul`
  ${cardGrid}
  ${media.xl} {
    --columns: 4;
  }
`;

/**
 * Every project in one to four columns, with a filter for each country that has one.
 *
 * **Use something else** for a short sample among other sections: `ProjectCarousel`.
 *
 * **Keyboard and screen readers:** the filter is a group of toggle buttons, and the number of projects is announced when it changes.
 */
export function ProjectGrid({ projects, country, onFilter }: ProjectGridProps): ReactElement {
  const { t } = useTranslation('projects');
  const nameOf = useCountryName();
  const shown = inCountry(projects, country);
  return (
    <Band>
      <Toolbar>
        <Filter role="group" aria-label={t('byCountry')}>
          {[undefined, ...countriesOf(projects, country)].map((option) => (
            <button
              key={option?.country ?? 'all'}
              type="button"
              aria-pressed={option?.country === country}
              onClick={() => onFilter(option?.country)}
            >
              {option ? nameOf(option) : t('all')}
            </button>
          ))}
        </Filter>
        <h2 aria-live="polite">{t('count', { count: shown.length })}</h2>
      </Toolbar>
      {shown.length > 0 ? (
        <Grid>
          {/* Keyed by position: when a link brings a filter, cards change in place and none jumps. */}
          {shown.map((project, position) => (
            <li key={position}>
              <ProjectCard project={project} />
            </li>
          ))}
        </Grid>
      ) : (
        <Notice>{t('empty')}</Notice>
      )}
    </Band>
  );
}
