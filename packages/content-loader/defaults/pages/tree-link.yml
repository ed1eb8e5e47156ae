# The picture that a chat shows for the link of any tree. It is cropped to 1200 × 630.

picture:
  file: my-trees/tree-link.jpg
