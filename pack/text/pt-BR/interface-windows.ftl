### As janelas.

window-character = Personagem
window-skills = Habilidades
window-bag = Mochila
window-map = Mapa
window-settings = Configurações
window-sandbox = Modo de testes
window-close = Fechar
window-cancel = Cancelar

character-empty = vazio
character-unequip-hint = Clique para tirar
character-plain-hit = Golpe simples
    .about = O dano que você causa a uma criatura comum do seu nível. Cada habilidade multiplica esse valor.
character-proficiency = Proficiência
    .about = Sobe a cada { $uses } habilidades usadas em combate, até o seu nível. Cada grau dá { $attack } de ataque.
character-attributes = Atributos
character-points =
    { $points ->
        [one] { $points } ponto para gastar
       *[other] { $points } pontos para gastar
    }
character-spend = Pôr um ponto em { $attribute }
    .about = Gasta um ponto. Segure Shift para gastar todos.
character-reserve = Herói reserva
character-reserve-locked = A partir do nível { $level }, um segundo herói espera para entrar.

skills-basic = Ataque básico
skills-passive = Passiva
skills-entry = Ao entrar em campo
skills-locked = Libera no nível { $level }

bag-sort = Organizar
bag-loot-all = Pegar tudo
bag-auto-loot = Saque automático
bag-choose = Escolha um item
bag-empty = Sua mochila está vazia.
bag-equip = Equipar
    .hint = Clique duas vezes para equipar
bag-drink = Beber
    .hint = Clique duas vezes para beber
bag-discard = Descartar
bag-discard-question = Perder { $item } para sempre?

shop-buy = Comprar
shop-buy-count =
    { $count ->
        [1] Comprar
       *[other] Comprar { $count }
    }
shop-sell = Vender
shop-sell-all = Vender tudo
shop-owned = Você tem { $count }

sandbox-about = Experimente qualquer parte do jogo. Nada aqui fica salvo.
sandbox-level = Nível
    .action = Definir
sandbox-class = Classe
    .action = Mudar
sandbox-gear = Equipamento
    .about = Conjunto completo, do seu nível
    .action = Equipar
sandbox-give = Item
    .action = Receber
sandbox-count = Quantidade
sandbox-goto = Destino
    .action = Ir
sandbox-spawn = Criatura
    .action = Invocar
