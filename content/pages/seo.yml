# How each page looks in search results and when it is shared. The site adds its own name to each title.
# Projects and articles use their own title and picture; "project" and "article" are only fallbacks.

home:
  title:
    es: Plantemos árboles y cuidemos al planeta
    en: Let’s plant trees and care for the planet
  description:
    es: >-
      Plantamos árboles nativos y restauramos ecosistemas con comunidades de México, Colombia y
      Estados Unidos. Dona un arbolito o ven a plantar.
    en: >-
      We plant native trees and restore ecosystems with communities in Mexico, Colombia and the United
      States. Give a tree or come and plant one.
  picture:
    file: home/hero.jpg

about:
  title:
    es: Conócenos
    en: About us
  description:
    es: >-
      Nuestra historia desde 2014, la visión y los valores que nos mueven, y los aliados que plantan
      con nosotros en tres países.
    en: >-
      Our story since 2014, the vision and values that drive us, and the partners who plant with us in
      three countries.
  picture:
    file: about/hero.jpg

team:
  title:
    es: Nuestro equipo
    en: Our team
  description:
    es: Conoce al equipo operativo, a los consultores y al consejo que hacen posible cada plantación.
    en: Meet the operating team, the consultants and the board behind every planting.
  picture:
    file: team/hero.jpg

workAreas:
  title:
    es: Áreas de trabajo
    en: Areas of work
  description:
    es: >-
      Así trabajamos, paso a paso, en conservación y restauración, proyectos agroforestales y
      proyectos de carbono.
    en: How we work, step by step, in conservation and restoration, agroforestry and carbon projects.
  picture:
    file: work-areas/conservation.jpg

sustainability:
  title:
    es: Sostenibilidad
    en: Sustainability
  description:
    es: >-
      Los cinco Objetivos de Desarrollo Sostenible que orientan nuestro trabajo con los bosques y sus
      comunidades.
    en: The five Sustainable Development Goals that guide our work with forests and their communities.
  picture:
    file: sustainability/hero.jpg

blog:
  title:
    es: Blog
    en: Our Blog
  description:
    es: Artículos sobre árboles, restauración de ecosistemas y maneras de vivir más cerca de la naturaleza.
    en: Articles on trees, ecosystem restoration and ways of living closer to nature.
  picture:
    file: ../articles/locos-por-los-arboles/cover.jpg

article:
  title:
    es: Artículo del blog
    en: Blog article
  description:
    es: Una lectura de nuestro blog sobre árboles, bosques y las personas que los cuidan.
    en: A read from our blog about trees, forests and the people who look after them.
  picture:
    file: ../projects/general.jpg

transparency:
  title:
    es: Transparencia
    en: Transparency
  description:
    es: Consulta y descarga en PDF los informes de nuestras actividades y del uso de los donativos.
    en: Read and download our reports on what we do and how donations are used.
  picture:
    file: transparency/hero.jpg

events:
  title:
    es: Eventos de plantación
    en: Planting events
  description:
    es: >-
      Organiza una jornada de plantación con tu empresa o súmate gratis a un evento público entre
      junio y agosto.
    en: Hold a planting day with your company, or join a free public event between June and August.
  picture:
    file: events/hero.jpg

lemonCamp:
  title:
    es: Lemon Camp
    en: Lemon Camp
  description:
    es: >-
      De tres a cinco días de campamento, plantación y aprendizaje con tu equipo en Querétaro, Jalisco
      o Puebla.
    en: Three to five days of camping, planting and learning with your team in Querétaro, Jalisco or Puebla.
  picture:
    file: lemon-camp/hero.jpg

lemonChallenge:
  title:
    es: Lemon Challenge
    en: Lemon Challenge
  description:
    es: >-
      Plantar es un deporte. Conoce la primera competencia de plantación en México: equipos de diez y
      partidos de veinte minutos.
    en: >-
      Planting is a sport. Discover Mexico’s first tree-planting competition, with teams of ten and
      twenty-minute matches.
  picture:
    file: lemon-challenge/hero.jpg

challengeLanding:
  title:
    es: Lemon Challenge 2025
    en: Lemon Challenge 2025
  description:
    es: >-
      La competencia de plantación por equipos en Santa Rita Tlahuapan, Puebla: qué es, dónde y
      cuándo, y cómo participar.
    en: >-
      The team tree-planting competition in Santa Rita Tlahuapan, Puebla: what it is, where and when,
      and how to enter.
  picture:
    file: lemon-challenge/landing.jpg

