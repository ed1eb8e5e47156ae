# How the organisation looks, on the site, the desk, e-mails, tags and certificates.
# docs/brand.md explains each line.

colors:
  # Headings, the footer and dark bands. It must be dark.
  forest: '#12372A'
  # Links and icons. It must be dark enough to read on paper.
  leaf: '#2A6540'
  # The main button, and accents on dark bands. It must be light.
  lemon: '#F6D743'
  # The background of pages. It must be light.
  paper: '#FBF6EA'
  # The other colours follow these four, unless they are written here too.

# Each is Fraunces (headings only), Nunito Sans, or the name of a font file in this folder.
fonts:
  display: 'Fraunces'
  text: 'Nunito Sans'

# In pixels, from 0 (square) to 32.
cornerRadius: 14
