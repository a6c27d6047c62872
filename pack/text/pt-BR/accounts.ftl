account-name-length = O nome precisa ter de { $min } a { $max } caracteres.
account-name-characters = Use letras e números, com um só espaço, hífen ou apóstrofo entre eles.
account-name-alphabets = Escreva o nome todo em um só alfabeto.
account-name-taken = Esse nome, ou um muito parecido, já está em uso.
account-unknown-class = Este servidor não tem essa classe.

account-password-length = A senha precisa ter de { $min } a { $max } caracteres.
account-wrong-name-or-password = O nome e a senha não conferem.
account-wrong-password = Essa não é a sua senha atual.
account-signed-out = Você saiu da conta. Entre e tente de novo.

account-too-often = Tentativas demais. Espere { $seconds } s e tente de novo.
account-busy = Muita gente está entrando agora. Tente de novo em instantes.
account-unavailable = O servidor não consegue acessar os jogos salvos. Tente de novo em instantes.
account-unreadable = O servidor não entendeu o pedido. Recarregue a página.
account-foreign-origin = O pedido veio de outro site. Abra o jogo no endereço dele.

order-payments-off = Este servidor não aceita pagamentos.
order-amount = Um pedido compra de { $min } a { $max } Lux.
order-checkout-unavailable = Não foi possível abrir a página de pagamento, e nada foi cobrado. Tente de novo em instantes.
account-no-such-player = Nenhum jogador tem esse nome.
account-yourself = Esse é o seu próprio nome.
account-too-many-blocks = Você pode bloquear até { $max } jogadores. Desbloqueie alguém primeiro.
account-reason-length = Conte o que houve, com { $min } a { $max } caracteres.