register:
  title:
    es: Registro al Lemon Challenge
    en: Register for the Lemon Challenge
  description:
    es: Déjanos tus datos y el nombre de tu equipo para participar en el Lemon Challenge.
    en: Send us your details and your team’s name to take part in the Lemon Challenge.
  picture:
    file: register/hero.jpg

projects:
  title:
    es: Proyectos
    en: Projects
  description:
    es: >-
      Recorre nuestros proyectos de restauración en México, Colombia y Estados Unidos: sus paisajes,
      especies y comunidades.
    en: >-
      Explore our restoration projects in Mexico, Colombia and the United States: their landscapes,
      species and communities.
  picture:
    file: projects/hero.jpg

project:
  title:
    es: Proyecto de restauración
    en: Restoration project
  description:
    es: Conoce el lugar, las especies y la comunidad de uno de nuestros proyectos de restauración.
    en: Get to know the place, the species and the community of one of our restoration projects.
  picture:
    file: ../projects/general.jpg

contact:
  title:
    es: Contacto
    en: Contact
  description:
    es: >-
      Escríbenos para plantar con tu empresa, proponer un proyecto o resolver una duda. Estamos aquí
      para escucharte.
    en: Write to us to plant with your company, suggest a project or ask a question. We’re here to listen.
  picture:
    file: contact/hero.jpg

donate:
  title:
    es: Donar
    en: Donate
  description:
    es: Planta un arbolito, ponle nombre y recibe su foto, o apoya cada mes la restauración de los bosques.
    en: Plant a tree, name one and get its photo, or support forest restoration every month.
  picture:
    file: donate/hero.jpg

thanks:
  title:
    es: Gracias
    en: Thank you
  description:
    es: Muchas gracias por amar nuestro planeta. Aquí puedes ver el estado de tu donación.
    en: Thank you for loving our planet. See the status of your donation here.
  picture:
    file: thank-you/hero.jpg

# Its links are those of trees, so their preview shows the picture of tree-link.yml.
myTrees:
  title:
    es: Mis Arbolitos
    en: My Trees
  description:
    es: Busca tu arbolito por su ID y conoce a las personas y empresas que más árboles han donado.
    en: Look up your tree by its ID, and see the people and companies that have given the most trees.
  picture:
    file: my-trees/hero.jpg

gift:
  title:
    es: Regala árboles
    en: A gift of trees
  description:
    es: "Un regalo que echa raíces: árboles plantados en nombre de alguien especial."
    en: "A gift that takes root: trees planted in the name of someone special."
  picture:
    file: donate/photo.jpg

myGifts:
  title:
    es: Mis donaciones
    en: My donations
  description:
    es: Consulta tus donaciones y tus árboles, y administra tu aportación mensual.
    en: See your donations and your trees, and manage your monthly gift.
  picture:
    file: donate/recurring.jpg

invoicing:
  title:
    es: Facturación
    en: Tax receipts
  description:
    es: Solicita el comprobante fiscal (CFDI) de tu donación con tus datos fiscales.
    en: Request a Mexican tax receipt (CFDI) for your donation.
  picture:
    file: transparency/hero.jpg

links:
  title:
    es: Enlaces
    en: Links
  description:
    es: Nuestras páginas, documentos y redes sociales, reunidos en un solo lugar.
    en: Our pages, documents and social networks, all in one place.
  picture:
    file: home/hero.jpg

privacy:
  title:
    es: Aviso de privacidad
    en: Privacy notice
  description:
    es: Qué datos personales recabamos, para qué los usamos y cómo ejercer tus derechos sobre ellos.
    en: What personal data we collect, what we use it for and how to exercise your rights over it.
  picture:
    file: ../projects/general.jpg

cookies:
  title:
    es: Política de cookies
    en: Cookie policy
  description:
    es: Qué guarda este sitio en tu navegador y cuándo se conecta con servicios de terceros.
    en: What this site stores in your browser, and when it connects to third-party services.
  picture:
    file: ../projects/general.jpg

admin:
  title:
    es: Escritorio del equipo
    en: Staff desk
  description:
    es: Acceso para el equipo de la organización, que aquí registra plantaciones, atiende donativos y publica.
    en: For the organization's staff, who record plantings, look after donations and publish here.
  picture:
    file: ../projects/general.jpg

notFound:
  title:
    es: Página no encontrada
    en: Page not found
  description:
    es: No encontramos esta página. Vuelve al inicio o recorre nuestros proyectos.
    en: We could not find this page. Go back home or explore our projects.
  picture:
    file: not-found/hero.jpg
