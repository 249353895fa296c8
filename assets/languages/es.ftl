# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Tone: friendly, plain and brief; tú; neutral between Spain and Latin America; moves are named in «».
# tile: ficha
# cell: casilla
# board: tablero
# move: jugada
# game: partida
# merge, join: unir
# row, column: fila, columna
# score: puntuación (puntos on a panel)
# best (score or time): récord
# undo: deshacer
# hint: pista
# coach: entrenador
# review: revisión, revisar
# replay: repetición
# run: carrera
# race: contrarreloj
# daily puzzle, challenge code: reto diario, código de desafío
# streak: racha
# theme: tema
# lesson, practice: lección, práctica
# corner: esquina
# chain: cadena
# Best, Good, Inaccuracy, Mistake, Blunder: Óptima, Buena, Imprecisa, Error, Error grave
# fault (any of the last three grades): fallo

## Numbers, times and lists

percent = { $number } %
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
games = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
top-tile = ficha mayor { $tile }
gain = +{ $points }

## Commands

move-left = Izquierda
move-right = Derecha
move-up = Arriba
move-down = Abajo
move-up-left = Noroeste
move-up-right = Noreste
move-down-left = Suroeste
move-down-right = Sureste
move-front = Al frente
move-back = Al fondo
new-game = Nueva partida
undo = Deshacer
redo = Rehacer
hint = Pista
calendar = Calendario
own-game = Volver a mi partida
share = Compartir
mute = Poner/quitar sonido
autoplay = Juego automático
review = Revisión
replay = Repetición
next-theme = Tema siguiente
themes = Temas
library = Tus partidas
settings = Ajustes
menu = Menú
about = Acerca de
copy-code = Copiar código de desafío
paste-code = Pegar partida o código
save-picture = Guardar imagen
export-game = Exportar partida
full-screen = Pantalla completa
quit = Salir
confirm = Confirmar
back = Volver
close = Cerrar
next-control = Control siguiente
faster = Más rápido
slower = Más lento
pause = Reproducir o pausar
delete = Eliminar
next-order = Orden siguiente
next-filter = Filtro siguiente
customise = Personalizar
open-folder = Abrir carpeta de temas
key-space = Espacio
key-number-pad = Num { $digit }
version = Versión { $version }
about-app = Desliza las fichas, une las iguales y llega a 2048. Cada jugada se guarda y nada se envía a internet.
about-credits = Software libre con licencia MIT. El juego 2048 es de Gabriele Cirulli. Las fuentes son Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn y DSEG.

## The play screen

score = Puntos
best = Récord
tutorial-slide = Pulsa una flecha o arrastra por el tablero. Todas las fichas se deslizan.
tutorial-join = Las fichas iguales se unen. Junta estas dos:
tutorial-joined = ¡Ya tienes un { $tile }! Cada jugada añade una ficha. Únelas hasta llegar a { $target }.
tutorial-goal = Cada jugada añade una ficha. Une las iguales y llega a { $target }.
welcome-help = Las reglas están en el menú y en { $key }.
no-up-or-down = Aquí no se sube ni se baja en vertical. Usa { $keys }.
layer-front = Capa frontal
layer-back = Capa del fondo
keep-going = Continuar
win-waits = ¡Ganaste! Pulsa { $key } para continuar.
try-again = Reintentar
record-best = ¡Tu mejor puntuación!
new-best = ¡Récord!
new-game-begun = Nueva partida
earlier-game = De vuelta en tu última partida

## The coach

grade-best = Óptima
grade-good = Buena
grade-inaccuracy = Imprecisa
grade-mistake = Error
grade-blunder = Error grave
as-good = Igual
no-move = Bloqueada
risk = riesgo { $percent }
risk-tip = { $percent } de probabilidad de perder en { $count } jugadas o menos
no-move-tip = Ninguna ficha puede ir hacia ahí
best-tip = La elección del entrenador
as-good-tip = El entrenador apenas la distingue de la mejor jugada
stop-autoplay = Parar automático
stop-autoplay-tip = Retoma el control con cualquier tecla de movimiento
autoplay-warning = En cuanto el juego automático mueva por ti, el resto de la partida no contará para tus récords, aunque deshagas sus jugadas.
autoplay-limit = El juego automático se detiene a las { $count } jugadas, para que la partida no tarde en abrirse.
pace = { $count }/s
pace-max = Máx.
accuracy = Precisión
only-move = Jugada única
verdict-forced = Jugaste «{ $played }». No había otra jugada.
verdict-best = Jugaste «{ $played }». El entrenador no ve nada mejor.
verdict-good = Jugaste «{ $played }». «{ $best }» era algo mejor.
review-offer = Mira la partida o pide al entrenador que la evalúe.
no-faults = Sin errores
no-faults-remark = El entrenador habría jugado casi como tú.
review-is-advice = La partida no ha terminado: evaluarla contaría como ayuda.
grade-moves = Evaluar jugadas
axis-safety = Seguridad de tu tablero
axis-safe = Seguro
axis-lost = Perdido

