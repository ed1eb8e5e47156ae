import { Failure } from '@arbolitos/domain/failure.ts';
import { fireEvent, screen } from '@testing-library/react';
import { donorActions, links, ready } from '../../../storybook/donationFixtures.ts';
import { presentReceipt, scheduledPresent } from '../../../storybook/presentFixtures.ts';
import { renderUi } from '../../../testing/renderUi.tsx';
import { DonationReceipt } from '../DonationReceipt/DonationReceipt.tsx';
import { PresentStatus } from './PresentStatus.tsx';

const bounced = { ...scheduledPresent, delivery: 'failed', sendOn: '2020-05-10' };
const receiptOf = (changes, props) =>
  renderUi(
    <DonationReceipt
      {...links}
      {...donorActions}
      receipt={ready({ ...presentReceipt, ...changes })}
      {...props}
    />,
  );

async function sendTo(user, value) {
  fireEvent.change(await screen.findByLabelText('Correo de quien lo recibe'), { target: { value } });
  await user.click(screen.getByRole('button', { name: 'Enviar ahora' }));
}

test('the receipt gives the code and no certificate, and a bounce can be mended there', async () => {
  const onChangePresent = jest.fn(async (_token, to) => ({
    ...bounced,
    recipientEmail: to.recipientEmail,
    delivery: 'sending',
  }));
  const { user } = receiptOf({ present: bounced }, { onChangePresent });
  expect(await screen.findByRole('alert')).toHaveTextContent('No pudimos entregarlo en lupita@example.org');
  expect(screen.getByText('R3GA70')).toBeVisible();
  expect(screen.queryByRole('button', { name: /certificado/ })).toBeNull();

  await sendTo(user, 'lupe@');
  expect(screen.getByLabelText('Correo de quien lo recibe')).toHaveFocus();
  await sendTo(user, 'Lupe@example.org');
  await screen.findByText(/Va en camino a lupe@example.org/);
  expect(document.activeElement).toHaveTextContent(/^Listo. Va en camino/);
  expect(onChangePresent.mock.calls).toEqual([
    [presentReceipt.receiptToken, { recipientEmail: 'lupe@example.org' }],
  ]);
  expect(screen.queryByLabelText('Correo de quien lo recibe')).toBeNull();
});

test('a change that comes after the e-mail has left is not called done', async () => {
  const sent = { ...bounced, delivery: 'sent', sentOn: '2020-05-10' };
  const { user } = renderUi(<PresentStatus present={bounced} onChange={async () => sent} />);
  await sendTo(user, 'lupe@example.org');
  expect(await screen.findByText('Ya no se pudo cambiar el envío.')).toBeVisible();
  expect(screen.getByText('Lo enviamos a lupita@example.org el 10 de mayo de 2020.')).toBeVisible();
});

test('a lost connection keeps what was typed', async () => {
  const onChange = () => Promise.reject(new Failure('unreachable'));
  const { user } = renderUi(<PresentStatus present={bounced} onChange={onChange} />);
  await sendTo(user, 'lupe@example.org');
  expect(await screen.findByText(/No pudimos conectar/)).toBeVisible();
  expect(screen.getByLabelText('Correo de quien lo recibe')).toHaveValue('lupe@example.org');
});

test('an expired present leads back to its own form', async () => {
  receiptOf({ status: 'expired', payments: [], present: { ...bounced, delivery: 'stopped', code: null } });
  await screen.findByText('10 arbolitos para Lupita');
  expect(screen.getByRole('link', { name: 'Empezar de nuevo' })).toHaveAttribute(
    'href',
    `/regalar#t=${presentReceipt.receiptToken}`,
  );
});

test('a refunded present shows no code, and speaks of no certificate', async () => {
  receiptOf({ status: 'refunded', present: { ...scheduledPresent, delivery: 'stopped', treesLeft: 0 } });
  await screen.findByText('Su correo no se enviará.');
  expect(document.body).toHaveTextContent('el código del regalo ya no tiene saldo');
  expect(document.body).not.toHaveTextContent(/R3GA70|certificado/);
});
