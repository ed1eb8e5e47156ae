import { toBuffer } from 'qrcode';
import sharp from 'sharp';
import { giftOf, signedInDesk, treesOf, wanted } from '../backend/desk/support.ts';
import { Staff } from '../support/atDesk.ts';
import { installCamera, pointCameraAt, tagLink, tagOf } from '../support/camera.ts';
import { expect } from '../support/journey.ts';
import { test } from '../support/network.ts';
import { addStaffMember } from '../support/staff.ts';

const NAMES = ['Chela', 'Tomás', 'Luna'];
const spot = (index: number) => ({
  latitude: 19.8071 + index / 1000,
  longitude: -102.2913,
  accuracy: 4 + index,
});

test.use({ viewport: { width: 375, height: 667 }, permissions: ['geolocation'], geolocation: spot(0) });

class Planter extends Staff {
  async scan(treeId: string, name: string): Promise<void> {
    await this.page.evaluate(pointCameraAt, tagOf(treeId));
    await expect(this.page.getByRole('heading', { name })).toBeVisible();
  }

  async photograph(colour: string): Promise<void> {
    const create = { width: 2400, height: 1800, channels: 3, background: colour } as const;
    const buffer = await sharp({ create }).jpeg().toBuffer();
    await this.field('Tomar foto').setInputFiles({ name: 'IMG.jpg', mimeType: 'image/jpeg', buffer });
    await expect(this.page.getByRole('img', { name: /^Foto del árbol/ })).toBeVisible();
  }
}

