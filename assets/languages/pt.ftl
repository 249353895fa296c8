# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Tone: friendly, plain and brief; você; Brazilian, without slang; moves are named in “”; singulars use [1], as [one] covers 0.
# tile: peça
# cell: casa
# board: tabuleiro
# move: jogada
# game: partida (jogo where space is short)
# merge, join: juntar, junção
# row, column: linha, coluna
# score: pontuação (pontos on a panel)
# best (score or time): recorde
# undo: desfazer
# hint: dica
# coach: treinador
# review: revisão, revisar
# replay: replay, rever
# run: corrida
# race: correr contra o relógio
# daily puzzle, challenge code: desafio diário, código de desafio
# streak: sequência
# theme: tema
# lesson, practice: lição, treino
# corner: canto
# chain: cadeia
# Best, Good, Inaccuracy, Mistake, Blunder: Melhor, Boa, Imprecisa, Erro, Erro grave
# fault (any of the last three grades): falha

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [1] { $count } ponto
   *[other] { $count } pontos
}
moves = { $count ->
    [1] { $count } jogada
   *[other] { $count } jogadas
}
games = { $count ->
    [1] { $count } partida
   *[other] { $count } partidas
}
top-tile = maior peça { $tile }
gain = +{ $points }

## Commands

move-left = Esquerda
move-right = Direita
move-up = Cima
move-down = Baixo
move-up-left = Noroeste
move-up-right = Nordeste
move-down-left = Sudoeste
move-down-right = Sudeste
move-front = Para a frente
move-back = Para trás
new-game = Novo jogo
undo = Desfazer
redo = Refazer
hint = Dica
calendar = Calendário
own-game = Voltar ao meu jogo
share = Compartilhar
mute = Ligar/desligar som
autoplay = Jogo automático
review = Revisão
replay = Replay
next-theme = Próximo tema
themes = Temas
library = Suas partidas
settings = Configurações
menu = Menu
about = Sobre
copy-code = Copiar código de desafio
paste-code = Colar partida ou código
save-picture = Salvar imagem
export-game = Exportar partida
full-screen = Tela cheia
quit = Sair
confirm = Confirmar
back = Voltar
close = Fechar
next-control = Próximo controle
faster = Mais rápido
slower = Mais lento
pause = Reproduzir/pausar
delete = Excluir
next-order = Próxima ordem
next-filter = Próximo filtro
customise = Personalizar
open-folder = Abrir pasta de temas
key-space = Espaço
key-number-pad = Num { $digit }
version = Versão { $version }
about-app = Deslize as peças, junte as iguais e chegue a 2048. Cada jogada fica salva, e nada vai para a internet.
about-credits = Software livre sob a licença MIT. O jogo 2048 é de Gabriele Cirulli. As fontes são Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn e DSEG.

## The play screen

score = Pontos
best = Recorde
tutorial-slide = Pressione uma seta ou arraste pelo tabuleiro. Todas as peças deslizam.
tutorial-join = Peças iguais se juntam. Junte estas duas:
tutorial-joined = Você fez um { $tile }! Cada jogada traz uma peça. Continue até chegar a { $target }.
tutorial-goal = Cada jogada traz uma peça. Junte as iguais até chegar a { $target }.
welcome-help = As regras estão no menu e na tecla { $key }.
no-up-or-down = Aqui não se sobe nem desce na vertical. Use { $keys }.
layer-front = Camada da frente
layer-back = Camada de trás
keep-going = Continuar
win-waits = Você venceu! Pressione { $key } para continuar.
try-again = Jogar de novo
record-best = Sua melhor pontuação!
new-best = Recorde!
new-game-begun = Novo jogo
earlier-game = De volta à última partida

## The coach

grade-best = Melhor
grade-good = Boa
grade-inaccuracy = Imprecisa
grade-mistake = Erro
grade-blunder = Erro grave
as-good = Igual
no-move = Bloqueada
risk = risco { $percent }
risk-tip = { $percent } de chance de perder em até { $count } jogadas
no-move-tip = Nenhuma peça pode ir nessa direção
best-tip = A escolha do treinador
as-good-tip = O treinador mal a distingue da melhor jogada
stop-autoplay = Parar automático
stop-autoplay-tip = Retome o controle com qualquer tecla de movimento
autoplay-warning = Assim que o jogo automático mover por você, o resto da partida não conta para seus recordes, mesmo que você desfaça as jogadas.
autoplay-limit = O jogo automático para em { $count } jogadas, para a partida não demorar a abrir.
pace = { $count }/s
pace-max = Máx.
accuracy = Precisão
only-move = Jogada única
verdict-forced = Você jogou “{ $played }”. Não havia outra jogada.
verdict-best = Você jogou “{ $played }”. O treinador não vê nada melhor.
verdict-good = Você jogou “{ $played }”. “{ $best }” era um pouco melhor.
review-offer = Veja a partida ou peça ao treinador que a avalie.
no-faults = Nenhum erro
no-faults-remark = O treinador teria jogado quase como você.
review-is-advice = A partida não acabou: avaliar contaria como ajuda.
grade-moves = Avaliar jogadas
axis-safety = Segurança do tabuleiro
axis-safe = Seguro
axis-lost = Perdido

