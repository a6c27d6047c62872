# Os avisos do quadro noturno de Lumen.

quest-moths-in-the-flour = Mariposa na Farinha
quest-moths-in-the-flour-offer = “Mariposas no Moinho Velho. O pão deu para brilhar. Traga uma lanterna e leve-as embora. O moleiro.”
quest-moths-in-the-flour-1 = Atraia as mariposas com a lanterna
quest-moths-in-the-flour-thanks = Há um envelope preso atrás do aviso. As moedas estão enfarinhadas.

quest-the-outer-lamps = Os Lampiões de Fora
quest-the-outer-lamps-offer = “Procura-se quem confira três lampiões afastados. Só olhar. NÃO mexer nos pavios. Eu vou saber. Pavio.”
quest-the-outer-lamps-1 = Confira o lampião do píer, à noite
quest-the-outer-lamps-2 = Confira o lampião da mata, à noite
quest-the-outer-lamps-3 = Confira o lampião do sítio, à noite
quest-the-outer-lamps-thanks = O pagamento, contado duas vezes, e um bilhete: “A Odetinha disse que você mexeu no pavio dela.”

quest-the-rival-choir = O Coral Rival
quest-the-rival-choir-offer = “Os sapos do Lago de Lumen desafinam, e mais alto que eu. Elimine os tenores. Viola.”
quest-the-rival-choir-1 = Cale os sapos mais barulhentos
quest-the-rival-choir-thanks = Uma bolsinha de trocados, direto do chapéu.

quest-one-scarecrow-too-many = Espantalho Sobrando
quest-one-scarecrow-too-many-offer = “Fiz oito espantalhos. Tem nove. O nono acenou. Zefa.”
quest-one-scarecrow-too-many-1 = Apague a lanterna e derrube o que se mexer
quest-one-scarecrow-too-many-thanks = Moedas num retalho de saco, e um bilhete: “Agora são sete. Deixa para lá.”

quest-back-to-bed = Já Para a Cova
quest-back-to-bed-offer = “Os finados levantaram de novo. Favor avisar que morreram e fechar a cripta. Com firmeza, mas com amor. Irmã Clara.”
quest-back-to-bed-1 = Ponha os ossos para descansar
quest-back-to-bed-2 = Feche a porta da cripta
quest-back-to-bed-thanks = O pagamento, embrulhado numa bênção.

quest-something-for-the-watch = Um Gole Para a Ronda
quest-something-for-the-watch-offer = “A noite vai ser longa. Prepare qualquer coisa que não seja o café do Brás e me deixe cheirar. Coruja.”
quest-something-for-the-watch-1 = Prepare um elixir qualquer
quest-something-for-the-watch-2 = Passe o frasco debaixo do nariz da Coruja
quest-something-for-the-watch-2-said = Uh! Abriu meus dois olhos, e mais um que eu nem conhecia. Fique com o frasco; o cheiro dura até o amanhecer.
quest-something-for-the-watch-thanks = A caixinha da ronda, com uma pegada de coruja no lugar da assinatura.
