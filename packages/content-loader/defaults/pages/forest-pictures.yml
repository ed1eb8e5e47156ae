# The pictures that a forest can choose. The database keeps the name, so leave it alone once a forest
# uses it. The first picture stands in for any that is removed.

pictures:
  - name: grove
    label:
      es: Cualquier ocasión
      en: Any occasion
    picture:
      file: forests/grove.jpg
  - name: birthday
    label:
      es: Cumpleaños
      en: Birthday
    picture:
      file: forests/birthday.jpg
  - name: wedding
    label:
      es: Boda
      en: Wedding
    picture:
      file: forests/wedding.jpg
  - name: memorial
    label:
      es: En memoria
      en: In memory
    picture:
      file: forests/memorial.jpg
  - name: blossom
    label:
      es: Con cariño
      en: With love
    picture:
      file: forests/blossom.jpg
