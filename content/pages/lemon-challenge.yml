# The Lemon Challenge: what its pages share (edition, rules), then the page under "Experiencias",
# the standalone landing page and the registration page.
# This file is the first edition. To announce another, leave it as it is and add a folder named after the
# year in content/editions, as docs/content.md shows under "Add an edition of the Lemon Challenge".
# "icon" is one of: calendar, clock, place, people, family, ticket, sprout, trees, tent, trophy,
# megaphone, heart, report.

edition:
  name: Lemon Challenge
  tagline:
    es: Plantar es un deporte
    en: Planting is a sport
  claim:
    es: Primera competencia de plantación en México
    en: Mexico’s first tree-planting competition
  # It stands on dark green.
  logo:
    file: lemon-challenge/logo.svg
  # Once this day is over in Mexico City, the pages add that sign-ups are for the next edition.
  date: 2025-08-30
  place: Santa Rita Tlahuapan, Puebla
  travel:
    - value: 50 min
      label:
        es: desde Puebla
        en: from Puebla
    - value: 1 h 20 min
      label:
        es: desde la Ciudad de México
        en: from Mexico City
  teams:
    es: 10 personas por equipo
    en: 10 people per team
  categories:
    es: Varonil y femenil, para mayores de 18 años
    en: Men’s and women’s, for people over 18

rules:
  title:
    es: Así se juega
    en: How it’s played
  intro:
    es: >-
      Gana el equipo que planta más árboles correctamente. La velocidad cuenta, pero un árbol mal plantado
      no suma.
    en: >-
      The team that plants the most trees correctly wins. Speed matters, but a badly planted tree doesn’t
      score.
  figures:
    - value: '10'
      label:
        es: personas por equipo
        en: people per team
    - value: '20'
      label:
        es: minutos por partido
        en: minutes per match
    - value: '2'
      label:
        es: 'categorías: varonil y femenil'
        en: 'categories: men’s and women’s'
    - value: 18+
      label:
        es: solo mayores de edad
        en: adults only
  rounds:
    - title:
        es: Fase de grupos
        en: Group stage
      text:
        es: Todos los equipos salen al campo a buscar su pase.
        en: Every team takes the field to play for a place in the next round.
    - title:
        es: Semifinal
        en: Semifinal
      text:
        es: Los mejores de los grupos se miden pala contra pala.
        en: The best of the groups go shovel to shovel.
    - title:
        es: Final
        en: The final
      text:
        es: Un último partido decide quién levanta la copa.
        en: One last match decides who lifts the cup.

page:
  picture:
    file: lemon-challenge/hero.jpg
    alt:
      es: Equipos con casacas de colores corren a plantar en carriles marcados con banderines
      en: Teams in colored bibs racing to plant in lanes marked with flags
  intro:
    title:
      es: El torneo donde también gana el bosque
      en: The tournament where the forest wins too
    paragraphs:
      es:
        - >-
          Suena el silbato y diez personas salen corriendo con palas y arbolitos. Unas abren cepas, otras
          acarrean, otras plantan. Tienen veinte minutos y una sola regla de oro: hacerlo bien.
        - >-
          El Lemon Challenge convierte una jornada de reforestación en un torneo por equipos. Hay
          estrategia, porras y una final. Y cuando todos se van a casa, la cancha se queda creciendo.
      en:
        - >-
          The whistle blows and ten people take off with shovels and seedlings. Some dig, some carry, some
          plant. They have twenty minutes and one golden rule: do it right.
        - >-
          The Lemon Challenge turns a day of reforestation into a team tournament, with tactics, cheering
          and a final. And when everyone has gone home, the playing field keeps growing.
  detailsTitle:
    es: Detalles clave
    en: Key details
  benefits:
    title:
      es: Cinco razones para entrar a la cancha
      en: Five reasons to take the field
    picture:
      file: lemon-challenge/team.jpg
      alt:
        es: El equipo ganador salta y levanta la copa frente al volcán
        en: The winning team jumping and lifting the cup in front of the volcano
    items:
      - icon: trees
        title:
          es: Impacto ambiental
          en: Environmental impact
        text:
          es: Cada punto en el marcador es un árbol bien plantado al pie del Iztaccíhuatl.
          en: Every point on the scoreboard is a well-planted tree at the foot of Iztaccíhuatl.
      - icon: people
        title:
          es: Espíritu de equipo
          en: Team spirit
        text:
          es: 'Nadie gana por su cuenta: hay que repartir tareas, hablarse y confiar.'
          en: 'Nobody wins alone: you have to split the jobs, talk and trust each other.'
      - icon: trophy
        title:
          es: Un reto único
          en: A unique challenge
        text:
          es: Fuerza, técnica y estrategia en un deporte en el que todos empiezan de cero.
          en: Strength, skill and strategy, in a sport where everyone starts from scratch.
      - icon: megaphone
        title:
          es: Visibilidad
          en: Visibility
        text:
          es: Tu equipo y tu marca compiten por una causa que da gusto contar.
          en: Your team and your brand compete for a cause that’s a pleasure to talk about.
      - icon: heart
        title:
          es: Bienestar
          en: Wellbeing
        text:
          es: Un día de ejercicio y aire de montaña, lejos de las pantallas.
          en: A day of exercise and mountain air, far from any screen.
  enquiry:
    title:
      es: Reúne a tus diez y súmate al reto
      en: Gather your ten and join the challenge
    text:
      es: Registra a tu equipo o escríbenos si te queda alguna duda.
      en: Register your team, or write to us if you have any questions.
    whatsappMessage:
      es: Hola, quiero participar con mi equipo en el Lemon Challenge.
      en: Hi, I’d like to enter my team in the Lemon Challenge.
    mailSubject:
      es: Quiero participar en el Lemon Challenge
      en: Taking part in the Lemon Challenge
  closing:
    es: Nos vemos en el Lemon Challenge 2025
    en: See you at the Lemon Challenge 2025

