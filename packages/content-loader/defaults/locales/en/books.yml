title: Month's statement
