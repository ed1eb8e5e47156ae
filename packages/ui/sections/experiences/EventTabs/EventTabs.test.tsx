import { screen } from '@testing-library/react';
import { offers } from '../../../storybook/experienceFixtures.ts';
import { organization } from '../../../storybook/fixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { EventTabs } from './EventTabs.tsx';

const renderTabs = (props) =>
  renderUi(<EventTabs offers={offers} contact={organization.contact} kind="privados" {...props} />);

test.each([
  [false, 'smooth'],
  [true, 'instant'],
])('with reduced motion %s, choosing a tab scrolls to it: %s', async (matches, behavior) => {
  jest.spyOn(window, 'matchMedia').mockReturnValue({ matches });
  const scroll = jest.spyOn(Element.prototype, 'scrollIntoView').mockClear();
  const onKindChange = jest.fn();
  const { user } = renderTabs({ onKindChange });
  expect(scroll).not.toHaveBeenCalled();

  await user.click(screen.getByRole('tab', { name: 'Públicos' }));
  expect(onKindChange.mock.calls).toEqual([['publicos']]);
  expect(scroll.mock.calls).toEqual([[{ behavior }]]);
});

test('the buttons open WhatsApp in a new tab with a message, and a mail with a subject', () => {
  renderTabs();
  const whatsapp = screen.getByRole('link', { name: /WhatsApp/ });
  expect(whatsapp).toHaveAttribute('target', '_blank');
  expect(whatsapp).toHaveAttribute(
    'href',
    'https://wa.me/525500000000?text=Hola%2C%20quiero%20cotizar%20un%20evento.',
  );
  expect(screen.getByRole('link', { name: /correo/ })).toHaveAttribute(
    'href',
    'mailto:hola@example.org?subject=Cotizaci%C3%B3n',
  );
});
