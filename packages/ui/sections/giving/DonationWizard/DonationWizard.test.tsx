import { screen } from '@testing-library/react';
import { flow, photoCard, ready, recurringCard, treeCard } from '../../../storybook/donationFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { DonationWizard } from './DonationWizard.tsx';

jest.setTimeout(30_000);

const radio = (name) => screen.getByRole('radio', { name });
const setUp = (props) =>
  renderUi(<DonationWizard cards={[treeCard, photoCard, recurringCard]} {...flow} {...props} />);

test('one card’s form is shown at a time, and each keeps what was chosen', async () => {
  const { user } = setUp({ prefill: { email: 'ana@example.org' } });
  await user.click(radio('10'));
  await user.click(radio(photoCard.title));
  expect(screen.getByRole('region')).toHaveAccessibleName(photoCard.title);
  expect(screen.getByLabelText('Correo electrónico')).toHaveValue('ana@example.org');
  await user.click(radio(treeCard.title));
  expect(screen.getByText('$350.00 MXN')).toBeVisible();
});

test('a common count replaces what is no count, and none lies beyond the limits', async () => {
  const { user } = setUp({ commonCounts: [0, 3, 3, 2.5, 1000], prefill: { email: 'ana@example.org' } });
  expect(screen.getAllByRole('radio', { name: /^[\d.]+$/ })).toEqual([radio('3')]);
  await user.clear(screen.getByRole('spinbutton'));
  await user.keyboard('3.5');
  await user.click(radio('3'));
  expect(screen.getByRole('spinbutton')).toHaveValue('3');
  expect(screen.getByRole('button', { name: 'Dona' })).toBeEnabled();
});

test.each([
  [{}, /lo hace Stripe o PayPal\..*Raíces recibe tu donación y la usa donde más/],
  [{ methods: ready({ methods: ['paypal', 'gift'], paypal: null }) }, /lo hace PayPal\./],
  [{ methods: { status: 'loading' } }, /lo hace un procesador de pagos\./],
  [{ prefill: { projectSlug: 'salento' } }, /donación para el proyecto Salento/],
  [{ forest: 'los-30', isForestOpen: true }, /donación, que suma a este bosque/],
  [{ forest: 'los-30' }, /Raíces recibe tu donación\.$/],
])('with %j the form says who takes the payment and where it goes', (props, words) => {
  setUp({ organizationName: 'Raíces', ...props });
  expect(screen.getByRole('region')).toHaveTextContent(words);
});
