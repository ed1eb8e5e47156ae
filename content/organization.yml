# Who the organisation is. Delete a "sample: true" line once the details beside it are real.

identity:
  sample: true
  name: Arbolitos
  legalName: Arbolitos de Ejemplo, A.C.
  tagline:
    es: Plantamos y cuidamos árboles con comunidades de México, Colombia y Estados Unidos.
    en: We plant and look after trees with communities in Mexico, Colombia and the United States.
  copyrightYear: 2025
  # true only if the SAT lists the organisation as a "donataria autorizada".
  taxDeductible: false
  # With true, also give the number and date of the SAT's authorisation. The invoicing page quotes them.
  # taxAuthorization:
  #   number: 700-00-00-00-00-2025-00000
  #   date: 2025-01-31

contact:
  sample: true
  email: hola@example.org
  phone: +52 55 0000 0000
  whatsapp: +52 55 0000 0001
  address:
    es: Calle del Ejemplo 123, 00000 Ciudad de México, México
    en: Calle del Ejemplo 123, 00000 Mexico City, Mexico

bank:
  sample: true
  holder: Arbolitos de Ejemplo, A.C.
  bank:
    es: Banco de ejemplo (no depositar)
    en: Sample bank (do not transfer)
  account: 0000000000
  clabe: 000000000000000000

# In whole pesos. A text gets them by writing {{treePrice}} or {{photoPrice}}.
prices:
  tree: $35
  photo: $65
  # The monthly gifts that the form offers, as numbers of trees.
  monthlyTrees: [1, 10]

# A network with no address is left out of the site.
social:
  sample: true
  facebook: https://example.org/facebook
  instagram: https://example.org/instagram
  youtube: https://example.org/youtube
  linkedin: https://example.org/linkedin

# The footer's "Enlaces de interés". "href" is a web address or a file; a link without one is left out.
links:
  - sample: true
    label:
      es: Limolines
      en: Limolines
    href: https://example.org/limolines
  - sample: true
    label:
      es: Nuestros árboles
      en: Our trees
    href:
      es: documents/nuestros-arboles.pdf
      en: documents/our-trees.pdf
  - sample: true
    label:
      es: Beneficios de los árboles
      en: The benefits of trees
    href:
      es: documents/beneficios-de-los-arboles.pdf
      en: documents/benefits-of-trees.pdf
  - sample: true
    label:
      es: Nuestras pláticas
      en: Our talks
    href:
      es: documents/nuestras-platicas.pdf
      en: documents/our-talks.pdf
  - sample: true
    label:
      es: ¿Qué es The Tree School?
      en: What is The Tree School?
    href: https://example.org/the-tree-school

# The home page's "Nuestros Logros".
figures:
  - value: +12
    label:
      es: comunidades impactadas
      en: communities reached
  - value: +400k
    label:
      es: árboles plantados
      en: trees planted
  - value: +3
    label:
      es: proyectos agroforestales activos
      en: active agroforestry projects

# Stored with every form entry. Change it whenever the privacy notice changes.
privacyNoticeVersion: 2026-12-31.2