## Review

nothing-to-replay = Nada para revisar ainda
nothing-to-replay-advice = Faça algumas jogadas ou escolha uma partida anterior.
move-of = Jogada { $place } de { $count }
move-number = Jogada { $number }
end-of-game = Fim da partida
latest-position = Posição atual
step-back = Recuar
step-on = Avançar
play-from-here = Jogar daqui

## Boards, rules and the daily puzzle

mode = { $shape } { $rules }
shape-hex = Hexágono
shape-cube = Cubo
board-hex = Hexágono
board-cube = Cubo
rules-classic = Clássico
rules-quarter = Mais quatros
rules-even = Meio a meio
rules-cascade = Em cadeia
rules-tally = Sprint
about-classic = Uma junção por peça em cada jogada. O original.
about-cascade = As junções se encadeiam, a 4 pontos cada.
about-tally = Vale a soma do tabuleiro. A meta encerra o jogo.
streak = { $count ->
    [1] Sequência: { $count } dia
   *[other] { $count } dias seguidos
}
no-streak = Sem sequência
next-puzzle = Próximo desafio em { $time }
today = Hoje
not-played = Não jogado
previous-month = Mês anterior
next-month = Próximo mês
result-copied = Resultado copiado. Cole e envie a alguém.
play = Jogar
resume-game = Retomar · { $points }
rows = Linhas
columns = Colunas

## Your games

by-date = Por data
by-score = Por pontos
by-top-tile = Por maior peça
by-moves = Por jogadas
by-time = Por tempo
games-tab = Partidas
filter-all = Todas
filter-unfinished = Em aberto
filter-finished = Concluídas
filter-won = Vitórias
filter-unaided = Sem ajuda
filter-deleted = Excluídas
all-modes = Modo: todos
next-mode = Próximo modo
previous-mode = Modo anterior
resume = Retomar
open = Abrir
restore = Restaurar
deleted = Partida excluída
unreadable = { $count ->
    [1] { $count } ilegível
   *[other] { $count } ilegíveis
}
no-games-advice = Cada partida fica aqui desde a primeira jogada, para retomar ou rever.
state-current = em jogo
fact-date = Início
fact-moves = Jogadas
fact-time = Tempo de jogo
aid-undo = com desfazer
aid-advice = com dicas
aid-autoplay = automático
aid-imported = importada
aid-setup = posição montada

## Statistics

counting = Contando…
no-statistics = Ainda sem partidas neste modo
no-statistics-advice = Jogue { $mode } e veja aqui suas pontuações e vitórias.
best-score = Recorde
win-rate = Vitórias
score-over-time = Suas pontuações
axis-points = Pontos
axis-games = Uma barra por partida
axis-runs = Cada barra é a melhor de várias partidas
games-to-tile = Peça { $tile }: { $games }

## Themes

follow-system = Seguir o sistema
import = Importar
import-theme-tip = Adicione um tema que alguém enviou
theme-installed = { $title } já está entre os seus temas.
themes-unwatched = Será preciso reiniciar para ver os temas editados: { $reason }
share-short = Compartilhar
share-theme-tip = Salve { $title } em um só arquivo para enviar a alguém
group-featured = Destaques
group-colors = Mais
group-accessible = Acessíveis
group-own = Seus
no-own-themes = Você ainda não criou temas
theme-deleted = O tema { $title } foi excluído
theme-shared = Salvo como { $file }. Quem receber pode abri-lo com Importar, em Temas.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Luz do dia
theme-midnight = Meia-noite
theme-classic = Clássico
theme-aurora = Aurora
theme-bubbles = Bolhas
theme-letterpress = Tipografia
theme-arcade = Arcade
theme-cosmos = Cosmos
theme-lagoon = Lagoa
theme-sakura = Sakura
theme-ember = Brasa
theme-black = Preto puro
theme-dynasty = Dinastia
theme-berry = Amora
theme-spectrum = Espectro
theme-candy = Doces
theme-high-contrast = Alto contraste
theme-colorblind = Daltonismo

## Theme studio

