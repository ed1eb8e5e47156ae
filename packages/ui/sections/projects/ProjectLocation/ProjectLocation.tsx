import type { Project } from '@arbolitos/domain/content/project.ts';
import { MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlaceName } from '../../../hooks/usePlaceName.ts';
import { Embed } from '../../../primitives/Embed/Embed.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { DrawnMap } from './DrawnMap.tsx';

export interface ProjectLocationProps {
  /** The project's name, place, point and drawn map. */
  project: Pick<Project, 'name' | 'state' | 'country' | 'countryLabel' | 'location'>;
}

const DEGREES_AROUND = 0.12;

function streetMapUrl({ latitude, longitude }: Project['location']): string {
  const corner = (offset: number): string =>
    `${(longitude + offset).toFixed(3)},${(latitude + offset).toFixed(3)}`;
  // The box names longitude first, the marker latitude first.
  return `https://www.openstreetmap.org/export/embed.html?bbox=${corner(-DEGREES_AROUND)},${corner(DEGREES_AROUND)}&layer=mapnik&marker=${latitude},${longitude}`;
}

/**
 * Where a project is, on a map drawn from outlines. OpenStreetMap replaces it when the visitor asks.
 *
 * **Use something else** for any other outside frame: `Embed`.
 *
 * **Keyboard and screen readers:** the drawing is a picture that names the place; the button behaves as in `Embed`.
 */
export function ProjectLocation({
  project: { name, state, country, countryLabel, location },
}: ProjectLocationProps): ReactElement {
  const { t } = useTranslation('project');
  const place = usePlaceName({ state, country, countryLabel });
  const label = t('location.map', { name, place });
  const action = (
    <>
      <MapIcon />
      {t('location.open')}
    </>
  );
  return (
    <Section surface="sand">
      <Split $columns="5fr 7fr">
        <SectionHeading eyebrow={place} title={t('location.title')} intro={location.description} />
        <Embed src={streetMapUrl(location)} title={label} action={action} note={t('location.note')}>
          <DrawnMap map={location.map} label={label} />
        </Embed>
      </Split>
    </Section>
  );
}