test('with no signal three trees are planted and arrive once; one dies and is replaced, and its donor reads it all', async ({
  page,
  context,
  network,
  service,
  apiUrl,
  mailTo,
  problems,
}) => {
  test.slow();
  // The other language's worker may still be on its way when the network is cut.
  problems.expect(/net::ERR_/, 'when fetching the script');
  await context.addInitScript(installCamera);
  const [clerk, planter] = [await addStaffMember(service, 'office'), await addStaffMember(service, 'field')];
  const office = await signedInDesk(apiUrl, clerk);
  // So old that its trees are the first in the queue.
  const gift = giftOf({
    pledge: { kind: 'photo', treeNames: NAMES },
    receivedOn: '2001-01-10',
    projectSlug: 'patamban',
  });
  const donation = await office.donations.record(gift);
  const given = await treesOf(office, donation);
  const [chela, tomas, luna] = NAMES.map((name) => given.find((tree) => tree.name === name)!.id) as [
    string,
    string,
    string,
  ];
  const batch = await office.plantings.reserve(wanted(3));
  const crew = await office.care!.crew(batch.id);
  await office.care!.give(batch.id, crew.find(({ email }) => email === planter.email)!.id, true);

  const connect = async (isUp: boolean): Promise<void> => {
    network.set(isUp ? 'up' : 'cut');
    await context.setOffline(!isUp);
  };
  const reopen = async ({ page: old }: Planter, path = old.url()): Promise<Planter> => {
    await old.close();
    const fresh = await context.newPage();
    await fresh.goto(path);
    return new Planter(fresh, planter);
  };
  let phone = new Planter(page, planter);

  await test.step('the batch is taken offline, and opens with no network', async () => {
    await phone.open();
    await phone.press('Llevar sin señal');
    await phone.sees('Lista sin señal');
    await connect(false);
    phone = await reopen(phone, '/admin');
    await phone.follow(`Abrir la plantación ${batch.number}`);
    await phone.follow('Plantar');
    await phone.field('Especie').fill('Pino michoacano');
    await phone.press('Continuar');
  });

  await test.step('a tag is scanned live, one photographed and one typed', async () => {
    await phone.scan(chela, 'Chela');
    await phone.photograph('green');
    await phone.sees('Ubicación ±4 m');
    await expect(phone.button('Guardar y seguir')).toBeInViewport({ ratio: 1 });
    await phone.press('Guardar y seguir');
    await phone.sees('1 por enviar');

    await context.setGeolocation(spot(1));
    const buffer = await toBuffer(tagLink(tomas), { width: 800 });
    await phone
      .field('Foto de la etiqueta')
      .setInputFiles({ name: 'tag.png', mimeType: 'image/png', buffer });
    await phone.sees('Ubicación ±5 m');
    await phone.photograph('olive');
    // The phone kills the page, and the member walks on before opening it again.
    await context.setGeolocation(spot(2));
    phone = await reopen(phone);
    await expect(phone.page.getByRole('img', { name: `Foto del árbol ${tomas}` })).toBeVisible();
    await phone.press('Guardar y seguir');

    await phone.press('Escribir o elegir');
    await phone.field('ID o nombre del árbol').fill(chela);
    await phone.press('Abrir');
    await phone.sees(/Chela .* ya se registró como plantado/);
    await phone.field('ID o nombre del árbol').fill(luna.toLowerCase().replaceAll('-', ' '));
    await phone.press('Abrir');
    await phone.photograph('teal');
    await phone.sees('Ubicación ±6 m');
    await phone.press('Guardar y seguir');
    await phone.sees('3 de 3 plantados');
    await phone.follow('3 por enviar');
  });

  await test.step('with a signal each arrives once, though two tabs are open', async () => {
    const other = new Planter(await context.newPage(), planter);
    await other.page.goto('/admin');
    await other.sees('3 registros por enviar.');
    const sent: string[] = [];
    context.on('response', (response) => {
      if (response.url().endsWith('/desk-files/field') && response.request().method() === 'POST')
        sent.push(response.statusText());
    });
    await connect(true);
    await phone.sees('Enviados (3)');
    await expect(other.page.getByText(/registros? por enviar|Enviando/)).toBeHidden();
    await other.page.close();
    expect(sent).toHaveLength(3);

    for (const [index, id] of [chela, tomas, luna].entries()) {
      const { data } = await service.from('trees').select().eq('id', id).single();
      const { latitude, accuracy } = spot(index);
      expect(data).toMatchObject({ species: 'Pino michoacano', accuracy, photo_path: expect.any(String) });
      expect(data.latitude).toBeCloseTo(latitude, 5);
    }
    await office.plantings.notify(batch.id);
  });

  await test.step('a visit finds one dead, and its replacement is planted on the spot', async () => {
    await connect(false);
    await phone.follow('Campo');
    await phone.follow(`Abrir la plantación ${batch.number}`);
    await phone.follow('Visitar');
    await phone.scan(luna, 'Luna');
    await phone.page.getByRole('radio', { name: 'Vivo' }).check();
    await phone.field('Altura en cm (opcional)').fill('42');
    await phone.press('Guardar sin foto');

    await phone.scan(chela, 'Chela');
    await phone.page.getByRole('radio', { name: 'Muerto' }).check();
    await phone.photograph('brown');
    await phone.press('Guardar y seguir');
    await phone.press('Plantar su reemplazo');
    await phone.field('Especie').fill('Encino');
    await phone.press('Continuar');
    await phone.photograph('lime');
    await phone.press('Guardar y seguir');
    await phone.sees('3 por enviar');
    await connect(true);
    await phone.sees('Todo enviado');
    expect((await office.care!.visits({ filter: { plantingId: batch.id } })).items).toMatchObject([
      { treeId: chela, condition: 'dead' },
      { treeId: luna, condition: 'alive', heightCm: 42 },
    ]);
  });

  await test.step('the office sends the e-mail, and the donor reads the whole story', async () => {
    await office.plantings.notify((await office.trees.find(chela)).plantingId!);
    const [mail] = await mailTo(gift.email!, { text: 'Encino' });
    expect(mail!.subject).toBe('Repusimos tu arbolito en Patamban');
    expect(mail!.text).toContain('sin vida');

    const donor = await reopen(phone, new RegExp(`/mis-arbolitos\\?id=${chela}`).exec(mail!.text!)![0]);
    await expect(donor.page.getByRole('heading', { name: 'Chela' })).toBeInViewport();
    const story = donor.page.getByRole('region', { name: 'Su historia' });
    await expect(story.getByRole('listitem')).toContainText([
      'Todo empezó con una donación',
      'Llegó a la tierra',
      'Lo encontramos sin vida',
      'Plantamos uno nuevo en su lugar',
    ]);
    await expect(story.getByRole('img', { name: /^Foto del/ })).toHaveCount(3);
  });
});