my-theme = Meu { $title }
copy-of = Cópia de { $title }
theme-name = Nome
done = Pronto
done-tip = Todas as alterações já estão salvas
tab-style = Estilo
stop-first = Peças baixas
stop-middle = Médias
stop-last = Peças altas
add-middle = Adicionar terceira cor
remove-middle = Criar as peças com duas cores
remove = Remover
shuffle = Surpresa
shade = Saturação e brilho
hue = Matiz
opacity = Opacidade
color-field = Código da cor
not-a-color = Digite uma cor como #e85d75, teal ou rgb(40, 120, 200).
color-copied = Cor { $color } copiada
part-page = Página
part-board = Tabuleiro
part-cell = Casas
part-panel = Pontos
part-accent = Destaque
part-tile = Peça { $tile }
fill = Cor
text = Texto
automatic = Auto
automatic-tip = Escolhe a cor do texto pelo contraste
contrast = Contraste { $ratio }:1
picture = Imagem…
remove-picture = Remover imagem
corners = Cantos
gap = Espaço
outline = Contorno em cada peça
font = Fonte das peças
font-standard = Padrão
font-rounded = Arredondada
font-serif = Serifa
font-digital = Digital
font-field = Procurar fontes instaladas
font-file = Arquivo…
no-such-font = Não há fonte instalada com esse nome.
backdrop = Fundo
dim = Atenuar
preview-on = Prévia
shape-grid = Quadrados
vision = Ver com daltonismo
vision-typical = Não
vision-no-green = Verde
vision-no-red = Vermelho
vision-no-blue = Azul
fix = Corrigir
fix-all = Corrigir tudo
faint-text = { $part }: o texto está fraco ({ $ratio }:1; o legível é 4,5:1).
busy-backdrop = É difícil ler o texto sobre o fundo.
alike-tiles = { $smaller } e { $larger }
alike-cell = { $tile } e uma casa vazia
alike = { $pair } se parecem.
alike-no-green = { $pair } se parecem para quem não vê o verde.
alike-no-red = { $pair } se parecem para quem não vê o vermelho.
alike-no-blue = { $pair } se parecem para quem não vê o azul.
share-theme = Salvar para compartilhar…
duplicated = Editando agora a cópia
theme-not-saved = O tema não está sendo salvo: { $reason }
file-has-mistake = O arquivo do tema tem um erro
file-has-mistake-advice = Corrija-o no seu editor ou use Desfazer para voltar à última versão que funcionava.
choose-picture = Escolha uma imagem
choose-font = Escolha uma fonte
files-fonts = Fontes
files-zips = Arquivos zip
edit = Editar
edit-tip = Altere { $title }
new-theme-title = Meu tema
save-copy = Salvar cópia
file-came-late = O arquivo não foi usado, porque o tema dele já não está aberto.

## Racing and analysis

