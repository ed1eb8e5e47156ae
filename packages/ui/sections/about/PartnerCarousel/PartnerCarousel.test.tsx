import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { PartnerCarousel } from './PartnerCarousel.tsx';

// Like Safari before 17, jsdom applies no rule that stands inside a `scripting` media query.
test('shows ten partners at a time in a browser that cannot tell whether scripts run', () => {
  const partners = Array.from({ length: 20 }, (_, index) => ({
    name: `Aliado ${index}`,
    logo: { src: `/${index}.svg`, alt: `Aliado ${index}` },
  }));
  renderUi(<PartnerCarousel title="Aliados" intro="" partners={partners} />);
  expect(screen.getAllByRole('img')).toHaveLength(10);
});