## Review

nothing-to-replay = Aún no hay nada que revisar
nothing-to-replay-advice = Haz algunas jugadas o elige una partida anterior.
move-of = Jugada { $place } de { $count }
move-number = Jugada { $number }
end-of-game = Fin de la partida
latest-position = Posición actual
step-back = Retroceder
step-on = Avanzar
play-from-here = Jugar desde aquí

## Boards, rules and the daily puzzle

mode = { $shape } { $rules }
shape-hex = Hexágono
shape-cube = Cubo
board-hex = Hexágono
board-cube = Cubo
rules-classic = Clásico
rules-quarter = Más cuatros
rules-even = Mitad y mitad
rules-cascade = En cadena
rules-tally = Sprint
about-classic = Una unión por ficha y jugada. El original.
about-cascade = Las uniones se encadenan, a 4 puntos cada una.
about-tally = Puntúa la suma del tablero. Termina en la meta.
streak = { $count ->
    [one] Racha de { $count } día
   *[other] Racha de { $count } días
}
no-streak = Aún sin racha
next-puzzle = Próximo reto en { $time }
today = Hoy
not-played = Sin jugar
previous-month = Mes anterior
next-month = Mes siguiente
result-copied = Resultado copiado. Pégalo y envíaselo a alguien.
play = Jugar
resume-game = Reanudar · { $points }
rows = Filas
columns = Columnas

## Your games

by-date = Por fecha
by-score = Por puntos
by-top-tile = Por ficha mayor
by-moves = Por jugadas
by-time = Por tiempo
games-tab = Partidas
filter-all = Todas
filter-unfinished = Sin terminar
filter-finished = Terminadas
filter-won = Ganadas
filter-unaided = Sin ayuda
filter-deleted = Eliminadas
all-modes = Modo: todos
next-mode = Modo siguiente
previous-mode = Modo anterior
resume = Reanudar
open = Abrir
restore = Restaurar
deleted = Partida eliminada
unreadable = { $count ->
    [one] { $count } ilegible
   *[other] { $count } ilegibles
}
no-games-advice = Cada partida se guarda aquí desde la primera jugada, para reanudarla o verla.
state-current = en juego
fact-date = Inicio
fact-moves = Jugadas
fact-time = Tiempo jugado
aid-undo = con deshacer
aid-advice = con pistas
aid-autoplay = automático
aid-imported = importada
aid-setup = tablero propio

## Statistics

counting = Contando…
no-statistics = Aún no hay partidas en este modo
no-statistics-advice = Juega { $mode } y aquí verás tus puntuaciones y victorias.
best-score = Récord
win-rate = Victorias
score-over-time = Tus puntuaciones
axis-points = Puntos
axis-games = Una barra por partida
axis-runs = Cada barra es la mejor de varias partidas
games-to-tile = Ficha { $tile }: { $games }

## Themes

follow-system = Según el sistema
import = Importar
import-theme-tip = Añade un tema que te hayan enviado
theme-installed = { $title } ya está entre tus temas.
themes-unwatched = Habrá que reiniciar para ver los temas editados: { $reason }
share-short = Compartir
share-theme-tip = Guarda { $title } en un solo archivo para compartirlo
group-featured = Destacados
group-colors = Más
group-accessible = Accesibles
group-own = Tuyos
no-own-themes = Aún no tienes temas propios
theme-deleted = Se eliminó { $title }
theme-shared = Guardado como { $file }. Quien lo reciba puede abrirlo con Importar, en Temas.
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = Luz de día
theme-midnight = Medianoche
theme-classic = Clásico
theme-aurora = Aurora
theme-bubbles = Burbujas
theme-letterpress = Imprenta
theme-arcade = Arcade
theme-cosmos = Cosmos
theme-lagoon = Laguna
theme-sakura = Sakura
theme-ember = Brasa
theme-black = Negro puro
theme-dynasty = Dinastía
theme-berry = Mora
theme-spectrum = Espectro
theme-candy = Caramelo
theme-high-contrast = Alto contraste
theme-colorblind = Daltonismo

## Theme studio

