title: Campo
