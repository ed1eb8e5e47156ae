insert into public.blog_articles
  (slug, language, title, subtitle, excerpt, content, author, author_title, hashtags, is_published, published_at)
values
  (
    'por-que-plantamos-con-las-lluvias', 'es',
    'Por qué plantamos con las lluvias',
    'El calendario de un árbol lo marca el cielo',
    'En buena parte de México, un árbol plantado en junio tiene todo el verano para echar raíces. Uno plantado en marzo, casi nada.',
    'Nos preguntan seguido por qué no plantamos todo el año. La respuesta cabe en una palabra: **agua**.

## Unos meses para echar raíces

Un arbolito sale del vivero con las raíces del tamaño de su bolsa. En el monte nadie lo va a regar, así que necesita alcanzar la humedad del subsuelo antes de que llegue la temporada seca. Por eso esperamos a que las primeras lluvias empapen bien la tierra.

## El resto del año

- En otoño e invierno se recolecta semilla.
- En el vivero se cuida la planta de la siguiente temporada.
- En primavera se abren las cepas y las brechas cortafuego.

Si donas en enero, tu árbol no está olvidado: está esperando su mejor momento.',
    'Equipo de ejemplo', 'Artículo de ejemplo', '{Reforestación,Lluvias}', true, '2025-01-20 10:00-06'
  ),
  (
    'por-que-plantamos-con-las-lluvias', 'en',
    'Why we plant with the rains',
    'The sky sets a tree''s calendar',
    'In much of Mexico, a tree planted in June has all summer to put down roots. One planted in March has almost no time.',
    'People often ask why we do not plant all year round. The answer fits in one word: **water**.

## A few months to take root

A seedling leaves the nursery with roots the size of its bag. Nobody will water it on the hillside, so it has to reach the damp subsoil before the dry season comes. That is why we wait until the first rains have soaked the ground.

## The rest of the year

- Autumn and winter are for gathering seed.
- The nursery raises next season''s plants.
- Spring is for digging holes and clearing firebreaks.

If you give in January, your tree has not been forgotten: it is waiting for its best moment.',
    'The sample team', 'Sample article', '{Reforestation,RainySeason}', true, '2025-01-20 10:00-06'
  ),
  (
    'que-llevar-a-una-plantacion', 'es',
    'Qué llevar a una plantación',
    null,
    'Una lista corta para disfrutar el día en el monte.',
    'Botas, sombrero, agua y un impermeable. Este borrador no aparece en el sitio hasta que se publique.',
    'Equipo de ejemplo', 'Artículo de ejemplo', '{}', false, '2025-07-01 10:00-06'
  );

insert into public.reports (title, title_en, file_path, file_name, published_at)
select title, title_en, file, file, published_at::timestamptz
from (values
  ('Informe anual 2024 (ejemplo)', '2024 annual report (sample)',
    'informe-anual-2024.pdf', '2025-03-31 12:00-06'),
  ('Estados financieros 2024 (ejemplo)', '2024 financial statements (sample)',
    'estados-financieros-2024.pdf', '2025-04-30 12:00-06'),
  ('Informe de plantación 2025 (ejemplo)', '2025 planting report (sample)',
    'informe-de-plantacion-2025.pdf', '2025-10-15 12:00-06')
) as sample (title, title_en, file, published_at);
