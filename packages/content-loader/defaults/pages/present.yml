# The page on which a gift code is bought for someone. Prices are not written here.

hero:
  title:
    es: Un regalo que crece
    en: A present that grows
  subtitle:
    es: Regala árboles. Los enviamos por correo, con tus palabras, el día que elijas.
    en: Give someone trees. We send them, with your words, on the day that you choose.
  picture:
    file: present/hero.jpg
    alt:
      es: Un arbolito en una maceta con moño, junto a un sobre
      en: A seedling in a pot tied with a bow, beside an envelope

journey:
  title:
    es: Así llega tu regalo
    en: How your present arrives
  steps:
    - title: { es: Tú lo preparas, en: You prepare it }
      text:
        es: Eliges cuántos árboles y escribes unas palabras. Hasta que salga, puedes cambiar la dirección o el día.
        en: You choose how many trees and write a few words. Until it goes, you can change its address or its day.
    - title: { es: Le llega un código, en: They get a code }
      text:
        es: Se lo enviamos por correo. Tú también lo recibes, por si prefieres entregarlo en persona. No vence.
        en: We e-mail it to them. You get it too, in case you would rather hand it over yourself. It does not expire.
    - title: { es: Lo convierte en árboles, en: They turn it into trees }
      text:
        es: Al usarlo elige dónde plantarlos, y recibe su certificado y un ID para seguir cada árbol.
        en: When they use it, they choose where to plant, and get a certificate and an ID with which to follow each tree.
