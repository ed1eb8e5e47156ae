# "Conócenos", from top to bottom. The partners are in partners.yml, and the map's points come from projects/.
# A value's icon is a picture file or an emoji. Without "video", the vision shows its picture alone.

hero:
  title:
    es: En el mundo nadie planta como nosotros lo hacemos
    en: Nobody in the world plants the way we do
  text:
    es: >-
      Somos una organización sin fines de lucro que planta árboles con las comunidades que van a
      verlos crecer. Llegamos a escuchar, elegimos juntos cada especie y volvemos para cuidarla.
    en: >-
      We are a non-profit that plants trees with the communities who will watch them grow. We start by
      listening, choose every species together and come back to look after it.
  picture:
    file: about/hero.jpg
    alt:
      es: Un grupo camina por una loma al amanecer, con arbolitos y herramientas
      en: A group walks along a ridge at sunrise, carrying seedlings and tools

history:
  title:
    es: Nuestra historia
    en: Our story
  intro:
    es: "Hemos crecido como crece un árbol: primero la raíz, después las ramas."
    en: "We have grown the way a tree does: roots first, then branches."
  events:
    - year: 2014
      title:
        es: Echamos raíces
        en: We take root
      description:
        es: "Fundamos la organización en México con una idea sencilla: plantar bien y en compañía."
        en: "The organization is founded in Mexico on a simple idea: plant well, and plant together."
    - year: 2017
      title:
        es: Dona un árbol
        en: Give a tree
      description:
        es: >-
          Lanzamos la campaña de donación de árboles, para que cualquiera pueda plantar desde donde
          esté.
        en: We launch our tree-donation campaign, so that anyone can plant from wherever they are.
    - year: 2019
      title:
        es: Una rama al norte
        en: A northern branch
      description:
        es: Abrimos nuestra sede en Estados Unidos y llevamos el trabajo al bosque urbano.
        en: We open our branch in the United States and take our work to the urban forest.
    - year: 2021
      title:
        es: Hola, Colombia
        en: Hello, Colombia
      description:
        es: Nos extendemos a los Andes, entre cafetales, guaduales y bosque de niebla.
        en: We expand into the Andes, among coffee farms, bamboo groves and cloud forest.
    - year: 2025
      title:
        es: Hojas nuevas
        en: New leaves
      description:
        es: Estrenamos marca para contar mejor lo que hacemos. La raíz sigue siendo la misma.
        en: We unveil a new brand to tell our story better. The roots are still the same.

vision:
  title:
    es: Nuestra visión
    en: Our vision
  statement:
    es: Un mundo donde cada comunidad viva bien gracias a un bosque vivo.
    en: A world where every community thrives because its forest does.
  paragraphs:
    es:
      - >-
        Imaginamos cerros que vuelven a guardar agua, parcelas que dan sombra y alimento, y niñas y
        niños que conocen por su nombre a los árboles de su pueblo.
      - >-
        Un bosque tarda décadas en hacerse. Por eso trabajamos con quienes seguirán ahí para verlo.
    en:
      - >-
        We picture hills that hold water again, farms that give both shade and food, and children who
        know the trees around their town by name.
      - >-
        A forest takes decades to grow. That is why we work with the people who will still be there to
        see it.
  picture:
    file: about/vision.jpg
    alt:
      es: Dos personas caminan por un bosque maduro, entre rayos de sol
      en: Two people walk through a mature forest among shafts of sunlight
  video:
    sample: true
    youtube: https://www.youtube.com/watch?v=aqz-KE-bpKQ
    title:
      es: "Video de ejemplo: Big Buck Bunny, de la Fundación Blender"
      en: "Sample video: Big Buck Bunny, by the Blender Foundation"

values:
  title:
    es: Nuestros valores
    en: Our values
  intro:
    es: Cinco cosas que llevamos a cada plantación, además de la pala.
    en: Five things we bring to every planting, besides a shovel.
  items:
    - icon: about/joy.svg
      title:
        es: Alegría
        en: Joy
      description:
        es: Plantar es una fiesta. Lo que se hace con gusto se cuida por más tiempo.
        en: Planting is a celebration. What people enjoy doing, they look after for longer.
    - icon: about/together.svg
      title:
        es: En Colectivo
        en: Together
      description:
        es: >-
          Un árbol solo no hace bosque. Decidimos y trabajamos con la comunidad, hombro con hombro.
        en: One tree is not a forest. We decide and work with the community, shoulder to shoulder.
    - icon: about/integrity.svg
      title:
        es: Integridad
        en: Integrity
      description:
        es: Hacemos lo que decimos y contamos lo que pasa, también cuando algo no sale bien.
        en: We do what we say and tell it as it is, even when something goes wrong.
    - icon: about/optimism.svg
      title:
        es: Optimismo
        en: Optimism
      description:
        es: Donde otros ven un cerro pelón, nosotros vemos el bosque que viene.
        en: Where others see a bare hill, we see the forest to come.
    - icon: about/passion.svg
      title:
        es: Pasión
        en: Passion
      description:
        es: Nos mueve el amor por los árboles, con sol, con lluvia y cuesta arriba.
        en: A love of trees keeps us going, rain or shine, and all the way uphill.

partners:
  title:
    es: Nuestros aliados
    en: Our partners
  intro:
    es: Empresas, escuelas y fundaciones que se ensucian las manos con nosotros.
    en: The companies, schools and foundations that get their hands dirty with us.

team:
  title:
    es: La gente detrás de cada árbol
    en: The people behind every tree
  text:
    es: >-
      Venimos del campo, de la ciencia y del salón de clases. Nos une la costumbre de volver a casa
      con lodo en las botas.
    en: >-
      We come from farms, labs and classrooms. What we share is a habit of getting home with mud on
      our boots.
  button:
    es: Conoce al equipo
    en: Meet the team
  picture:
    file: about/team.jpg
    alt:
      es: El equipo posa con palas y arbolitos frente a la sierra
      en: The team poses with shovels and seedlings in front of the sierra

presence:
  title:
    es: Tres países, una misma raíz
    en: Three countries, one root
  intro:
    es: De los Grandes Lagos a los Andes, cada lugar pide su propio bosque.
    en: From the Great Lakes to the Andes, every place calls for a forest of its own.
  # Every country that has a project is listed. A description is optional.
  countries:
    - country: México
      description:
        es: >-
          Bosques de pino y encino, y tierras secas, en Jalisco, Michoacán, Oaxaca, Puebla y Querétaro.
        en: Pine-oak forests and drylands in Jalisco, Michoacán, Oaxaca, Puebla and Querétaro.
    - country: Colombia
      description:
        es: Bosque de niebla, guaduales y laderas cafeteras del Quindío.
        en: The cloud forest, bamboo groves and coffee slopes of Quindío.
    - country: Estados Unidos
      description:
        es: El bosque urbano de Cleveland, Ohio, a la orilla del lago Erie.
        en: The urban forest of Cleveland, Ohio, on the shore of Lake Erie.
  button:
    es: Ver todos los proyectos
    en: See all projects
