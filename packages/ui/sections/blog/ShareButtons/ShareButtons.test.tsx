import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ShareButtons } from './ShareButtons.tsx';

const title = 'Pinos & <b>encinos</b> {{title}} $t(share.copy) #1';
const url = 'https://example.org/nosotros/blog/pinos?a=1&b=2';
const queryOf = (name) => Object.fromEntries(new URL(screen.getByRole('link', { name }).href).searchParams);

test('title and address reach each service as they are', () => {
  renderUi(<ShareButtons title={title} url={url} />);
  expect(queryOf(/Facebook/)).toEqual({ u: url });
  expect(queryOf(/LinkedIn/)).toMatchObject({ url, title });
  expect(queryOf('Email')).toEqual({
    subject: title,
    body: `He encontrado este artículo interesante: ${title}\r\n\r\n${url}`,
  });
});

test('copies the link', async () => {
  const { user } = renderUi(<ShareButtons title={title} url={url} />);
  await user.click(screen.getByRole('button', { name: 'Copiar enlace' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Enlace copiado al portapapeles');
  expect(await navigator.clipboard.readText()).toBe(url);
});

test('says so when the browser refuses to copy', async () => {
  const { user } = renderUi(<ShareButtons title={title} url={url} />);
  jest.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('denied'));
  await user.click(screen.getByRole('button', { name: 'Copiar enlace' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('No se pudo copiar el enlace');
});
