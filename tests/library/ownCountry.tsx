import { ProjectGrid, type Country, type ProjectSummary } from 'arbolitos';
import { useState, type ReactElement } from 'react';

declare module 'arbolitos' {
  interface Countries {
    GUATEMALA: true;
  }
}

const project: ProjectSummary = {
  slug: 'totonicapan',
  name: 'Bosque comunal',
  state: 'Totonicapán',
  country: 'GUATEMALA',
  countryLabel: { name: 'Guatemala' },
  picture: { src: '/forest.jpg', alt: '' },
};

export function Projects(): ReactElement {
  const [country, setCountry] = useState<Country>();
  return <ProjectGrid projects={[project]} country={country} onFilter={setCountry} />;
}

// @ts-expect-error The app has not added this one.
export const unknown: Country = 'CHILE';