my-theme = Mi { $title }
copy-of = Copia de { $title }
theme-name = Nombre
done = Listo
done-tip = Todos los cambios ya están guardados
tab-style = Estilo
stop-first = Fichas bajas
stop-middle = Medias
stop-last = Fichas altas
add-middle = Añadir un tercer color
remove-middle = Crear las fichas con dos colores
remove = Quitar
shuffle = Sorpréndeme
shade = Saturación y brillo
hue = Tono
opacity = Opacidad
color-field = Código de color
not-a-color = Escribe un color como #e85d75, teal o rgb(40, 120, 200).
color-copied = Se copió { $color }
part-page = Página
part-board = Tablero
part-cell = Casillas
part-panel = Puntos
part-accent = Realce
part-tile = Ficha { $tile }
fill = Color
text = Texto
automatic = Auto
automatic-tip = Elige el color del texto según el contraste
contrast = Contraste { $ratio }:1
picture = Imagen…
remove-picture = Quitar imagen
corners = Esquinas
gap = Espacio
outline = Contorno en cada ficha
font = Fuente de las fichas
font-standard = Estándar
font-rounded = Redondeada
font-serif = Serifa
font-digital = Digital
font-field = Buscar fuentes instaladas
font-file = Archivo…
no-such-font = No hay ninguna fuente con ese nombre.
backdrop = Fondo
dim = Atenuar
preview-on = Vista previa
shape-grid = Cuadrados
vision = Ver con daltonismo
vision-typical = No
vision-no-green = Verde
vision-no-red = Rojo
vision-no-blue = Azul
fix = Corregir
fix-all = Corregir todo
faint-text = { $part }: el texto se ve poco ({ $ratio }:1; lo legible es 4,5:1).
busy-backdrop = El texto se lee mal sobre el fondo.
alike-tiles = { $smaller } y { $larger }
alike-cell = { $tile } y una casilla vacía
alike = { $pair } se parecen.
alike-no-green = { $pair } se parecen para quien no ve el verde.
alike-no-red = { $pair } se parecen para quien no ve el rojo.
alike-no-blue = { $pair } se parecen para quien no ve el azul.
share-theme = Guardar para compartir…
duplicated = Ahora editas la copia
theme-not-saved = El tema no se está guardando: { $reason }
file-has-mistake = El archivo del tema tiene un error
file-has-mistake-advice = Corrígelo en tu editor o pulsa Deshacer para volver a la última versión que funcionaba.
choose-picture = Elige una imagen
choose-font = Elige una fuente
files-fonts = Fuentes
files-zips = Archivos zip
edit = Editar
edit-tip = Modifica { $title }
new-theme-title = Mi tema
save-copy = Guardar copia
file-came-late = No se usó el archivo, porque su tema ya no está abierto.

## Racing and analysis

