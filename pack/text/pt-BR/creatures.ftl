creature-training-dummy = Boneco de Treino
    .about = Já passou por coisa pior.
skill-headlong-charge = Carga Desabalada