landing:
  title: Lemon Challenge 2025
  picture:
    file: lemon-challenge/landing.jpg
    alt:
      es: Los equipos esperan en la línea de salida, bajo banderines y frente al volcán
      en: Teams waiting at the start line, under bunting and facing the volcano
  # The PDFs repeat the date, the place and the rules: replace them when those change.
  brochure:
    sample: true
    es: lemon-challenge/folleto-lemon-challenge.pdf
    en: lemon-challenge/lemon-challenge-brochure.pdf
  about:
    title:
      es: Qué es el Lemon Challenge
      en: What is the Lemon Challenge?
    paragraphs:
      es:
        - >-
          Es un torneo en el que se anota plantando. Equipos de empresas y de amigos se enfrentan contra
          reloj en una ladera que necesita volver a ser bosque.
        - >-
          No necesitas haber tomado una pala antes. Necesitas nueve cómplices, un plan y ganas de ensuciarte
          las botas.
      en:
        - >-
          It’s a tournament where you score by planting. Teams of coworkers and friends race the clock on a
          hillside that needs to become a forest again.
        - >-
          You don’t need to have picked up a shovel before. You need nine teammates, a plan and a
          willingness to get your boots dirty.
  benefits:
    title:
      es: Beneficios de participar
      en: Why take part
    items:
      - icon: trees
        title:
          es: Impacto real
          en: Real impact
        text:
          es: Los árboles de cada partido se quedan en la montaña y ayudan a restaurarla.
          en: The trees from every match stay on the mountain and help to restore it.
      - icon: people
        title:
          es: Integración de equipo
          en: Team bonding
        text:
          es: Veinte minutos con una meta común enseñan mucho sobre trabajar juntos.
          en: Twenty minutes with a common goal teach you a lot about working together.
      - icon: megaphone
        title:
          es: Visibilidad de marca
          en: Brand visibility
        text:
          es: Tu empresa sale al campo con su nombre y sus colores.
          en: Your company takes the field under its own name and colors.
      - icon: report
        title:
          es: Reporte ESG personalizado
          en: Personalized ESG report
        text:
          es: Recibes un reporte de tu participación para tus informes de sostenibilidad.
          en: You get an account of your participation for your sustainability reporting.
  venue:
    title:
      es: ¿Dónde y cuándo es?
      en: Where and when?
    text:
      es: Jugamos entre bosques de pino y oyamel, con el Iztaccíhuatl en primera fila.
      en: We play among pine and fir forests, with Iztaccíhuatl in the front row.
    picture:
      file: lemon-challenge/place.jpg
      alt:
        es: El campo de juego marcado con banderines, entre oyameles y frente al volcán
        en: The playing field marked with flags, among firs and facing the volcano
  # These three are invented. Their logos stand on a light ground.
  organizers:
    sample: true
    title:
      es: Organizadores
      en: Organizers
    items:
      - name: Liga Raizal
        logo:
          file: lemon-challenge/liga-raizal.svg
      - name: Club Cumbrela
        logo:
          file: lemon-challenge/club-cumbrela.svg
      - name: Vivero Ocotillal
        logo:
          file: lemon-challenge/vivero-ocotillal.svg
  call:
    title:
      es: ¿Tu equipo acepta el reto?
      en: Is your team up for it?
    text:
      es: Déjanos tus datos y te contactamos para completar la inscripción.
      en: Leave us your details and we’ll be in touch to complete your entry.
  whatsappMessage:
    es: Hola, tengo una pregunta sobre el Lemon Challenge.
    en: Hi, I have a question about the Lemon Challenge.

register:
  title:
    es: ¡Queremos ver a tu equipo en este reto!
    en: We want to see your team take on this challenge!
  subtitle:
    es: >-
      Basta con que una persona deje sus datos. Nos pondremos en contacto para completar la inscripción.
    en: Only one of you needs to sign up. We’ll get in touch to complete your team’s entry.
  picture:
    file: register/hero.jpg
    alt:
      es: Un equipo junta las manos en círculo antes del partido
      en: A team in a huddle, hands together, before the match