time-to-beat = récord
tile-in-time = { $tile } en { $time }
behind-best = { $time } sobre tu récord
record-time = ¡Tu mejor tiempo!
least-play-time = Menor tiempo
real-pace = Ritmo real
pace-real = Real
files-replays = Repeticiones de 2048verse
board-or-code = puede ser un tablero o un código de desafío; pon 0x antes de un tablero, o los guiones en un código
analysis-empty = Pon una ficha con un clic, o pega un tablero.
analysis-over = En esta posición, la partida terminó.
place-tile = Coloca la ficha nueva.
guide-tile = Clic en una casilla vacía pone un 2; clic derecho, un 4. O elígela con las flechas y escribe 2 o 4.
best-line = Mejor línea
best-line-tip = Para un solo sorteo de fichas nuevas. Haz clic en una jugada para avanzar hasta ella.
start-position = Inicio
edited-position = Editada
other-branch = Otra variante: { $branch }
branch-of = Variante { $place } de { $count }
previous-branch = Variante anterior
next-branch = Variante siguiente
other-tile-tip = La misma jugada con otra ficha nueva, como variante
empty-board = En blanco
my-position = De mi partida
my-position-tip = Su posición. Cuenta como ayuda en esa partida.
play-on-tip = Una partida nueva, que no cuenta para ningún récord
copy-position = Copiar posición
paste-position = Pegar
position-copied = Posición copiada
time-records = Mejores tiempos
position-of = Posición { $place } de { $count }
not-a-board = Eso no es un tablero. Ejemplo: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = El cálculo exacto de cada jugada requiere un minuto y { $megabytes } MB de disco.
solve = Resolver 3×3
solving = Resolviendo 3×3: { $percent }
solved = 3×3 resuelto. Desde ahora, el entrenador es exacto en él.
not-solved = No se pudo resolver el 3×3: { $reason }
exact-chances = Exacto: opciones de { $tile } con juego perfecto
exact-scores = Exacto: puntos por ganar con juego perfecto
exact-chance-tip = Con juego perfecto, esta jugada logra { $tile } en el { $percent } de las partidas
exact-score-tip = Con juego perfecto, tras esta jugada el resto de la partida da { $points } puntos de promedio
exact-best-chance = Exacto: tu jugada, «{ $played }», logra { $tile } el { $own } de las veces.
exact-best-score = Exacto: tras tu jugada, «{ $played }», quedan { $own } puntos por ganar, de promedio.
exact-less-chance = Exacto: «{ $best }» logra { $tile } el { $most } de las veces; tu jugada, «{ $played }», el { $own }.
exact-less-score = Exacto: tras «{ $best }» quedan { $most } puntos por ganar, de promedio; tras tu jugada, «{ $played }», { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Tras «{ $played }»
under-one-percent = menos del 1 %
free-cells = { $count ->
    [one] { $count } casilla libre
   *[other] { $count } casillas libres
}
reason-none = Ninguna regla simple explica que «{ $played }» sea peor.
reason-dead-end = Riesgo de perder en { $count } jugadas tras «{ $played }»: { $own }. Con una jugada mejor, { $least }.
reason-dead-end-here = Tras «{ $played }», una ficha nueva en un + puede hacerte perder en { $count } jugadas. Riesgo: { $own }; con una jugada mejor, { $least }.
reason-leaves-corner = «{ $played }» saca tu { $tile } de su esquina, y ahí puede caer una ficha.
reason-missed-return = «{ $played }» pierde la ocasión de llevar tu { $tile } a una esquina.
reason-boxed-in-here = Tras «{ $played }», una ficha nueva en un + puede dejarte solo «{ $forced }», fuera de tu esquina. Riesgo: { $chance }.
reason-boxed-in = Tras «{ $played }», una ficha nueva puede sacar tu { $tile } de su esquina. Riesgo: { $chance }.
reason-leaves-row = «{ $played }» saca tu { $tile } de la fila de tu ficha mayor.
reason-missed-pair = «{ $played }» separa dos fichas de { $tile } listas para unirse.
reason-open-row = «{ $played }» deja un hueco en la fila de tu ficha mayor, que así puede deslizarse.
reason-no-merge = «{ $played }» deja el tablero casi lleno y sin fichas que unir.
reason-buried-tile = «{ $played }» encierra tu { $tile } entre fichas mucho mayores, donde no puede unirse a nada.
reason-staircase = «{ $played }» aísla tu { $tile } de tu ficha mayor, con fichas menores o huecos en medio.
reason-missed-setup = «{ $played }» pierde la ocasión de alinear dos fichas de { $tile }.
reason-no-room = «{ $played }» deja solo { $own }, y podías tener { $most }.
merit-takes-corner = Lleva tu { $tile } a una esquina.
merit-fills-row = Llena tu fila.
merit-joins = Une dos fichas de { $tile }.
merit-lines-up = Alinea dos fichas de { $tile }.
merit-keeps-corner = Mantiene tu { $tile } en su esquina.
kind-dead-end = Arriesgarse a perder
kind-leaves-corner = Dejar la esquina
kind-missed-return = No ir a la esquina
kind-boxed-in = Dejarse encerrar
kind-leaves-row = Romper la fila
kind-missed-pair = Separar un par
kind-open-row = Dejar la fila abierta
kind-no-merge = No dejar nada que unir
kind-buried-tile = Enterrar una ficha baja
kind-staircase = Romper la cadena
kind-missed-setup = No alinear un par
kind-no-room = Dejar poco espacio
kind-other = Otros

## Lessons. Their files in assets/lessons name these.

lesson-corner = Fija una esquina
lesson-corner-rule = Mantén tu ficha mayor en una esquina y las siguientes en valor en esa fila. No las saques de ahí mientras te sirva otra jugada.
lesson-row = Llena la fila
lesson-row-rule = Llena los huecos de la fila de tu ficha mayor, salvo que encierres una pequeña. Una fila llena no se desliza, así que puedes mover hacia sus dos lados.
lesson-box = Prevé el encierro
lesson-box-rule = Si tus fichas forman un bloque sin nada que unir, es un encierro: solo queda salir de la esquina. Evita las jugadas tras las que una ficha nueva pueda causarlo.
lesson-return = Vuelve a la esquina
lesson-return-rule = Si tu ficha mayor sale de su esquina, devuélvela en cuanto puedas, antes de que una ficha nueva le cierre el paso. Cualquier esquina es mejor que ninguna.
lesson-chain = Forma una cadena
lesson-chain-rule = Ordena las fichas grandes de mayor a menor, por tu fila y de vuelta por la siguiente, para que una unión provoque otra. Nunca encierres una entre otras mayores.
lesson-crowded = Tablero casi lleno
lesson-crowded-rule = Con el tablero casi lleno, deja siempre dos fichas que puedan unirse. Si solo va a quedar una casilla libre, eso importa más que la esquina.
lesson-finish = Del 1024 a la meta
lesson-finish-rule = No hay nada nuevo: mantén la esquina y forma la cadena junto al 1024. Luego únela desde su extremo menor.
note-two-keys = Dos teclas empujan hacia tu esquina. Úsalas siempre que muevan algo, y las fichas grandes seguirán en su lugar.
note-blocked = Aquí ni «Izquierda» ni «Abajo» mueven nada. Elige la jugada que deje intacta la fila de tu ficha mayor.
note-any-corner = Sirve cualquier esquina, si no la cambias. ¿Qué teclas empujan hacia esta?
note-column = Tus fichas grandes también pueden ir en columna. Llénala.
note-forced-out = A veces no hay otra jugada y tienes que dejar la esquina. Vuelve enseguida.
note-corner-taken = Una ficha pequeña ocupa tu esquina. Hazla crecer hasta unirla a su vecina, o cambia de esquina.
note-pair = Si dos eslabones de la cadena son iguales, únelos antes de que se separen.
note-buried = Una ficha pequeña rodeada de otras mayores bloquea su casilla mucho tiempo. Tenla al alcance.
note-stray = El 128 está aislado del 256. ¿Qué jugada lo lleva a la cadena?
note-safe-gap = Un bloque con un hueco solo es seguro si un 2 o un 4 nuevo puede unirse ahí a una vecina.
note-tempting = Es tentador unir ya los dos 128. ¿Qué forma quedaría?
note-arrows = Las flechas verdes marcan la cadena: cada ficha espera unirse a la siguiente. Empieza por la menor.
note-lift = Mira qué te deja cada jugada. Esta vez la esquina no es lo más importante.

## Learn

learn = Aprender
lessons = Lecciones
lessons-done = { $done ->
    [one] { $done } de { $count } completada
   *[other] { $done } de { $count } completadas
}
lesson-number = Lección { $number }
start = Iniciar
last-game = Tu última partida
last-game-note = Reintenta las jugadas que la decidieron
no-last-game = Termina una y verás qué la decidió
practice = Práctica
practice-note = Cinco posiciones con una jugada óptima
practice-due = { $count ->
    [one] Te espera uno de tus errores
   *[other] Te esperan { $count } de tus errores
}
progress = Progreso
guard = Avisar de errores graves
guard-again = Jugada frenada. Repite «{ $played }» para confirmar.
your-move = Te toca
make-tile = Sigue hasta lograr { $tile }
answer-is = El entrenador jugaría «{ $best }»
answer-advice = Juégala para seguir.
show-me = Muéstrame
take-back = Deshacer
next = Siguiente
wrong-move = «{ $played }» es un error
why-not = ¿Por qué no «{ $played }»? { $reason }
same-move = Eso es lo que jugaste
right-move = ¡Sí, «{ $played }»!
playing-on = Así podría seguir la partida.
compare-boards = Ninguna regla simple explica que «{ $played }» sea peor. Compara los tableros.
made-tile = ¡Lograste { $tile }!
made-tile-remark = Cada unión provocó la siguiente. Para eso sirve la cadena.
remember = Recuerda
lesson-done = Lección completada
lesson-done-remark = Pruébalo en tu próxima partida, o sigue.
course-done = Completaste las lecciones
course-done-remark = La práctica afianza los hábitos.
next-lesson = Siguiente: { $title }
what-decided = ¿Qué fue decisivo?
looking-at-game = Revisando tu partida…
find-better = Busca algo mejor que «{ $played }»
reminder = Recuerda: { $title }
no-habit = Ningún hábito destaca
no-habit-remark = Los errores de esta partida no tienen una causa simple en común.
take-lesson = Ir a la lección
practice-generated = Hay una jugada claramente mejor. ¿Cuál?
practice-own = Aquí fallaste en una de tus partidas. El tablero está reflejado, para que lo pienses de nuevo.
practice-again = Ya viste esta posición, con otra orientación. Busca una buena jugada.
round-done = { $right } de { $count } al primer intento
round-all-right = Tus propios errores volverán algunas veces más, cada vez más espaciados.
round-missed = Las que fallaste vuelven mañana, con otra orientación.
another-round = Cinco más
studying-games = Revisando tus partidas…

## Settings

animation = Animación
appearance = Apariencia
of-system = Sistema
light = Claro
dark = Oscuro
theme = Tema
sound = Sonido
sound-on = Con sonido
sound-off = Sin sonido
off = Ninguna
volume-off = No
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
language = Idioma
machine-written = Las traducciones son automáticas. El manual explica cómo corregirlas.
interface-scale = Tamaño de texto y controles
undo-controls = Mostrar el botón Deshacer
hint-controls = Mostrar el botón Pista
keys = Teclas
change-keys = Cambiar teclas
reset-keys = Restablecer todo
keys-advice = Elige una acción y pulsa su nueva tecla. Las flechas siempre mueven.
press-a-key = Pulsa la nueva tecla para «{ $action }», o Esc para dejar la actual.
key-taken = { $key } ya es la tecla de «{ $action }». Pulsa otra, o Esc.
key-reserved = La tecla { $key } está reservada. Pulsa otra, o Esc.

## Help

good-to-know = Conviene saber
help-saved = Cada jugada se guarda. Cierra la ventana cuando quieras.
help-undo = Deshaz cuanto quieras, incluso más allá de «Nueva partida».
help-corner = Mucha gente mantiene su ficha mayor en una esquina.
help-merge-once = Cada ficha se une una vez por jugada.
help-merge-repeat = Si puede, una ficha vuelve a unirse en la misma jugada.
help-score-value = Cada unión suma el valor de la ficha formada.
help-score-merge = Cada unión suma { $points }.
help-score-sum = Tu puntuación es la suma de las fichas del tablero.
help-new-tiles = Cada jugada añade un 2 o, el { $percent } % de las veces, un 4.
help-blocked = También si la jugada no desliza nada.
help-end = La partida termina cuando no quedan jugadas: puedes seguir tras ganar.
help-end-target = La partida termina al ganar o si no quedan jugadas.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Tablero
layer-middle = Capa central
empty-cell = vacía
place = fila { $row }, columna { $column }
place-in-row = fila { $row }, casilla { $cell }
said-row = Fila { $number }: { $cells }.
said-column = Columna { $number }: { $cells }.
said-no-row = Este tablero no tiene fila { $number }.
said-no-column = Este tablero no tiene columna { $number }.
said-no-board = Esta pantalla no tiene tablero.
said-edge = Borde del tablero.
said-word = { $text }.
said-made = Formaste { $tiles }.
said-new-tile = Nuevo { $tile } en la { $place }.
said-blocked = { $way }: jugada bloqueada.
said-undone = Jugada deshecha.
said-score = Puntuación: { $score }. Récord: { $best }.
said-graded = { $way }: { $grade }.
said-offer = Pulsa { $key } para «{ $action }».
said-button = Tiene un botón, «{ $action }», al que se llega con Shift+Tab.
said-selected = Seleccionado.
said-landing = Hay un signo más en la { $place }.
said-active = En uso
said-rules = Reglas
reader-keys = { $board } lee el tablero; { $row } y siguientes, una fila; { $column } y siguientes, una columna; y { $screen }, la puntuación o la pantalla. { $explore } va de casilla en casilla, y Tab, a los botones.
with-arrows = { $modifier } con una flecha

## Notices. A $reason is one of the causes below.

dismiss = Descartar
and-more = y { $count } más
not-saving = El progreso no se está guardando: { $reason }. Puedes seguir jugando; se guardará en cuanto sea posible.
no-backup = Tu partida se guardó, pero su copia de seguridad no: { $reason }.
busy = Esperando tus partidas guardadas. Las teclas que pulses ahora se aplicarán en orden.
busy-saving = El disco está ocupado. Puedes seguir jugando; tus jugadas se guardarán en cuanto responda.
other-game = Se guardó otra partida, con { $points }, desde otra ventana o un comando. Se conservan las dos.
open-it = Abrirla
gnome-game = Tienes una partida en GNOME 2048, con { $points }.
continue-it = Continuarla
imported = Partida importada
exported = Se exportó a { $file }
code-copied = Se copió { $code }. Quien lo pegue en 2048 empezará esta misma partida.
no-code = Una partida que parte de una posición preparada no tiene código de desafío, pero puedes exportarla.
challenge-begun = Desafío iniciado
nothing-started = No se inició nada: { $cause }.
not-a-code = no es un tablero, una repetición ni un código de desafío como 1020-0EXR
mistyped-code = ese código de desafío está mal escrito: compáralo con el original
newer-code = ese código de desafío es de un modo que requiere una versión más reciente de 2048
choose-game = Importar una partida
no-dialog = No se pudo abrir el selector de archivos: xdg-desktop-portal no está en ejecución y zenity no está instalado. Consulta iced-2048 --help para hacer lo mismo desde una terminal.
files-games = Partidas
files-pictures = Imágenes
files-all = Todos los archivos
damaged-restored = Un archivo guardado estaba dañado ({ $reason }). Se recuperó el último estado válido de su copia de seguridad. El archivo dañado se conserva en { $file }
damaged-lost = Un archivo guardado estaba dañado ({ $reason }). No tiene copia de seguridad válida. El archivo dañado se conserva en { $file }
left-alone = No se modificó { $file }: { $reason }.
missing-game = Falta la partida guardada { $file }.
game-not-moved = La partida sigue donde estaba: { $reason }.
bad-setting = { $file }, línea { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = un error inesperado ({ $error })
cause-not-found = el archivo no existe
cause-no-permission = permiso denegado
cause-disk-full = el disco está lleno
cause-disk-read-only = el disco es de solo lectura
cause-file-in-the-way = hay un archivo donde debería haber una carpeta
cause-folder = es una carpeta, o no es un archivo normal
cause-bad-file-name = su nombre es demasiado largo o no está permitido
cause-cut-short = el contenido está incompleto
cause-cannot-write = no se puede escribir { $file }: { $reason }
cause-locked = otra instancia de 2048 lo está usando
cause-read-only = es de solo lectura
cause-link-loop = sus enlaces forman un bucle
cause-both-unwritable = el archivo y su copia de seguridad son de solo lectura o no se pueden leer
cause-unreadable = no se puede leer
cause-too-large = supera el límite de { $limit }
cause-not-text = no es texto UTF-8 ni UTF-16
cause-newer = procede de una versión más reciente de 2048 (formato { $version })
cause-unknown-mode = tiene una errata o requiere una versión más reciente de 2048: { $reason }
cause-empty = no contiene nada
cause-no-version = no tiene una versión válida
cause-too-many-keys = tiene muchas más claves y valores que un archivo guardado
cause-syntax = hay algo mal escrito
cause-line = línea { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } no es una ficha: usa 0 para una casilla vacía, o una potencia de dos entre 2 y { $most }
cause-not-a-size = { $text } no es un tamaño de tablero: usa de 3 a 8; FILASxCOLUMNAS, con 2 a 8 por lado y al menos 8 casillas; o { $names }
cause-row-count = un tablero tiene de 2 a 8 filas, como en 2,2,0/0,4,0/0,0,0, pero este tiene { $count }. Un cubo lleva // entre sus capas
cause-ragged = la fila 1 tiene { $first ->
    [one] { $first } casilla
   *[other] { $first } casillas
}, pero la fila { $row } tiene { $cells }. Las filas deben medir lo mismo o formar un hexágono (filas de 3, 4, 5, 4 y 3 casillas)
cause-layers = un tablero en capas, con // entre ellas, debe formar un cubo (3 capas de 3×3)
cause-empty-board = el tablero está vacío: una partida necesita al menos una ficha
cause-high-score = la puntuación { $score } es demasiado alta: el límite es { $most }
cause-not-rules = { $text } no es un conjunto de reglas: usa { $names }
cause-not-a-direction = { $text } no es una dirección de este tablero: usa { $names }
cause-too-many-undone = deshace más jugadas de las que tiene
cause-moves-differ = sus jugadas no llevan a su tablero y su puntuación
cause-garbled-tiles = sus fichas nuevas son ilegibles
cause-size-or-shape = debe tener o un tamaño o una forma
cause-shape-differs = su tablero es { $shape }, pero su tamaño o su forma no
cause-impossible-move = la jugada { $number } ({ $letter }) no es posible
cause-not-a-seed = { $text } no es una semilla
cause-best-size-or-shape = un récord debe tener o un tamaño o una forma
cause-position-over = la posición { $board } no tiene jugadas
cause-bad-position = su posición { $number } no es válida
cause-no-position = falta su posición actual

## Causes: importing and exporting

cause-picture-not-game = es una imagen, no una partida guardada
cause-cannot-import = no se puede importar { $file }: { $reason }
cause-no-web-game = solo contiene { $text }: esa página no tenía una partida en curso o no es la edición clásica del juego web
cause-not-a-game = no es una partida exportada, una repetición de 2048verse, un tablero, una partida de GNOME 2048 ni el gameState del juego web
cause-two-boards = podría describir dos tableros: { $reason }
cause-flat-list = { $count } casillas en una sola lista forman { $rows }×{ $columns } o { $columns }×{ $rows }
cause-not-square = tiene { $count ->
    [one] { $count } casilla
   *[other] { $count } casillas
} en una sola lista, lo que no forma un cuadrado de 3×3 a 8×8
cause-brackets = sus corchetes no se corresponden, o no todas sus filas son listas
cause-list-gap = una lista tiene un hueco, que podría ser o no una casilla o una fila; escribe 0 ahí
cause-heading = su primera línea puede ser el encabezado de una tabla o una fila vacía; quítala o escribe 0 ahí
cause-ruled-lines = las líneas entre dos rayas divisorias pueden ser una fila o varias
cause-outer-separator = cada fila empieza o termina con un separador, que podría dejar o no una columna vacía; escribe 0 ahí o quítalo
cause-blank-edge = su última fila o columna está en blanco y podría ser o no parte del tablero; escribe 0 ahí o quítala
cause-dashes = su segunda línea puede ser una raya divisoria o una fila vacía; escribe --- o 0 ahí
cause-line-count = tras el tamaño debería tener { $rows ->
    [one] { $rows } fila
   *[other] { $rows } filas
} y una puntuación, pero tiene { $lines ->
    [one] { $lines } línea
   *[other] { $lines } líneas
}
cause-not-a-score = { $text } no es una puntuación
cause-size-differs = su tamaño es { $size }, pero sus filas forman { $shape }
cause-bad-game-state = no es un gameState válido
cause-cells-missing = sus casillas no llenan un tablero de { $side }×{ $side }
cause-too-many-moves = supera el límite de { $most } jugadas
cause-bad-opening = sus fichas iniciales son incorrectas: { $reason }
cause-one-missing = falta una
cause-one-cell = las dos están en la misma casilla
cause-bad-move = la jugada { $number } es incorrecta: { $reason }
cause-nothing-slides = nada puede deslizarse en esa dirección
cause-tile-on-tile = su ficha nueva cae sobre otra
cause-tile-off-board = su ficha nueva queda fuera del tablero
cause-odd-tile = su ficha nueva no es un 2 ni un 4
cause-not-a-digit = { $text } no es un dígito válido en una repetición
cause-replay-mode = una repetición de 2048verse solo admite partidas con las reglas clásicas en un rectángulo
cause-replay-start = una repetición de 2048verse debe empezar con dos fichas nuevas, y esta partida no empezó así
cause-not-drawn = no se pudo dibujar la imagen

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } no tiene efecto bajo [{ $table }]: ponlo antes de esa línea
cause-near-setting = { $name } no es un ajuste: ¿quisiste decir { $key }?
cause-not-a-setting = { $name } no es un ajuste, así que no tiene efecto
cause-must-be = { $key } debe ser { $allowed }
cause-allowed-name = un nombre entre comillas, como "midnight"
cause-key-reserved = { $name } no puede ser { $key }, que es una tecla reservada
cause-key-taken = { $name } no puede ser { $key }, que ya es la tecla de { $other }
cause-allowed-volume = un número entero de 0 (sin sonido) a 100
cause-allowed-switch = true o false
cause-allowed-percentage = un porcentaje entero de { $least } a { $most }
cause-allowed-key = una tecla entre comillas, como "z", "Space" o "F2", o bien "default"
cause-allowed-words = uno de estos valores: { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = no se puede usar ningún tema
cause-reserved-name = este nombre está reservado; cambia el nombre del archivo
cause-theme-loop = hay temas que se extienden entre sí en bucle: { $names }
cause-theme-chain = más de { $most } temas se extienden unos a otros
cause-near-theme = { $text } no es un tema: ¿quisiste decir { $name }?
cause-not-a-theme = { $text } no es un tema: usa { $names } u otro de `iced-2048 theme list`
cause-not-a-color = { $text } no es un color; usa 3, 4, 6 u 8 dígitos hexadecimales, un nombre CSS, rgb() o hsl()
cause-key-belongs = esta clave va bajo [{ $table }]
cause-near-key = clave desconocida; ¿quisiste decir { $key }?
cause-unknown-key = clave desconocida; usa { $keys }
cause-key-twice = esta clave aparece dos veces
cause-not-a-table = escríbelo como tabla: [{ $key }]
cause-not-a-tile-key = no es una ficha; usa una potencia de dos: 2, 4, 8, 16, etcétera
cause-not-quoted = debe ser un texto entre comillas
cause-long-line = debe ser una sola línea de { $most } caracteres como máximo
cause-bare-color = pon el color entre comillas, como { $example }: un # suelto inicia un comentario
cause-value-for-table = hay un valor donde debería haber una tabla
cause-too-deep = tiene demasiados niveles para ser un esquema de colores
cause-slot-missing = falta { $key }; un esquema necesita de base00 a base0F
cause-tinted8 = es un esquema tinted8, y solo se pueden importar esquemas base16 y base24
cause-no-theme-file = { $name } no tiene archivo
cause-name-taken = este nombre vuelve a estar en uso; el tema eliminado está en { $folder }
cause-extended = debe conservarse, porque { $name } lo extiende
cause-cannot-move = no se puede mover: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = no se puede usar la imagen { $name }: { $reason }
cause-bad-font = no se puede usar la fuente { $name }: { $reason }
cause-outside = está fuera de la carpeta del tema
cause-no-file = el archivo { $file } no existe
cause-not-a-font = no es una fuente TrueType ni OpenType
cause-font-not-installed = no hay ninguna fuente instalada con ese nombre
cause-no-digits = le faltan los dígitos del 0 al 9
cause-damaged = el archivo está dañado
cause-damaged-picture = el archivo está dañado
cause-not-a-picture = no es un archivo PNG, JPEG, GIF ni WebP
cause-too-many-pixels = mide { $size } píxeles, y el límite es de { $most } megapíxeles
cause-too-much-memory = ocuparía más de { $most } MiB de memoria
cause-font-licence = sus autores prohíben distribuirla, así que el zip solo lleva su nombre
cause-not-overwritten = no es un zip, así que no se sobrescribe
cause-too-many-files = contiene más de { $most } archivos
cause-damaged-or-too-many = está dañado o contiene más de { $most } archivos
cause-entry-outside = contiene { $name }, que queda fuera de su carpeta
cause-entry-link = contiene { $name }, que es un enlace
cause-entry-locked = contiene { $name }, que requiere contraseña
cause-unpacks-too-large = descomprimido, supera el límite de { $limit }
cause-wrong-size = está dañado: uno de sus archivos no tiene el tamaño declarado
cause-zip-without-theme = no contiene ningún tema, es decir, ningún archivo .toml
cause-several-themes = contiene varios temas, como { $one } y { $other }; ponle al zip el nombre del que quieras importar
cause-not-a-zip = está dañado o no es un archivo zip