time-to-beat = recorde
tile-in-time = { $tile } em { $time }
behind-best = { $time } sobre o recorde
record-time = Seu melhor tempo!
least-play-time = Menor tempo
real-pace = Ritmo real
pace-real = Real
files-replays = Replays do 2048verse
board-or-code = isso pode ser um tabuleiro ou um código de desafio; ponha 0x antes de um tabuleiro, ou os hifens em um código
analysis-empty = Clique para pôr uma peça ou cole um tabuleiro.
analysis-over = Nesta posição, a partida acabou.
place-tile = Coloque a peça nova.
guide-tile = Clique em uma casa vazia para pôr um 2; botão direito, um 4. Ou escolha com as setas e digite 2 ou 4.
best-line = Melhor rota
best-line-tip = Para um só sorteio das peças novas. Clique em uma jogada para avançar até ela.
start-position = Início
edited-position = Editada
other-branch = Outra variante: { $branch }
branch-of = Variante { $place } de { $count }
previous-branch = Variante anterior
next-branch = Próxima variante
other-tile-tip = A mesma jogada com outra peça nova, como variante
empty-board = Em branco
my-position = Do meu jogo
my-position-tip = A posição da sua partida. Isso conta como ajuda nela.
play-on-tip = Uma partida nova, que não conta para nenhum recorde
copy-position = Copiar posição
paste-position = Colar
position-copied = Posição copiada
time-records = Melhores tempos
position-of = Posição { $place } de { $count }
not-a-board = Isso não é um tabuleiro. Exemplo: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = O cálculo exato de cada jogada leva um minuto e { $megabytes } MB de disco.
solve = Resolver 3×3
solving = Resolvendo 3×3: { $percent }
solved = 3×3 resolvido. De agora em diante, o treinador é exato nele.
not-solved = Não foi possível resolver o 3×3: { $reason }
exact-chances = Exato: a chance de { $tile } com jogo perfeito
exact-scores = Exato: pontos a ganhar com jogo perfeito
exact-chance-tip = Com jogo perfeito, esta jogada faz { $tile } em { $percent } das partidas
exact-score-tip = Com jogo perfeito, após esta jogada o resto da partida rende em média { $points } pontos
exact-best-chance = Exato: sua jogada, “{ $played }”, faz { $tile } em { $own } das partidas.
exact-best-score = Exato: após sua jogada, “{ $played }”, o resto da partida rende em média { $own } pontos.
exact-less-chance = Exato: “{ $best }” faz { $tile } em { $most } das partidas; sua jogada, “{ $played }”, em { $own }.
exact-less-score = Exato: após “{ $best }”, o resto da partida rende em média { $most } pontos; após sua jogada, “{ $played }”, { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Após “{ $played }”
under-one-percent = menos de 1%
free-cells = { $count ->
    [1] { $count } casa livre
   *[other] { $count } casas livres
}
reason-none = Nenhuma regra simples explica por que “{ $played }” é pior.
reason-dead-end = Após “{ $played }”, o risco de perder em até { $count } jogadas é de { $own }. Com uma jogada melhor, { $least }.
reason-dead-end-here = Após “{ $played }”, uma peça nova em um + pode encerrar o jogo em até { $count } jogadas. Risco: { $own }; com uma jogada melhor, { $least }.
reason-leaves-corner = “{ $played }” tira seu { $tile } do canto, onde pode cair uma peça nova.
reason-missed-return = “{ $played }” perde a chance de pôr seu { $tile } em um canto.
reason-boxed-in-here = Após “{ $played }”, uma peça nova em um + pode deixar só “{ $forced }”, para fora do canto. A chance é de { $chance }.
reason-boxed-in = Após “{ $played }”, uma peça nova pode forçar seu { $tile } a sair do canto. A chance é de { $chance }.
reason-leaves-row = “{ $played }” tira seu { $tile } da linha da sua maior peça.
reason-missed-pair = “{ $played }” separa duas peças de { $tile } prontas para se juntar.
reason-open-row = “{ $played }” deixa um vão na linha da sua maior peça, e a linha pode deslizar.
reason-no-merge = “{ $played }” deixa o tabuleiro lotado e sem peças para juntar.
reason-buried-tile = “{ $played }” prende seu { $tile } entre peças bem maiores, onde não se junta a nada.
reason-staircase = “{ $played }” isola seu { $tile } da sua maior peça, com peças menores ou vãos no caminho.
reason-missed-setup = “{ $played }” perde a chance de alinhar duas peças de { $tile }.
reason-no-room = “{ $played }” deixa só { $own }, e era possível ter { $most }.
merit-takes-corner = Põe seu { $tile } em um canto.
merit-fills-row = Completa sua linha.
merit-joins = Junta duas peças de { $tile }.
merit-lines-up = Alinha duas peças de { $tile }.
merit-keeps-corner = Mantém seu { $tile } no canto.
kind-dead-end = Arriscar a derrota
kind-leaves-corner = Sair do canto
kind-missed-return = Não ir para o canto
kind-boxed-in = Ficar encurralado
kind-leaves-row = Desmanchar a linha
kind-missed-pair = Separar um par
kind-open-row = Deixar a linha aberta
kind-no-merge = Ficar sem o que juntar
kind-buried-tile = Enterrar peça pequena
kind-staircase = Quebrar a cadeia
kind-missed-setup = Não alinhar um par
kind-no-room = Deixar pouco espaço
kind-other = Outros

## Lessons. Their files in assets/lessons name these.

lesson-corner = Fique no canto
lesson-corner-rule = Mantenha sua maior peça em um canto, com as outras grandes na mesma linha. Nunca as tire dali enquanto outra jogada servir.
lesson-row = Complete a linha
lesson-row-rule = Preencha os vãos da linha da sua maior peça, a menos que isso prenda uma pequena. Uma linha cheia não desliza, e você pode jogar para os dois lados dela.
lesson-box = Preveja o bloqueio
lesson-box-rule = Se as peças formam um bloco sem nada para juntar, você fica encurralado: só resta sair do canto. Evite jogadas após as quais uma peça nova possa causar isso.
lesson-return = Volte para o canto
lesson-return-rule = Se sua maior peça sair do canto, leve-a de volta assim que puder, antes que uma peça nova feche o caminho. Qualquer canto é melhor que nenhum.
lesson-chain = Monte uma cadeia
lesson-chain-rule = Ordene as peças grandes da maior à menor, indo pela sua linha e voltando pela seguinte, para que uma junção leve a outra. Nunca prenda uma peça entre maiores.
lesson-crowded = Tabuleiro lotado
lesson-crowded-rule = Com o tabuleiro lotado, deixe sempre duas peças que possam se juntar. Se só sobrar uma casa livre, isso importa mais que o canto.
lesson-finish = Do 1024 à vitória
lesson-finish-rule = Não há nada de novo: fique no canto e monte a cadeia ao lado do 1024. Depois junte tudo a partir da ponta menor.
note-two-keys = Duas teclas empurram para o seu canto. Use-as sempre que moverem algo, e as peças grandes ficam no lugar.
note-blocked = Aqui nem “Esquerda” nem “Baixo” movem nada. Faça a jogada que não mexe na linha da sua maior peça.
note-any-corner = Qualquer canto serve, desde que você fique nele. Que teclas empurram para este?
note-column = As peças grandes também podem ficar em coluna. Complete-a.
note-forced-out = Às vezes não há outra jogada, e é preciso sair do canto. Volte logo em seguida.
note-corner-taken = Uma peça pequena ocupou seu canto. Faça-a crescer até se juntar à vizinha, ou mude de canto.
note-pair = Quando dois elos da cadeia forem iguais, junte-os antes que se afastem.
note-buried = Uma peça pequena cercada de maiores bloqueia a casa por muito tempo. Mantenha-a ao alcance.
note-stray = O 128 está isolado do 256. Que jogada o traz para a cadeia?
note-safe-gap = Um bloco com um vão só é seguro se um novo 2 ou 4 ali puder se juntar a uma vizinha.
note-tempting = É tentador juntar já os dois 128. Que forma isso deixaria?
note-arrows = As setas verdes traçam a cadeia: cada peça espera para se juntar à seguinte. Comece pela menor.
note-lift = Veja o que cada jogada deixa. Desta vez, o canto não é o mais importante.

## Learn

learn = Aprender
lessons = Lições
lessons-done = { $done ->
    [1] { $done } de { $count } concluída
   *[other] { $done } de { $count } concluídas
}
lesson-number = Lição { $number }
start = Iniciar
last-game = Sua última partida
last-game-note = Tente de novo as jogadas decisivas
no-last-game = Conclua uma e veja o que a decidiu
practice = Treino
practice-note = Cinco posições: ache a melhor jogada
practice-due = { $count ->
    [1] Um erro seu para treinar
   *[other] { $count } erros seus para treinar
}
progress = Progresso
guard = Avisar de erros graves
guard-again = Jogada retida. Repita “{ $played }” para confirmar.
your-move = Sua vez
make-tile = Continue até fazer { $tile }
answer-is = O treinador jogaria “{ $best }”
answer-advice = Jogue-a para seguir.
show-me = Mostrar
take-back = Desfazer
next = Continuar
wrong-move = “{ $played }” é um erro
why-not = Por que não “{ $played }”? { $reason }
same-move = Foi isso que você jogou
right-move = Sim, “{ $played }”!
playing-on = A partida poderia continuar assim.
compare-boards = Nenhuma regra simples explica por que “{ $played }” é pior. Compare os tabuleiros.
made-tile = Você fez { $tile }!
made-tile-remark = Cada junção levou à seguinte. É para isso que serve a cadeia.
remember = Lembre-se
lesson-done = Lição concluída
lesson-done-remark = Teste na próxima partida, ou continue.
course-done = Todas as lições concluídas
course-done-remark = O treino fixa os hábitos.
next-lesson = A seguir: { $title }
what-decided = O que foi decisivo?
looking-at-game = Revisando a partida…
find-better = Ache algo melhor que “{ $played }”
reminder = Lembre-se: { $title }
no-habit = Nenhum hábito se destaca
no-habit-remark = Os erros desta partida não têm uma causa simples em comum.
take-lesson = Fazer a lição
practice-generated = Uma jogada é claramente a melhor. Qual?
practice-own = Você errou aqui em uma partida sua. O tabuleiro está espelhado, para você pensar de novo.
practice-again = Você já viu esta posição, em outra orientação. Ache uma boa jogada.
round-done = { $right } de { $count } na 1ª tentativa
round-all-right = Seus próprios erros voltam mais algumas vezes, em intervalos cada vez maiores.
round-missed = As que você errou voltam amanhã, em outra orientação.
another-round = Mais cinco
studying-games = Revisando as partidas…

## Settings

animation = Animação
appearance = Aparência
of-system = Sistema
light = Claro
dark = Escuro
theme = Tema
sound = Som
sound-on = Com som
sound-off = Sem som
off = Nenhuma
volume-off = Mudo
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
language = Idioma
machine-written = As traduções são automáticas. O manual explica como corrigi-las.
interface-scale = Tamanho do texto e dos botões
undo-controls = Mostrar o botão Desfazer
hint-controls = Mostrar o botão Dica
keys = Teclas
change-keys = Mudar teclas
reset-keys = Redefinir todas
keys-advice = Escolha uma ação e pressione a nova tecla. As setas sempre movem.
press-a-key = Pressione a nova tecla de “{ $action }”, ou Esc para manter a atual.
key-taken = { $key } já é a tecla de “{ $action }”. Pressione outra, ou Esc.
key-reserved = A tecla { $key } é reservada. Pressione outra, ou Esc.

## Help

good-to-know = Bom saber
help-saved = Cada jogada fica salva. Feche a janela quando quiser.
help-undo = Desfaça quanto quiser, até mesmo um “Novo jogo”.
help-corner = Muita gente mantém a maior peça em um canto.
help-merge-once = Cada peça se junta uma vez por jogada.
help-merge-repeat = Se puder, a peça se junta de novo na mesma jogada.
help-score-value = Cada junção soma o valor da peça formada.
help-score-merge = Cada junção vale { $points }.
help-score-sum = Sua pontuação é a soma das peças do tabuleiro.
help-new-tiles = Cada jogada traz um 2 ou, em { $percent }% das vezes, um 4.
help-blocked = Isso vale mesmo se a jogada não mover nada.
help-end = A partida acaba quando não há jogadas; você pode continuar após vencer.
help-end-target = A partida acaba quando você vence ou fica sem jogadas.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Tabuleiro
layer-middle = Camada do meio
empty-cell = vazia
place = linha { $row }, coluna { $column }
place-in-row = linha { $row }, casa { $cell }
said-row = Linha { $number }: { $cells }.
said-column = Coluna { $number }: { $cells }.
said-no-row = Este tabuleiro não tem linha { $number }.
said-no-column = Este tabuleiro não tem coluna { $number }.
said-no-board = Esta tela não tem tabuleiro.
said-edge = Borda do tabuleiro.
said-word = { $text }.
said-made = Formou { $tiles }.
said-new-tile = Novo { $tile } na { $place }.
said-blocked = { $way }: jogada bloqueada.
said-undone = Jogada desfeita.
said-score = Pontuação: { $score }. Recorde: { $best }.
said-graded = { $way }: { $grade }.
said-offer = Pressione { $key } para “{ $action }”.
said-button = Há um botão, “{ $action }”, acessível com Shift+Tab.
said-selected = Selecionado.
said-landing = Há um sinal de mais na { $place }.
said-active = Em uso
said-rules = Regras
reader-keys = { $board } lê o tabuleiro; { $row } e seguintes, uma linha; { $column } e seguintes, uma coluna; e { $screen }, a pontuação ou a tela. { $explore } vai de casa em casa, e Tab vai para os botões.
with-arrows = { $modifier } com uma seta

## Notices. A $reason is one of the causes below.

dismiss = Dispensar
and-more = e mais { $count }
not-saving = O progresso não está sendo salvo: { $reason }. Você pode continuar jogando; ele será salvo assim que possível.
no-backup = Sua partida foi salva, mas a cópia de segurança não: { $reason }.
busy = Aguardando suas partidas salvas. As teclas que você pressionar agora serão aplicadas em ordem.
busy-saving = O disco está ocupado. Você pode continuar jogando; as jogadas serão salvas assim que ele responder.
other-game = Outra partida, com { $points }, foi salva por outra janela ou por um comando. As duas foram mantidas.
open-it = Abrir
gnome-game = Você tem uma partida no GNOME 2048, com { $points }.
continue-it = Continuar
imported = Partida importada
exported = Exportado para { $file }
code-copied = Código { $code } copiado. Quem o colar no 2048 começa esta mesma partida.
no-code = Uma partida iniciada de uma posição montada não tem código de desafio, mas você pode exportá-la.
challenge-begun = Desafio iniciado
nothing-started = Nada foi iniciado: { $cause }.
not-a-code = isso não é um tabuleiro, um replay nem um código de desafio como 1020-0EXR
mistyped-code = esse código de desafio tem um erro de digitação: compare-o com o original
newer-code = esse código de desafio é de um modo que exige uma versão mais recente do 2048
choose-game = Importar uma partida
no-dialog = Não foi possível abrir o seletor de arquivos: o xdg-desktop-portal não está em execução, e o zenity não está instalado. Veja iced-2048 --help para fazer o mesmo em um terminal.
files-games = Partidas
files-pictures = Imagens
files-all = Todos os arquivos
damaged-restored = Um arquivo salvo estava danificado ({ $reason }). O último estado válido foi recuperado da cópia de segurança. O arquivo danificado foi mantido em { $file }
damaged-lost = Um arquivo salvo estava danificado ({ $reason }). Não há cópia de segurança válida. O arquivo danificado foi mantido em { $file }
left-alone = O arquivo { $file } não foi alterado: { $reason }.
missing-game = A partida salva { $file } não foi encontrada.
game-not-moved = A partida continua onde estava: { $reason }.
bad-setting = { $file }, linha { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = um erro inesperado ({ $error })
cause-not-found = o arquivo não existe
cause-no-permission = permissão negada
cause-disk-full = o disco está cheio
cause-disk-read-only = o disco é somente leitura
cause-file-in-the-way = há um arquivo onde deveria haver uma pasta
cause-folder = é uma pasta, ou não é um arquivo comum
cause-bad-file-name = o nome é longo demais ou não é permitido
cause-cut-short = o conteúdo está incompleto
cause-cannot-write = não é possível gravar { $file }: { $reason }
cause-locked = está em uso por outra instância do 2048
cause-read-only = é somente leitura
cause-link-loop = seus links formam um ciclo
cause-both-unwritable = o arquivo e a cópia de segurança são somente leitura ou não podem ser lidos
cause-unreadable = não é possível ler o arquivo
cause-too-large = excede o limite de { $limit }
cause-not-text = não é texto UTF-8 nem UTF-16
cause-newer = vem de uma versão mais recente do 2048 (formato { $version })
cause-unknown-mode = tem um erro de digitação ou exige uma versão mais recente do 2048: { $reason }
cause-empty = não contém nada
cause-no-version = não tem uma versão válida
cause-too-many-keys = tem muito mais chaves e valores do que um arquivo salvo
cause-syntax = há algo escrito incorretamente
cause-line = linha { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } não é uma peça: use 0 para uma casa vazia, ou uma potência de dois entre 2 e { $most }
cause-not-a-size = { $text } não é um tamanho de tabuleiro: use de 3 a 8; LINHASxCOLUNAS, com 2 a 8 por lado e pelo menos 8 casas; ou { $names }
cause-row-count = um tabuleiro tem de 2 a 8 linhas, como em 2,2,0/0,4,0/0,0,0, mas este tem { $count }. Um cubo leva // entre as camadas
cause-ragged = a linha 1 tem { $first ->
    [1] { $first } casa
   *[other] { $first } casas
}, mas a linha { $row } tem { $cells }. As linhas devem ter o mesmo tamanho ou formar um hexágono (linhas de 3, 4, 5, 4 e 3 casas)
cause-layers = um tabuleiro em camadas, com // entre elas, deve formar um cubo (3 camadas de 3×3)
cause-empty-board = o tabuleiro está vazio: uma partida precisa de pelo menos uma peça
cause-high-score = a pontuação { $score } é alta demais: o limite é { $most }
cause-not-rules = { $text } não é um conjunto de regras: use { $names }
cause-not-a-direction = { $text } não é uma direção neste tabuleiro: use { $names }
cause-too-many-undone = desfaz mais jogadas do que tem
cause-moves-differ = as jogadas não levam ao tabuleiro e à pontuação indicados
cause-garbled-tiles = as peças novas estão ilegíveis
cause-size-or-shape = deve ter ou um tamanho ou uma forma
cause-shape-differs = o tabuleiro é { $shape }, mas o tamanho ou a forma não
cause-impossible-move = a jogada { $number } ({ $letter }) não é possível
cause-not-a-seed = { $text } não é uma semente
cause-best-size-or-shape = um recorde deve ter ou um tamanho ou uma forma
cause-position-over = a posição { $board } não tem jogadas
cause-bad-position = a posição { $number } não é válida
cause-no-position = falta a posição atual

## Causes: importing and exporting

cause-picture-not-game = é uma imagem, não uma partida salva
cause-cannot-import = não é possível importar { $file }: { $reason }
cause-no-web-game = contém apenas { $text }: a página não tinha partida em andamento ou não é a edição clássica do jogo na web
cause-not-a-game = não é uma partida exportada, um replay do 2048verse, um tabuleiro, uma partida do GNOME 2048 nem o gameState do jogo na web
cause-two-boards = pode descrever dois tabuleiros: { $reason }
cause-flat-list = { $count } casas em uma só lista formam { $rows }×{ $columns } ou { $columns }×{ $rows }
cause-not-square = tem { $count ->
    [1] { $count } casa
   *[other] { $count } casas
} em uma só lista, o que não forma um quadrado de 3×3 a 8×8
cause-brackets = os colchetes não correspondem, ou nem todas as linhas são listas
cause-list-gap = uma lista tem uma lacuna, que pode ou não ser uma casa ou uma linha; escreva 0 ali
cause-heading = a primeira linha pode ser o cabeçalho de uma tabela ou uma linha vazia; remova-a ou escreva 0 ali
cause-ruled-lines = o texto entre duas divisórias pode ser uma linha do tabuleiro ou várias
cause-outer-separator = cada linha começa ou termina com um separador, que pode ou não deixar uma coluna vazia; escreva 0 ali ou remova-o
cause-blank-edge = a última linha ou coluna está em branco e pode ou não fazer parte do tabuleiro; escreva 0 ali ou remova-a
cause-dashes = a segunda linha pode ser uma divisória ou uma linha vazia; escreva --- ou 0 ali
cause-line-count = após o tamanho, deveria ter { $rows ->
    [1] { $rows } linha
   *[other] { $rows } linhas
} de tabuleiro e uma pontuação, mas tem { $lines ->
    [1] { $lines } linha
   *[other] { $lines } linhas
} no total
cause-not-a-score = { $text } não é uma pontuação
cause-size-differs = o tamanho é { $size }, mas as linhas formam { $shape }
cause-bad-game-state = não é um gameState válido
cause-cells-missing = as casas não preenchem um tabuleiro de { $side }×{ $side }
cause-too-many-moves = excede o limite de { $most } jogadas
cause-bad-opening = as peças iniciais estão erradas: { $reason }
cause-one-missing = falta uma
cause-one-cell = as duas estão na mesma casa
cause-bad-move = a jogada { $number } está errada: { $reason }
cause-nothing-slides = nada pode deslizar nessa direção
cause-tile-on-tile = a peça nova cai sobre outra
cause-tile-off-board = a peça nova fica fora do tabuleiro
cause-odd-tile = a peça nova não é um 2 nem um 4
cause-not-a-digit = { $text } não é um dígito válido em um replay
cause-replay-mode = um replay do 2048verse só aceita partidas com as regras clássicas em um retângulo
cause-replay-start = um replay do 2048verse deve começar com duas peças novas, e esta partida não começou assim
cause-not-drawn = não foi possível desenhar a imagem

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } não tem efeito sob [{ $table }]: mova para antes dessa linha
cause-near-setting = { $name } não é uma configuração: você quis dizer { $key }?
cause-not-a-setting = { $name } não é uma configuração, por isso não tem efeito
cause-must-be = { $key } deve ser { $allowed }
cause-allowed-name = um nome entre aspas, como "midnight"
cause-key-reserved = { $name } não pode ser { $key }, que é uma tecla reservada
cause-key-taken = { $name } não pode ser { $key }, que já é a tecla de { $other }
cause-allowed-volume = um número inteiro de 0 (sem som) a 100
cause-allowed-switch = true ou false
cause-allowed-percentage = um percentual inteiro de { $least } a { $most }
cause-allowed-key = uma tecla entre aspas, como "z", "Space" ou "F2", ou então "default"
cause-allowed-words = um destes valores: { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = nenhum tema pode ser usado
cause-reserved-name = este nome é reservado; renomeie o arquivo
cause-theme-loop = há temas que estendem uns aos outros em ciclo: { $names }
cause-theme-chain = mais de { $most } temas estendem uns aos outros
cause-near-theme = { $text } não é um tema: você quis dizer { $name }?
cause-not-a-theme = { $text } não é um tema: use { $names } ou outro de `iced-2048 theme list`
cause-not-a-color = { $text } não é uma cor; use 3, 4, 6 ou 8 dígitos hexadecimais, um nome CSS, rgb() ou hsl()
cause-key-belongs = esta chave deve ficar sob [{ $table }]
cause-near-key = chave desconhecida; você quis dizer { $key }?
cause-unknown-key = chave desconhecida; use { $keys }
cause-key-twice = esta chave aparece duas vezes
cause-not-a-table = escreva isto como tabela: [{ $key }]
cause-not-a-tile-key = não é uma peça; use uma potência de dois: 2, 4, 8, 16 e assim por diante
cause-not-quoted = deve ser um texto entre aspas
cause-long-line = deve ser uma só linha, de no máximo { $most } caracteres
cause-bare-color = ponha a cor entre aspas, como { $example }: um # solto inicia um comentário
cause-value-for-table = há um valor onde deveria haver uma tabela
cause-too-deep = tem níveis demais para um esquema de cores
cause-slot-missing = falta { $key }; um esquema precisa de base00 a base0F
cause-tinted8 = é um esquema tinted8, e só é possível importar esquemas base16 e base24
cause-no-theme-file = { $name } não tem arquivo
cause-name-taken = este nome está em uso de novo; o tema excluído está em { $folder }
cause-extended = precisa ser mantido, porque { $name } o estende
cause-cannot-move = não é possível movê-lo: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = não é possível usar a imagem { $name }: { $reason }
cause-bad-font = não é possível usar a fonte { $name }: { $reason }
cause-outside = está fora da pasta do tema
cause-no-file = o arquivo { $file } não existe
cause-not-a-font = não é uma fonte TrueType nem OpenType
cause-font-not-installed = não há fonte instalada com esse nome
cause-no-digits = faltam os dígitos de 0 a 9
cause-damaged = o arquivo está danificado
cause-damaged-picture = o arquivo está danificado
cause-not-a-picture = não é um arquivo PNG, JPEG, GIF nem WebP
cause-too-many-pixels = tem { $size } pixels, e o limite é de { $most } megapixels
cause-too-much-memory = ocuparia mais de { $most } MiB de memória
cause-font-licence = os autores proíbem distribuí-la, por isso o zip leva só o nome dela
cause-not-overwritten = não é um zip, por isso não será substituído
cause-too-many-files = contém mais de { $most } arquivos
cause-damaged-or-too-many = está danificado ou contém mais de { $most } arquivos
cause-entry-outside = contém { $name }, que fica fora da sua pasta
cause-entry-link = contém { $name }, que é um link
cause-entry-locked = contém { $name }, que exige senha
cause-unpacks-too-large = descompactado, excede o limite de { $limit }
cause-wrong-size = está danificado: um dos arquivos não tem o tamanho declarado
cause-zip-without-theme = não contém nenhum tema, ou seja, nenhum arquivo .toml
cause-several-themes = contém vários temas, como { $one } e { $other }; dê ao zip o nome do que você quer importar
cause-not-a-zip = está danificado ou não é um arquivo zip
