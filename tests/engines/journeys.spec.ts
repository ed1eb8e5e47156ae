import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { DETAILS, giftOf, signedInDesk, treesOf } from '../backend/desk/support.ts';
import { phonePhoto } from '../support/atDesk.ts';
import { TREE_ID } from '../support/Donor.ts';
import { expect, uniqueEmail } from '../support/journey.ts';
import { addStaffMember } from '../support/staff.ts';
import { test } from './fixtures.ts';
import { label, role, text } from './Visitor.ts';

test('give and find the tree', async ({ visitor, mailTo }) => {
  const email = uniqueEmail();
  await visitor.visit('/donar');
  await visitor.look('donate');
  const card = role('region', 'Planta un arbolito');
  await visitor.fill(role('spinbutton', undefined, card), '2');
  await visitor.fill(label('Correo electrónico', card), email);
  await visitor.look('gift');
  await visitor.tap(role('button', 'Dona', card));

  await visitor.fill(label('Nombre'), 'María José');
  await visitor.fill(label('Apellido'), 'Ñúñez');
  await visitor.look('donor');
  await visitor.tap(role('radio', /^Tarjeta/));
  await visitor.look('method');
  await visitor.tap(role('button', 'Finalizar'));

  await visitor.fill(label('Número de tarjeta'), '4242424242424242');
  await visitor.fill(label('Vencimiento'), '12/45');
  await visitor.fill(label('CVV'), '123');
  await visitor.tap(role('button', 'Pagar'));

  await visitor.sees(text('Pago confirmado'));
  await visitor.sees(text('$70.00 MXN'));
  await visitor.counts(role('link', TREE_ID), 2);
  await visitor.look('thanks');
  const treeId = (await visitor.sees(role('link', TREE_ID))).trim();
  const [receipt] = await mailTo(email, { text: treeId });
  expect(receipt!.text).toContain('María José');

  await visitor.visit('/mis-arbolitos');
  await visitor.fill(label('ID de tu arbolito'), treeId.toLowerCase());
  await visitor.look('search');
  await visitor.tap(role('button', 'Buscar'));
  await visitor.isAt(`/mis-arbolitos?id=${treeId}`);
  await visitor.sees(text(treeId, role('article')));
  await visitor.look('tree');
});

test('contact', async ({ visitor, service }) => {
  const email = uniqueEmail();
  const message = '¿Cuándo plantan?';
  await visitor.visit('/contacto');
  await visitor.fill(label('Nombre'), 'Iñaki');
  await visitor.fill(role('textbox', 'Mensaje'), message);
  await visitor.tap(role('button', 'Enviar mensaje'));
  await visitor.sees(role('link', 'Correo electrónico inválido'));
  await visitor.look('errors');

  await visitor.fill(label('Correo electrónico'), email);
  await visitor.fill(label('Teléfono'), '5512345678');
  await visitor.tap(role('button', 'Enviar mensaje'));
  await visitor.sees(text('¡Mensaje enviado!'));
  await visitor.look('sent');
  const { data } = await service.from('messages').select('name, message').eq('email', email).throwOnError();
  expect(data).toEqual([{ name: 'Iñaki', message }]);
});

test('drawer and carousel', async ({ visitor }) => {
  await visitor.visit('/');
  await visitor.look('home');

  const carousel = role('group', 'México');
  const [, name] = await visitor.ask('textsOf', role('heading', undefined, carousel));
  const second = role('heading', name, carousel);
  await visitor.ask('scrollTo', carousel);
  await visitor.tap(role('button', 'Siguiente', carousel));
  await visitor.seesOnScreen(second);
  // Only Swiper lets a mouse drag the cards.
  await expect.poll(() => visitor.tab.evaluate('!!document.querySelector(".swiper-initialized")')).toBe(true);
  await visitor.dragLeft(second);
  await visitor.ask('isOnScreen', second, (isThere) => expect(isThere).toBe(false));
  await visitor.look('carousel');
  await visitor.isAt('/');

  const [open, drawer] = [role('button', 'Abrir menú'), role('dialog', 'Menú')];
  await visitor.tap(open);
  await visitor.sees(drawer);
  await visitor.tab.pressEscape();
  await visitor.counts(drawer, 0);
  await visitor.isFocusedOn(open);

  await visitor.tap(open);
  await visitor.tap(text('Nosotros', drawer));
  await visitor.look('drawer');
  await visitor.tap(role('link', 'Blog', drawer));
  await visitor.isAt('/nosotros/blog');
  await visitor.counts(drawer, 0);
  await visitor.sees(role('article'));
  await visitor.look('blog');
});

test('language', async ({ visitor }) => {
  await visitor.visit('/proyecto/salento');
  await visitor.look('spanish');
  await visitor.tap(role('link', 'EN', role('banner')));
  await visitor.isAt('/en/projects/salento');
  await visitor.sees(role('heading', 'About the Place'));
  await expect.poll(() => visitor.tab.evaluate('document.documentElement.lang')).toBe('en');
  await visitor.hydrated();
  await visitor.look('english');

  await visitor.ask('scrollTo', role('heading', 'About the Place'));
  await visitor.tap(role('link', 'ES', role('banner')));
  await visitor.isAt('/proyecto/salento');
  const place = role('heading', 'Características del Lugar');
  await visitor.sees(place);
  await visitor.look('same-place');
  await visitor.seesOnScreen(place);
});

test('a photo at the desk', async ({ visitor, service, apiUrl }, info) => {
  const member = await addStaffMember(service);
  const desk = await signedInDesk(apiUrl, member);
  const gift = await desk.donations.record(giftOf({ pledge: { kind: 'photo', treeNames: ['Chela'] } }));
  const [{ id }] = await treesOf(desk, gift);
  await desk.trees.plant(id, { ...DETAILS, projectSlug: 'patamban' });
  const file = info.outputPath('photo.jpg');
  await writeFile(file, (await phonePhoto()).buffer);

  await visitor.visit(`/admin?view=tree&id=${id}`);
  await visitor.fill(label('Correo'), member.email);
  await visitor.fill(label('Contraseña'), member.password);
  await visitor.look('sign-in');
  await visitor.tap(role('button', 'Entrar'));
  await visitor.sees(text(/Falta su foto/));
  await visitor.look('tree');
  await visitor.chooseFile(label('Tomar foto'), file);
  await visitor.sees(text(/Foto enviada\./));
  await visitor.look('photo');

  await visitor.visit(`/mis-arbolitos?id=${id}`);
  const stored = await fetch(await visitor.ask('sourceOf', role('img', 'Foto de Chela')));
  await visitor.look('public');
  // Each engine turns, shrinks and encodes the photo itself.
  const photo = sharp(await stored.arrayBuffer());
  const { width, height, exif } = await photo.metadata();
  expect({ width, height, exif }).toEqual({ width: 1200, height: 1600, exif: undefined });
  const { r, g, b } = (await photo.stats()).dominant;
  expect(g - Math.max(r, b), 'how green it still is').toBeGreaterThan(100);
});
