# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly, plain and brief; lower-case "вы"; always ё. A move's name is in «»; free-cells is in the accusative.
# tile: плитка
# cell: клетка
# board: поле (the hexagon: соты)
# move: ход
# merge, join: слияние, сливаться, соединять
# row, column: ряд, столбец
# score, points: счёт, очки
# best (score): рекорд
# undo, redo: отменить (отмена), вернуть
# hint: подсказка
# with help: с помощью
# coach: тренер
# review: разбор
# replay: повтор (a file: запись)
# run, race: забег, гонка
# daily puzzle: игра дня
# streak: серия
# challenge code: код игры
# theme: тема
# lesson, practice: урок, практика
# corner: угол
# chain: цепочка
# boxed in: ловушка
# best, good, inaccuracy, mistake, blunder: лучший, хороший, неточный (неточность), ошибка, зевок

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } с
minutes = { $minutes } мин { $seconds } с
whole-minutes = { $minutes } мин
hours = { $hours } ч { $minutes } мин
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[many] { $count } игр
}
top-tile = макс. плитка { $tile }
gain = +{ $points }

## Commands

move-left = Влево
move-right = Вправо
move-up = Вверх
move-down = Вниз
move-up-left = Влево вверх
move-up-right = Вправо вверх
move-down-left = Влево вниз
move-down-right = Вправо вниз
move-front = К себе
move-back = Вглубь
new-game = Новая игра
undo = Отменить
redo = Вернуть
hint = Подсказка
calendar = Другие дни
own-game = К моей игре
share = Поделиться
mute = Звук вкл./выкл.
autoplay = Автоигра
review = Разбор
replay = Повтор
next-theme = Другая тема
themes = Темы
ways = Режимы игры
you = Вы
records = Рекорды
set-up = Расставить
library = Ваши игры
settings = Настройки
help = Справка
menu = Меню
about = Об игре
copy-code = Копировать код игры
paste-code = Вставить игру, задачу
save-picture = Сохранить снимок
export-game = Экспорт игры
import-game = Открыть игру…
full-screen = Во весь экран
quit = Выйти
confirm = Подтвердить
back = Назад
close = Закрыть
next-control = Следующий элемент
faster = Быстрее
slower = Медленнее
pause = Пуск или пауза
delete = Удалить
next-order = Другой порядок
next-filter = Другой фильтр
customise = Создать
open-folder = Открыть папку тем
key-space = Пробел
key-control = Ctrl
key-shift = Shift
key-with = { $modifier }+{ $key }
key-number-pad = Num { $digit }
version = Версия { $version }
about-app = Двигайте плитки, соединяйте равные и соберите 2048. Каждый ход сохраняется, и ничто не уходит в сеть.
about-credits = Свободная программа под лицензией MIT. Автор игры 2048 — Габриэле Чирулли. «Тройки» созданы по мотивам Threes Ашера Воллмера и Грега Уолвенда. Шрифты: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn и DSEG.

## The play screen

score = Счёт
best = Рекорд
to-beat = Цель
next-goal = Следующая цель
next-goal-is = Следующая цель: { $goal }
goal-first = ваша первая { $tile }
goal-tile = плитка { $tile }
your-first = Ваша первая { $tile }!
no-moves-left = Ходов больше нет
you-made = Вы собрали { $tile }
beat-friend = Те же плитки, что у друга. Побьёте { $score }?
friend-beaten = Вы побили { $score }!
tutorial-slide = Нажмите стрелку или проведите по полю. Все плитки сдвинутся.
tutorial-join = Равные плитки сливаются. Соедините эти две:
tutorial-joined = Получилось { $tile }! Каждый ход добавляет плитку. Дойдите до { $target }.
tutorial-goal = Каждый ход добавляет плитку. Соединяйте равные до { $target }.
welcome-help = Правила — в меню и по клавише { $key }.
guide-flat = Ходите клавишами ← и →, клавишами по углам или мышью.
no-up-or-down = Здесь нет ходов прямо вверх и вниз. Клавиши: { $keys }.
guide-layers = { $back } сдвигает плитки назад, { $front } — вперёд. Так же работают колесо мыши и жест по диагонали.
layer-front = Передний слой
layer-back = Задний слой
puzzle-of = Игра дня · { $day }
keep-going = Продолжить
win-waits = Вы победили! Нажмите { $key }, чтобы продолжить.
try-again = Ещё раз
record-best = Ваш лучший счёт!
new-best = Рекорд!
new-game-begun = Новая игра
earlier-game = Вы снова в прошлой игре

## The coach

grade-best = Лучший
grade-good = Хороший
grade-inaccuracy = Неточный
grade-mistake = Ошибка
grade-blunder = Зевок
try-move = Лучший ход: «{ $way }».
play-move = Сыграть «{ $way }»
as-good = Не хуже
no-move = Нельзя
risk = риск { $percent }
risk-tip = { $count ->
    [one] Риск проиграть за { $count } ход: { $percent }
    [few] Риск проиграть за { $count } хода: { $percent }
   *[many] Риск проиграть за { $count } ходов: { $percent }
}
no-move-tip = В эту сторону не сдвинется ни одна плитка
best-tip = Выбор тренера
as-good-tip = Тренер почти не видит разницы с лучшим ходом
stop-autoplay = Остановить
stop-autoplay-tip = Любая клавиша хода вернёт вам управление
autoplay-warning = После первого хода автоигры дальнейшая игра не идёт в зачёт рекордов, даже если отменить эти ходы.
autoplay-limit = { $count ->
    [one] Автоигра останавливается после { $count } хода, чтобы игра открывалась быстро.
   *[other] Автоигра останавливается после { $count } ходов, чтобы игра открывалась быстро.
}
pace = { $count }/с
pace-max = Макс.
accuracy = Точность
accuracy-scale = 100, если каждый ход лучший. Каждая ошибка снижает её, а грубая — сильнее всего.
accuracy-of = точность { $number } из 100
only-move = Выбора не было
verdict-forced = Ваш ход: «{ $played }». Других ходов не было.
verdict-best = Ваш ход: «{ $played }». Тренер не видит ничего лучше.
verdict-good = Ваш ход: «{ $played }». Чуть лучше было «{ $best }».
verdict-worse = Вы сыграли { $played }. Лучше было { $best }.
review-offer = Посмотрите игру или дайте тренеру оценить ходы.
watch = Смотреть
no-coach-here = Игру по этим правилам или с идущими часами можно только пересмотреть.
no-faults = Без ошибок
no-faults-remark = Тренер сыграл бы почти так же.
review-is-advice = Игра не окончена, и оценки будут считаться помощью.
grade-moves = Оценить ходы
safety-of = Надёжность { $number } из 100
axis-safety = Надёжность вашей позиции
axis-safe = Норма
axis-lost = Крах

## Review

nothing-to-replay = Разбирать пока нечего
nothing-to-replay-advice = Сделайте несколько ходов или выберите одну из прошлых игр.
story-ungraded = Вы собрали { $tile }: { $moves }
story-turned = У вас { $tile }. Перелом — на ходу { $number }
story-no-corner = У вас { $tile }, но угол вы не держали
story-clean = Вы собрали { $tile }. Решающего хода не было
moment-title = Ход { $number }: { $kind }
better-move-there = Дорогая ошибка
moment-played = Вы сыграли «{ $played }». Другой ход дал бы больше шансов.
bad-luck = Не повезло
cause-left-corner = Ход { $played } вывел вашу { $tile } из угла, хотя другой ход оставлял её там.
cause-slid-along = В ряду был пробел, и ход { $played } увёл вашу { $tile } из угла. Этого можно было избежать.
cause-risked-box = Ход { $played } с шансом { $chance } позволял новым плиткам запереть вас. Так и вышло.
cause-risked-end = Ход { $played } с шансом { $chance } вёл к проигрышу за { $count } хода, а был ход надёжнее.
cause-luck = Ход { $played } был верным, но новая плитка легла плохо.
damage-never-back = Она туда не вернулась.
damage-long-away = Она долго не могла вернуться.
damage-corner = Вашей { $tile } пришлось уйти из угла.
damage-end = Вскоре игра закончилась.
praise-escape = Отлично: вы спаслись после хода { $number }
praise-corner = Отлично: { $moves } в углу
praise-streak = Отлично: { $moves } подряд без ошибок
find-a-better-move = Найти ход лучше
play-another-move = Сделайте на этом поле другой ход.
next-moment = Следующий момент
see-moments = К моментам
what-to-work-on = Над чем работать
work-on = Освойте: { $title }
short-lesson = Короткий урок
all-moves = Все ходы
only-mistakes = Ошибки
zoom-in = Приблизить график
zoom-out = Отдалить график
play-any-move = Сделайте любой ход, чтобы проверить его
line-from-move = Ваш вариант с хода { $number }
set-up-position = Расставьте любую позицию
back-to-review = Назад к игре
ask-coach = Спросить тренера
place-tiles-myself = Ставить новые плитки вручную
guide-cells = Щелчок увеличивает клетку, правый — уменьшает. Или выберите её стрелками и введите число.
guide-line = Ходите стрелками или мышью. Новые плитки выпадают случайно.
move-of = Ход { $place } из { $count }
move-number = Ход { $number }
end-of-game = Конец игры
latest-position = Текущая позиция
step-back = Шаг назад
step-on = Шаг вперёд
play-from-here = Играть отсюда

## Boards, rules and the daily puzzle

mode = { $rules }, { $shape }
shape-hex = соты
shape-cube = куб
board-hex = Соты
board-cube = Куб
about-original = Та самая игра
about-hex = Шесть направлений
about-cube = Три слоя в глубину
rules-classic = Классика
rules-quarter = Чаще четвёрки
rules-even = 2 и 4 поровну
rules-cascade = Каскад
rules-tally = Спринт
about-classic = Плитка сливается раз за ход. Оригинал.
about-cascade = Слияния идут каскадом, по 4 очка каждое.
about-tally = Счёт — сумма плиток. Игра идёт до цели.
power-ups = Усиления
power-ups-note = Меняйте и убирайте
power-ups-about = Классика, где зарабатывают отмену, обмен и очистку.
power-ups-undo = Сдвигайте, как в классике. «Отменить» (клавиша 1) возвращает ход. Каждая 128 даёт ещё одну отмену.
power-ups-swap = «Обменять» (клавиша 2) меняет местами две плитки. Каждая 256 даёт ещё один обмен.
power-ups-clear = «Убрать» (клавиша 3) снимает все плитки с одним числом. Это усиление даёт каждая 512.
power-ups-most = Каждого можно накопить по два. Отмена возвращает и обмен, и очистку, и забирает заработанное этим ходом.
power-ups-end = Игра кончается, когда нет ни ходов, ни усилений или когда вы сдаётесь.
power-ups-reminder = Берегите усиления на трудный момент.
by-key = клавиша { $key }
undo-just-earned = Отмена не действует на ход, который её принёс.
aid-swap = Обменять
aid-clear = Убрать
aid-needs = За { $tile }
aid-tip = Даётся за каждую { $tile }. Можно накопить два.
aid-earned = За { $tile } вы получили усиление: «{ $aid }»
aid-used-up = Соберите { $tile }, чтобы получить «{ $aid }».
aid-offer = Ходов нет, но усиление может спасти.
give-up = Сдаться
cancel = Отмена
swap-first = Выберите плитку мышью или стрелками и { $key }.
swap-second = Теперь выберите, с чем поменять { $one }.
swap-these = Щелчок или { $key } поменяет { $one } и { $other }.
clear-which = Укажите число. Хотя бы одна плитка должна остаться.
clear-these = Щелчок или { $key } уберёт все { $tile }.
fibonacci = Фибоначчи
fibonacci-note = 3 и 5 дают 8
fibonacci-about = Сливаются две единицы и соседи в ряду 1, 2, 3, 5, 8, 13…
fibonacci-ones = Две единицы дают 2, а другие равные плитки не сливаются.
fibonacci-neighbours = Соседи в ряду 1, 2, 3, 5, 8… дают свою сумму: 2 и 3, 3 и 5.
fibonacci-plus = Плюс на поле связывает две плитки, которые сольются.
fibonacci-join = Соседи в ряду дают свою сумму.
fibonacci-new = Каждый ход добавляет единицу.
fibonacci-reminder = Сливаются соседи в ряду чисел.
make-to-win = Для победы соберите { $tile }.
triples = Тройки
triples-note = Шаг за шагом
triples-partners = Плитки идут на один шаг. Прижмите 1 и 2 к краю или к застрявшим плиткам, и получится 3.
triples-twins = От 3 и выше сливаются равные: 3 и 3, 6 и 6. Две 1 или две 2 — никогда.
triples-next = Следующая плитка видна заранее. Она входит за сдвинутым рядом.
triples-drag = Тяните медленно, чтобы увидеть ход заранее.
triples-slide = Плитки сдвигаются на один шаг.
triples-join = 1 и 2 дают 3. Потом равные.
triples-deck = Новые плитки берутся из колоды, где по четыре 1, 2 и 3.
triples-bonus = После 48 иногда приходит плитка побольше: одна из показанных.
triples-score = Тройка на поле стоит 3 очка, каждая следующая плитка втрое больше. Игра идёт, пока есть ходы.
next-card = Следующая
next-one-of = Одна из этих
todays-puzzle = Задача дня
your-own = Своя игра
your-own-note = Любой размер и правила
chance-of-four = Вероятность четвёрки
streak = { $count ->
    [one] Серия: { $count } день
    [few] Серия: { $count } дня
   *[many] Серия: { $count } дней
}
no-streak = Серии пока нет
next-puzzle = Следующая через { $time }
todays-waits = Задача дня уже ждёт
today = Сегодня
not-played = Не сыграно
late-is-practice = Прошедший день — просто для удовольствия, в серию он не идёт.
first-try-kept = Играйте: первая попытка сохранена.
previous-month = Предыдущий месяц
next-month = Следующий месяц
share-result = Мой результат в игре 2048: плитка { $tile }, { $points }.
share-challenge = Вставьте это в 2048, получите мои плитки и побейте мой счёт: { $code }
share-race = В игре 2048 у меня { $tile } за { $time }.
share-race-challenge = Вставьте это в 2048, получите мои плитки и побейте моё время: { $code }
share-tiles = Вставьте это в 2048 и получите мои плитки: { $code }
challenge-friend = Бросить вызов другу
challenge-friend-about = Копирует сообщение с вашими плитками и счётом
result-copied = Результат скопирован. Отправьте его другу.
challenge-copied = Результат скопирован как вызов. Отправьте его другу.
play = Играть
resume-game = Доиграть · { $points }
rows = Ряды
columns = Столбцы

## Puzzles

puzzle = Задача
puzzles = Задачи
puzzles-note = Короткие и хитрые
solved-of = Решено { $solved } из { $all }
chapters = Главы
chapter-joining = Слияния
chapter-walls = Стены
chapter-apart = Терпение
chapter-pins = Булавки
chapter-marks = Метки
chapter-long = Коридоры
chapter-mixed = Ассорти
chapter-finale = Финал
idea-joining = Новых плиток не будет. Соедините эти.
idea-walls = Стена неподвижна и останавливает плитки.
idea-apart = Иногда паре лучше подождать.
idea-pins = Приколотая плитка ждёт на месте свою пару.
idea-marks = Плитка должна остановиться на метке.
idea-long = Разойтись негде. Следите за порядком.
idea-hexagon = Шесть направлений. Клавиши указаны в углах.
idea-cube = Плитки сдвигаются и между слоями.
idea-mixed = Стены, булавки и метки вместе.
idea-finale = Самые длинные. Не спешите.
up-next = Далее
locked-tip = Решите любую открытую задачу главы, чтобы открыть ещё одну.
stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[other] { $count } звёзд
}
stars-of = Звёзд: { $earned } из { $all }
daily-number = Задача дня №{ $number }
moves-made = Ходы
par = Минимум
moves-and-par = { $moves }, минимум { $par }
start-again = Сначала
make-goal = Соберите { $tile }
make-in = { $count ->
    [one] { $tile } за { $count } ход
    [few] { $tile } за { $count } хода
   *[other] { $tile } за { $count } ходов
}
bring-tile = Поставьте { $tile } на метку
three-stars-in = { $count ->
    [one] Три звезды за { $count } ход без подсказки
    [few] Три звезды за { $count } хода без подсказки
   *[other] Три звезды за { $count } ходов без подсказки
}
two-stars-in = Две звезды, если ходов не больше { $count }
hint-costs-star = Это стоит третьей звезды.
chapter-done = Глава пройдена
one-star = Любое решение даёт звезду
dead-end = Отсюда не решить
dead-end-advice = { $count ->
    [one] Отмените { $count } ход или начните сначала.
    [few] Отмените { $count } хода или начните сначала.
   *[other] Отмените { $count } ходов или начните сначала.
}
two-stars-after-hint = С подсказкой две звезды. Для трёх начните сначала.
no-hint-found = Отсюда слишком много путей для подсказки.
not-for-puzzles = Это только для игр. В задаче есть подсказка.
puzzle-move-limit = Предел ходов в попытке: { $count }. Отмените ход или начните сначала.
puzzle-solved = Решено!
shortest-way = Кратчайший путь
shortest-with-hint = Кратчайший путь, с подсказкой
can-be-done-in = { $count ->
    [one] Можно за { $count } ход
    [few] Можно за { $count } хода
   *[other] Можно за { $count } ходов
}
first-solution-counts = В первый раз: { $stars }
first-solution-note = Одна для всех. Засчитывается первое решение.
go-to-next-puzzle = Следующая
paste-to-play = Вставьте это в 2048, чтобы решить задачу.
puzzle-copied = Задача скопирована. Отправьте её другу.
make-puzzle = Своя задача
place-some-tiles = Сначала поставьте плитки
looking-for-solution = Ищем решение…
brush = Что ставит щелчок
brush-tile = Плитка
brush-wall = Стена
brush-pin = Булавка
brush-mark = Метка
guide-wall = Щелчок или # ставит или убирает стену.
guide-pin = Щелчок или * прикалывает или освобождает плитку.
guide-mark = Щелчок или ! отмечает клетку, где должна остановиться цель.
goal = Цель
smaller-goal = Цель меньше
bigger-goal = Цель больше
copy-puzzle = Скопировать задачу для друга
save-puzzle = Сохранить задачу в файл

## Your games

by-date = По дате
by-score = По счёту
by-top-tile = По плитке
by-moves = По ходам
by-time = По времени
games-tab = Игры
your-tiles = Ваши плитки
next-tile = дальше
see-all = Все
state-in-progress = не доиграна
state-made = плитка { $tile }
fact-notes = Особенности
aid-known-tiles = с известными плитками
erase = Удалить навсегда
erase-question = Удалить эту игру навсегда? Вернуть её будет нельзя.
filter-all = Все игры
filter-unfinished = Начатые
filter-finished = Оконченные
filter-won = Победы
filter-unaided = Без помощи
filter-deleted = Удалённые
all-modes = Все режимы
next-mode = Следующий режим
previous-mode = Предыдущий режим
resume = Доиграть
open = Открыть
restore = Вернуть
deleted = Игра удалена
unreadable = не читается: { $count }
no-games-advice = Все игры хранятся здесь с первого хода: доигрывайте и пересматривайте.
no-match = Таких игр нет. Кнопки выше покажут другие.
state-current = идёт
fact-date = Начало
fact-moves = Ходы
fact-time = Время игры
aid-undo = с отменой
aid-advice = с подсказками
aid-autoplay = автоигра
aid-imported = импорт
aid-setup = своя позиция

## Statistics

counting = Подсчёт…
no-statistics = В этом режиме игр пока нет
no-statistics-advice = Сыграйте в режиме «{ $mode }», и здесь появятся очки и победы.
best-score = Рекорд
games-won = Побед
games-played = Сыграно
so-many-of = { $part } из { $whole }
fastest-tile = Время до { $tile }
fewest-moves-to = Ходов до { $target }
chart-soon = После { $count } игр здесь появится график ваших очков.
times-soon = Сыграйте без отмен и подсказок, и здесь появится лучшее время до каждой плитки.
best-unaided = Без помощи
win-rate = Доля побед
score-over-time = Ваши очки
axis-points = Очки
axis-games = Один столбик — одна игра
axis-runs = Столбик — лучшая из нескольких игр
games-to-tile = { $games } с плиткой { $tile }

## Themes

follow-system = Как в системе
theme-pair = Светлая: { $light } · Тёмная: { $dark }
keep-theme = Enter или щелчок оставит эту тему.
import = Импорт
import-theme-tip = Добавить тему, которую прислал друг
theme-installed = Тема «{ $title }» добавлена к вашим.
themes-unwatched = Правки тем будут видны после перезапуска: { $reason }
no-file-manager = Не удалось открыть файловый менеджер. Ваши темы лежат в { $folder }.
share-short = Экспорт
share-theme-tip = Сохранить тему «{ $title }» одним файлом для друга
group-featured = Подборка
group-colors = Ещё
group-accessible = Чёткие
group-own = Ваши
no-own-themes = Своих тем пока нет
no-own-themes-advice = Сделайте тему из своих картинок или пары цветов либо импортируйте тему друга.
theme-deleted = Тема «{ $title }» удалена
theme-shared = Сохранено в { $file }. Друг откроет файл кнопкой «Импорт» в разделе «Темы».
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = День
theme-midnight = Полночь
theme-classic = Классика
theme-aurora = Сияние
theme-bubbles = Пузыри
theme-letterpress = Типография
theme-arcade = Аркада
theme-cosmos = Космос
theme-lagoon = Лагуна
theme-sakura = Сакура
theme-ember = Угли
theme-black = Чёрная
theme-dynasty = Династия
theme-berry = Ягоды
theme-spectrum = Спектр
theme-candy = Леденцы
theme-high-contrast = Контрастная
theme-colorblind = Дальтонизм

## Theme studio

my-theme = { $title } (моя)
copy-of = { $title } (копия)
theme-name = Название
done = Готово
done-tip = Все изменения уже сохранены
tab-style = Стиль
tab-colors = Цвета
preview-hint = Щёлкните то, что хотите изменить.
preview-drag = Тяните картинку на другую плитку.
preview-playing = Играйте стрелками или свайпами.
try-theme = Сыграть
all-tiles = Все плитки
new-theme = Новая тема
new-theme-short = Новая
new-theme-tip = Сделать тему из картинок, цветов или этой темы
from-pictures = Из картинок
from-pictures-note = Все сразу: до 2048 нужно одиннадцать.
whole-folder = Целая папка…
drop-or-paste = Картинки можно и вставить сюда.
from-colors = Из цветов
from-colors-note = Выберите несколько или вставьте палитру.
from-this-theme = Из этой темы
from-this-theme-note = Измените копию темы «{ $title }».
choose-pictures = Выберите картинки для плиток
choose-folder = Выберите папку с картинками
add-pictures = Добавить…
add-folder = Папка…
pictures-advice = Поставьте на плитки свои картинки. Они встанут по порядку имён, начиная с плитки 2.
reading-pictures = Готовим картинки: { $done } из { $total }
also-left-out = Также пропущены: { $names }
replace-picture = Заменить картинку…
move-picture = Двигайте рамку, чтобы выбрать, что видно
zoom = Масштаб
picture-to = На { $tile }
from-file = Фото, файл…
from-file-tip = Берёт цвета из списка, файла Alacritty или base16 либо из фото, которое станет и фоном
no-middle = Без средних
choose-colors = Выберите фото или файл с цветами
files-colors = Фото и цвета
corner-numbers = Числа в углу
repeat-pictures = Повторять на старших плитках
heading = Заголовок
heading-field = Вместо надписи «2048»
paste-colors = Вставить цвета
paste-colors-tip = Берёт скопированный список цветов, адрес с coolors или цвета Alacritty
one-by-one = По одному
all-colors = Все цвета
stop-first = Младшие
stop-middle = Средние
stop-last = Старшие
add-middle = Добавить третий цвет
remove-middle = Оставить плиткам два цвета
remove = Убрать
shuffle = Наугад
shade = Оттенок
hue = Тон
opacity = Непрозрачность
color-field = Код цвета
not-a-color = Введите цвет: #e85d75, teal или rgb(40, 120, 200).
color-copied = Скопировано: { $color }
part-page = Окно
part-board = Поле
part-cell = Клетки
part-panel = Счёт
part-accent = Акцент
part-tile = Плитка { $tile }
fill = Цвет
text = Текст
automatic = Авто
automatic-tip = Подобрать контрастный цвет текста
contrast = Контраст { $ratio }:1
label-field = Имя или эмодзи
cause-no-picture-copied = вставлять нечего. Сначала скопируйте картинку или её файл
text-too-long = Слишком длинно: наибольшее число символов — { $most }.
picture = Картинка…
remove-picture = Убрать картинку
corners = Углы
gap = Зазор
outline = Контур вокруг плиток
font = Шрифт плиток
font-standard = Обычный
font-rounded = Округлый
font-serif = С засечками
font-digital = Табло
font-field = Поиск шрифта в системе
font-file = Файл…
no-such-font = Такой шрифт не установлен.
backdrop = Фон
dim = Приглушить
preview-on = Образец
shape-grid = Сетка
vision = Как видно при дальтонизме
vision-typical = Выкл.
vision-no-green = Зелёный
vision-no-red = Красный
vision-no-blue = Синий
fix = Исправить
fix-all = Исправить всё
faint-text = { $part }: текст бледный ({ $ratio }:1, а нужно 4,5:1).
busy-backdrop = Текст плохо читается на этом фоне.
alike-tiles = { $smaller } и { $larger }
alike-cell = { $tile } и пустая клетка
alike = { $pair } похожи.
alike-no-green = { $pair } похожи, если не различать зелёный.
alike-no-red = { $pair } похожи, если не различать красный.
alike-no-blue = { $pair } похожи, если не различать синий.
share-theme = Сохранить для друга…
duplicated = Теперь вы правите копию
editing-copy = Вы редактируете копию. { $file } остаётся без изменений: { $reason }.
theme-not-saved = Тема не сохраняется: { $reason }
file-has-mistake = В файле темы ошибка
file-has-mistake-advice = Исправьте её в редакторе или вернитесь к рабочей версии кнопкой «Отменить».
choose-picture = Выберите картинку
choose-font = Выберите шрифт
files-fonts = Шрифты
files-zips = Архивы zip
edit = Изменить
edit-tip = Изменить тему «{ $title }»
new-theme-title = Моя тема
save-copy = Сохранить копию
file-came-late = Файл не использован: его тема уже закрыта.
theme-gone = Тема, которую вы редактировали, удалена или перемещена.

## Racing and analysis

race-note = На время
clock-note = Гонка или 3 минуты
race-to = Гонка до { $tile }
minutes-game = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[other] { $count } минут
}
minutes-note = Набирайте очки, пока есть время и ходы.
lesson-race = Соберите { $tile } как можно быстрее. Часы пойдут с первым ходом.
lesson-minutes = { $count ->
    [one] Наберите как можно больше за { $count } минуту. Часы пойдут с первым ходом.
    [few] Наберите как можно больше за { $count } минуты. Часы пойдут с первым ходом.
   *[other] Наберите как можно больше за { $count } минут. Часы пойдут с первым ходом.
}
lesson-clock = Часы не останавливаются, отмены и подсказок нет.
lesson-again = Неудачное начало? { $key } сразу начнёт заново.
clock-waits = Часы пойдут с первым ходом.
clock-for-fun = Часы пойдут с первым ходом. Плитки известны заранее, поэтому в десятку игра не войдёт.
no-help-against-clock = В игре на время нет отмены и подсказок.
time-up = Время вышло!
top-ten = Десятка
top-ten-of = Десятка лучших · { $mode }
top-ten-place = { $place }-е место
top-ten-soon = Закончите игру, и она появится здесь с датой и отсечками.
show-clock = Показывать часы
time-to-beat = рекорд
tile-in-time = { $tile } за { $time }
behind-best = { $time } к рекорду
behind-friend = { $time } к времени друга
outside-top-ten = Плитки известны: вне десятки
points-to-go = Ещё { $points } до { $score }
record-time = Рекорд времени!
least-play-time = Лучшее время
real-pace = Реальный темп
pace-real = 1:1
files-replays = Записи 2048verse
board-or-code = это может быть и поле, и код игры; поставьте 0x перед полем или дефисы в коде
analysis-empty = Ставьте плитки щелчком или вставьте поле.
analysis-over = В этой позиции игра окончена.
place-tile = Поставьте новую плитку.
guide-tile = Щелчок по пустой клетке ставит 2, правый — 4. Или выберите её стрелками и введите 2 или 4.
best-line = Вариант
best-line-tip = Лучший вариант для одного расклада новых плиток. Щёлкните ход, чтобы дойти до него.
start-position = Начало
edited-position = Правка
other-branch = Другая ветка: { $branch }
branch-of = Ветка { $place } из { $count }
previous-branch = Предыдущая ветка
next-branch = Следующая ветка
other-tile-tip = Тот же ход с другой новой плиткой, отдельной веткой
empty-board = Очистить
my-position = Из моей игры
my-position-tip = Взять её позицию. Для игры это считается помощью.
play-on-tip = Новая игра, которая не идёт в зачёт рекордов
copy-position = Копировать
paste-position = Вставить
position-copied = Позиция скопирована
time-records = Рекорды времени
biggest-tile = Старшая плитка
mean-score = Средний счёт
position-of = Позиция { $place } из { $count }
not-a-board = Это не поле. Пример: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Точный расчёт всех ходов займёт минуту и { $megabytes } МБ на диске.
solve = Решить 3×3
solving = Расчёт 3×3: { $percent }
solved = Поле 3×3 решено. Теперь тренер на нём точен.
not-solved = Не удалось решить 3×3: { $reason }
exact-chances = Точно: шанс собрать { $tile } при идеальной игре
exact-scores = Точно: будущие очки при идеальной игре
exact-chance-tip = При идеальной игре этот ход приводит к { $tile } в { $percent } игр
exact-score-tip = { $points ->
    [one] При идеальной игре после этого хода вы наберёте в среднем ещё { $points } очко
    [few] При идеальной игре после этого хода вы наберёте в среднем ещё { $points } очка
   *[many] При идеальной игре после этого хода вы наберёте в среднем ещё { $points } очков
}
exact-best-chance = Точно: ваш ход «{ $played }» даёт { $tile } в { $own } игр.
exact-best-score = { $own ->
    [one] Точно: после вашего хода «{ $played }» впереди в среднем { $own } очко.
    [few] Точно: после вашего хода «{ $played }» впереди в среднем { $own } очка.
   *[many] Точно: после вашего хода «{ $played }» впереди в среднем { $own } очков.
}
exact-less-chance = Точно: ход «{ $best }» даёт { $tile } в { $most } игр, а ваш, «{ $played }», — в { $own }.
exact-less-score = { $most ->
    [one] Точно: после хода «{ $best }» впереди в среднем { $most } очко, а после вашего, «{ $played }», — { $own }.
    [few] Точно: после хода «{ $best }» впереди в среднем { $most } очка, а после вашего, «{ $played }», — { $own }.
   *[many] Точно: после хода «{ $best }» впереди в среднем { $most } очков, а после вашего, «{ $played }», — { $own }.
}

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = После «{ $played }»
under-one-percent = менее 1%
free-cells = { $count ->
    [one] { $count } пустую клетку
    [few] { $count } пустые клетки
   *[many] { $count } пустых клеток
}
reason-none = Простым правилом не объяснить, чем хуже «{ $played }».
reason-dead-end = { $count ->
    [one] После хода «{ $played }» риск проиграть за { $count } ход — { $own }. При ходе получше — { $least }.
    [few] После хода «{ $played }» риск проиграть за { $count } хода — { $own }. При ходе получше — { $least }.
   *[many] После хода «{ $played }» риск проиграть за { $count } ходов — { $own }. При ходе получше — { $least }.
}
reason-dead-end-here = { $count ->
    [one] После «{ $played }» новая плитка на «+» грозит проигрышем за { $count } ход. Риск — { $own }, при ходе получше — { $least }.
    [few] После «{ $played }» новая плитка на «+» грозит проигрышем за { $count } хода. Риск — { $own }, при ходе получше — { $least }.
   *[many] После «{ $played }» новая плитка на «+» грозит проигрышем за { $count } ходов. Риск — { $own }, при ходе получше — { $least }.
}
reason-leaves-corner = Ход «{ $played }» уводит { $tile } из угла, и там может выпасть новая плитка.
reason-missed-return = Ход «{ $played }» упускает шанс поставить { $tile } в угол.
reason-boxed-in-here = После «{ $played }» новая плитка на «+» может оставить лишь ход «{ $forced }», из угла. Риск — { $chance }.
reason-boxed-in = После «{ $played }» новые плитки могут вынудить увести { $tile } из угла. Риск — { $chance }.
reason-leaves-row = Ход «{ $played }» уводит { $tile } из ряда со старшей плиткой.
reason-missed-pair = Ход «{ $played }» разводит две плитки { $tile }, готовые слиться.
reason-open-row = Ход «{ $played }» оставляет дыру в ряду со старшей плиткой, и ряд может сдвинуться.
reason-no-merge = После хода «{ $played }» на поле тесно и нечего соединить.
reason-buried-tile = Ход «{ $played }» запирает { $tile } среди куда более крупных плиток, где слиться не с чем.
reason-staircase = Ход «{ $played }» отрезает { $tile } от старшей плитки: между ними мелкие плитки или дыры.
reason-missed-setup = Ход «{ $played }» упускает шанс свести две плитки { $tile }.
reason-no-room = Ход «{ $played }» оставляет лишь { $own }, а другой — { $most }.
reason-changes-corner = Ход { $played } уводит вашу { $tile } из её угла в другой.
reason-leaves-edge = Ход { $played } выводит вашу { $tile } в середину, где она всем мешает.
reason-missed-join = Ход { $played } упускает способ собрать { $tile } за четыре хода.
reason-distant-pair = После хода { $played } две ваши { $tile } дальше друг от друга, чем могли быть.
reason-covers-tile = После хода { $played } { $small } остаётся под вашей { $large }, куда трудно добраться.
reason-wedged-tile = После хода { $played } { $tile } зажата между двумя плитками побольше.
reason-open-second-row = После хода { $played } во втором ряду остаётся пробел, и ряд может съехать.
merit-safest = Безопаснее хода нет.
merit-avoids-box = Он не заведёт в западню.
merit-keeps-row = Он сохраняет ваш край.
merit-most-room = Он оставляет больше всего места.
merit-takes-corner = Он ставит { $tile } в угол.
merit-fills-row = Он заполняет ваш край.
merit-joins = Он соединяет две плитки { $tile }.
merit-lines-up = Он сводит две плитки { $tile }.
merit-keeps-corner = Он оставляет { $tile } в углу.
kind-dead-end = Риск тупика
kind-leaves-corner = Уход из угла
kind-missed-return = Упущенный угол
kind-boxed-in = Ловушка
kind-leaves-row = Разбитый ряд
kind-missed-pair = Разбитая пара
kind-open-row = Незаполненный ряд
kind-no-merge = Нечего соединить
kind-buried-tile = Запертая плитка
kind-staircase = Разрыв цепочки
kind-missed-setup = Упущенная пара
kind-no-room = Слишком мало места
kind-changes-corner = Смена угла
kind-leaves-edge = Уход от края
kind-missed-join = Упущенное слияние
kind-distant-pair = Разлучённая пара
kind-covers-tile = Накрытая плитка
kind-wedged-tile = Зажатая плитка
kind-open-second-row = Открытый второй ряд
kind-other = Прочее

## Lessons. Their files in assets/lessons name these.

lesson-corner = Держите угол
lesson-corner-rule = Держите старшую плитку в углу, а следующие по величине — в её ряду. Не уводите их оттуда, пока есть другой ход.
lesson-row = Заполните ряд
lesson-row-rule = Заполняйте дыры в ряду со старшей плиткой, если это не запрёт мелкую. Полный ряд не сдвигается, и вдоль него можно ходить в обе стороны.
lesson-box = Избегайте ловушки
lesson-box-rule = Сплошной блок плиток, где нечего соединить, — это ловушка: ходить можно только из угла. Избегайте ходов, после которых её может захлопнуть одна новая плитка.
lesson-return = Вернитесь в угол
lesson-return-rule = Если старшая плитка ушла из угла, верните её при первой возможности, пока путь не закрыла новая. Любой угол лучше, чем никакой.
lesson-chain = Стройте цепочку
lesson-chain-rule = Ставьте крупные плитки по убыванию: вдоль ряда и обратно по соседнему, чтобы одно слияние вело к другому. Не запирайте плитку среди более крупных.
lesson-crowded = Тесное поле
lesson-crowded-rule = На тесном поле всегда оставляйте две плитки, готовые слиться. Если свободной будет лишь одна клетка, это даже важнее угла.
lesson-finish = От 1024 к победе
lesson-finish-rule = Ничего нового: держите угол и стройте цепочку рядом с 1024. Затем соедините её, начав с младшей плитки.
lesson-second-row = Второй ряд
lesson-second-row-rule = Когда первый ряд занят большими плитками, стройте второй так же: его старшая плитка над младшей из первого, и без пробелов, чтобы он не съехал.
lesson-digging = Откопайте плитку
lesson-digging-rule = Маленькая плитка в вашем ряду должна вырасти на месте. Подведите ей пару сверху и не накрывайте большей, иначе до неё не добраться.
lesson-lost-corner = Жизнь без угла
lesson-lost-corner-rule = Если угол заняла маленькая плитка, не паникуйте. Держите большие у края, играйте так, будто угол на клетку дальше, и растите маленькую.
lesson-four-tiles = Четыре большие
lesson-four-tiles-rule = На пути к 8192 четыре большие плитки занимают ряд, и для игры остаётся три. Западня теперь разрушает весь ряд, поэтому ищите её перед каждым ходом.
lesson-five-tiles = Пять больших
lesson-five-tiles-rule = На пути к 16384 пятая большая плитка стоит над четвёртой. Это второй угол: держите её ряд полным и стройте в её сторону.
note-fill-first = Две 128 подождут. Какой ход сначала закроет второй ряд?
note-no-lid = Плитке 16 в вашем ряду нужна пара. Какой ход уберёт с неё 32?
note-build-beside = Угол подождёт. Куда вести средние плитки, чтобы они дошли до 256?
note-tempting-joins = Три слияния сразу выглядят заманчиво. Какая фигура останется?
note-one-gap = Оба хода вдоль ряда оставляют один пробел. После какого у вас точно будет ход?
note-two-keys = К вашему углу ведут две клавиши. Нажимайте их, пока они что-то двигают, и крупные плитки останутся на месте.
note-blocked = Здесь «Влево» и «Вниз» ничего не двигают. Найдите ход, который не тронет ряд со старшей плиткой.
note-any-corner = Годится любой угол, если его держаться. Какие клавиши ведут к этому?
note-column = Крупные плитки можно держать и в столбце. Заполните его.
note-forced-out = Иногда других ходов нет, и из угла приходится уйти. Тогда сразу возвращайтесь.
note-corner-taken = Ваш угол заняла мелкая плитка. Растите её, пока не сольётся с соседней, или смените угол.
note-pair = Если два звена цепочки равны, соедините их, пока они не разошлись.
note-buried = Мелкая плитка среди крупных надолго занимает клетку. Оставляйте к ней подход.
note-stray = Плитка 128 отрезана от 256. Какой ход включит её в цепочку?
note-safe-gap = Блок с одной дырой безопасен, только если новая 2 или 4 в ней сольётся с соседней.
note-tempting = Так и хочется сразу соединить две плитки 128. Но какая фигура получится?
note-arrows = Зелёные стрелки — цепочка: каждая плитка сольётся со следующей. Начните с младшей.
note-lift = Посмотрите, что останется после каждого хода. Сейчас угол — не главное.

## Learn

learn = Обучение
lessons = Уроки
lessons-done = Пройдено { $done } из { $count }
lesson-number = Урок { $number }
start = Начать
last-game = Последняя игра
last-game-note = Переиграйте её решающие ходы
no-last-game = Завершите игру и узнайте, что её решило
practice = Практика
practice-note = Пять позиций, в каждой один лучший ход
practice-due = { $count ->
    [1] Одна ваша ошибка ждёт исправления
    [one] { $count } ваша ошибка ждёт исправления
    [few] { $count } ваши ошибки ждут исправления
   *[many] { $count } ваших ошибок ждут исправления
}
progress = Прогресс
progress-none = Доиграйте партию, и здесь появятся ваши успехи.
progress-last = Точность последней партии — { $number }. У мастера около 95.
progress-rising = Вы играете лучше: точность выросла с { $from } до { $to }.
progress-level = Ваша точность держится около { $number }.
progress-falling = Точность упала с { $from } до { $to }. Практика поможет.
accuracy-by-game = Точность в последних партиях
next-for-you = Дальше
next-for-last-game = По последней партии
your-rating = Ваш рейтинг: { $rating }
rating-change = Ваш рейтинг: { $from } → { $to }.
practice-rated = Рейтинг: { $rating }
run = Забег на три минуты
run-note = Сколько лучших ходов вы найдёте?
run-best = Ваш рекорд: { $count }
run-score = Верно: { $count }
run-rules = Найдите лучший ход на каждом поле. Время пойдёт с первого хода, промах или подсказка стоит десять секунд.
run-record = Это ваш лучший забег.
run-again = Ещё забег
drill = Тренировка
drills = Тренировки
drill-this = Тренировать эту позицию снова и снова
drill-finish = Последние шаги к 2048
drill-lost-corner = Занятый угол
drill-six = Шесть больших для 4096
drill-two-rows = Два полных ряда для 16384
drill-tight = Два полных ряда для 32768
drill-long-odds = Почти без шансов: 65536
drill-exact = точные шансы
drill-keep = Соберите ещё { $tile }, не сдвигая отмеченные
drill-tally = Удачных: { $made } из { $count }
drill-advice = Каждый ход сразу получает оценку, а в каждой попытке новые плитки.
drill-chance = Ваш шанс: { $percent }
drill-chance-now = С новой плиткой: { $percent }
drill-by-search = Для точных шансов продолжений слишком много, поэтому тренер оценивает ходы перебором. В каждой попытке новые плитки.
drill-see-move = К тому ходу
drill-way-chance = { $way } { $percent }
drill-four = Четыре больших для 8192
drill-own = Своя позиция
drill-own-note = Расставьте и нажмите на мишень
drill-kept-chance = Этот ход сохраняет ваш шанс: { $own }.
drill-lost-chance = У вас было { $most }; после хода { $played } — { $own }. Лучше было { $best }.
drill-solving = Считаем точные шансы: до { $seconds } с и { $mib } МиБ. Пока можно играть.
drill-moved = Одна из больших плиток сдвинулась
run-missed = Не { $played }, а { $best }
drill-stuck = Любой ход сдвинет отмеченную плитку
drill-costliest = Дороже всего обошёлся ход { $number }.
drill-clean = В этой попытке ошибок не было.
guard = Защита от зевков
guard-about = Один раз задерживает зевок или уход из угла и объясняет почему. Такие партии считаются сыгранными с помощью. В игре на время не работает.
guard-dropped = Следующие клавиши не сыграны. { $played } — сыграть.
guard-again = Ход задержан. Уверены? Ещё раз «{ $played }».
your-move = Ваш ход
make-tile = Играйте, пока не соберёте { $tile }
answer-is = Ход тренера: «{ $best }»
answer-advice = Сделайте этот ход.
show-me = Показать
take-back = Отменить ход
next = Далее
wrong-move = «{ $played }» — ошибка
better-not-best = «{ $played }» лучше, но есть ход сильнее
not-the-best = «{ $played }» — не лучший ход
why-not = Почему не «{ $played }»? { $reason }
same-move = Так вы и сыграли
right-move = Да, «{ $played }»!
shown-move = Ход тренера: «{ $played }»
playing-on = Вот как игра могла бы пойти дальше.
compare-boards = Простым правилом не объяснить, чем хуже «{ $played }». Сравните два поля.
made-tile = Вы собрали { $tile }!
made-tile-remark = Одно слияние вело к другому. В этом и смысл цепочки.
remember = Запомните
lesson-done = Урок пройден
lesson-done-remark = Примените его в игре или идите дальше.
course-done = Все уроки пройдены
course-done-remark = Практика закрепит привычки.
next-lesson = Далее: { $title }
what-decided = Что решило игру?
looking-at-game = Изучаем вашу игру…
find-better = Найдите ход лучше, чем «{ $played }»
reminder = Помните: «{ $title }»
no-habit = Общей причины нет
no-habit-remark = Ошибки в этой игре не объяснить одной привычкой.
take-lesson = Пройти урок
practice-generated = Один ход здесь явно лучший. Какой?
practice-own = Здесь вы ошиблись в одной из своих игр. Поле отражено, чтобы вы подумали заново.
practice-again = Вы уже видели эту позицию в другом развороте. Найдите хороший ход.
round-done = { $right } из { $count } с первого раза
round-all-right = Ваши ошибки вернутся ещё несколько раз, всё реже и реже.
round-missed = Нерешённые позиции вернутся завтра в другом развороте.
another-round = Ещё пять
studying-games = Изучаем ваши игры…

## Settings

animation = Анимация
appearance = Вид
of-system = Авто
light = Светлый
dark = Тёмный
theme = Тема
sound = Звук
sound-on = Звук включён
sound-off = Звук выключен
off = Выкл.
volume-off = Выкл.
speed-slow = Медленно
speed-normal = Средне
speed-fast = Быстро
language = Язык
solved-boards = Решённые поля: { $megabytes } МБ
machine-written = Переводы машинные. Как их исправить, сказано в руководстве.
interface-scale = Размер текста и кнопок
undo-controls = Кнопка «Отменить»
hint-controls = Кнопка «Подсказка»
keys = Клавиши
change-keys = Смена клавиш
reset-keys = Сбросить все
keys-advice = Выберите действие и нажмите новую клавишу. Стрелки ходят всегда.
press-a-key = Нажмите новую клавишу для «{ $action }» или Esc, чтобы не менять.
key-taken = Клавиша { $key } уже занята: «{ $action }». Нажмите другую или Esc.
key-reserved = Клавиша { $key } служебная. Нажмите другую или Esc.

## Help

good-to-know = Полезно знать
help-slide = Сдвигайте
help-slide-text = Стрелка или жест сдвигает все плитки.
help-join = Соединяйте
help-join-text = Две равные плитки дают одну.
help-win = Побеждайте
help-win-text = Соберите { $target }, пока есть место.
help-score-text = Большие плитки дают больше очков.
all-rules = Все правила
all-keys = Все клавиши
help-saved = Каждый ход сохраняется. Закрывайте окно когда угодно.
help-undo = Отменить можно сколько угодно ходов и даже новую игру.
help-corner = Многие держат старшую плитку в одном углу.
help-review = В разделе «Обучение» есть короткие уроки и практика по вашим играм.
help-clock-ends = Игра кончается и тогда, когда нет ходов.
help-merge-once = Плитка сливается раз за ход.
help-merge-repeat = После слияния плитка может слиться снова за тот же ход.
help-score-value = Слияние даёт очки по номиналу новой плитки.
help-score-merge = Каждое слияние даёт { $points }.
help-score-sum = Ваш счёт — сумма плиток на поле.
help-new-tiles = Каждый ход добавляет 2, а в { $percent }% случаев — 4.
help-blocked = Ход без сдвига тоже добавляет плитку.
help-end = Игра идёт, пока есть ходы, так что после победы можно продолжать.
help-end-target = Игра идёт до победы или пока есть ходы.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Поле
layer-middle = Средний слой
empty-cell = пусто
said-wall = стена
said-pinned = { $tile }, приколота
said-marked = метка, { $place }
place = ряд { $row }, столбец { $column }
place-in-row = ряд { $row }, клетка { $cell }
said-row = Ряд { $number }: { $cells }.
said-column = Столбец { $number }: { $cells }.
said-no-row = На этом поле нет ряда { $number }.
said-no-column = На этом поле нет столбца { $number }.
said-no-board = На этом экране нет поля.
said-edge = Край поля.
said-word = { $text }.
said-made = Собрано: { $tiles }.
said-new-tile = Новая плитка { $tile }: { $place }.
said-blocked = { $way }: хода нет.
said-undone = Отменено.
said-score = Счёт { $score }. Рекорд { $best }.
said-aid = { $aid }, осталось { $count }
said-swapped = Обмен сделан. Теперь { $one } и { $other }
said-cleared = Убраны все { $tile }
said-next = { $label }: { $tiles }
said-last-seconds = Осталось десять секунд
said-race-tile = Плитка на финише
said-graded = { $way }: { $grade }.
said-offer = Нажмите { $key }, чтобы выбрать «{ $action }».
said-button = Есть кнопка «{ $action }», к ней можно перейти по Shift+Tab.
said-selected = Выбрано.
said-landing = Знак плюс: { $place }.
said-active = Используется
said-rules = Правила
reader-keys = { $board } читает поле, { $row } и далее — ряд, { $column } и далее — столбец, а { $screen } — счёт или экран. { $explore } переходит по клеткам, а Tab — к кнопкам.
with-arrows = { $modifier } со стрелкой

## Notices. A $reason is one of the causes below.

dismiss = Скрыть
read-all = Читать целиком
and-more = и ещё { $count }
not-saving = Игра не сохраняется: { $reason }. Можно играть дальше: сохранение возобновится при первой возможности.
no-backup = Игра сохранена, а её резервная копия — нет: { $reason }.
busy = Ждём сохранённые игры. Нажатые сейчас клавиши сработают по порядку.
busy-saving = Диск занят. Можно играть дальше: ходы сохранятся, как только он ответит.
other-game = Из другого окна или командой сохранена ещё одна игра ({ $points }). Обе игры целы.
open-it = Открыть
gnome-game = У вас есть игра в GNOME 2048 ({ $points }).
continue-it = Продолжить
imported = Игра импортирована
exported = Экспортировано в { $file }
code-copied = Код { $code } скопирован. Кто вставит его в 2048, начнёт эту же игру.
no-code = У игры с заданной позиции нет кода. Экспортируйте её.
challenge-begun = Игра по коду начата
nothing-started = Игра не начата: { $cause }.
not-a-code = это не поле, не запись и не код игры вида 1020-0EXR
mistyped-code = в коде игры опечатка: сверьте его с исходным
newer-code = для режима из этого кода нужна более новая версия 2048
choose-game = Импорт игры
choose-theme = Импорт темы или цветов
export-as-game = Файл игры
export-as-game-about = Открывается здесь же, со всеми ходами
export-as-replay = Запись 2048verse
export-as-replay-about = Для просмотра на 2048verse
export-as-picture = Картинка
export-as-picture-about = Поле, как оно выглядит сейчас
no-dialog = Не удалось открыть окно выбора файла: xdg-desktop-portal не запущен, а zenity не установлен. Как сделать то же в терминале, подскажет iced-2048 --help.
files-games = Игры
files-themes = Темы и цвета
files-pictures = Изображения
files-all = Все файлы
damaged-restored = Файл сохранения повреждён ({ $reason }). Последнее исправное состояние восстановлено из резервной копии. Повреждённый файл лежит в { $file }
damaged-lost = Файл сохранения повреждён ({ $reason }). Исправной резервной копии нет. Повреждённый файл лежит в { $file }
left-alone = Файл { $file } оставлен как есть: { $reason }.
missing-game = Сохранённая игра { $file } не найдена.
game-deleted = Эта игра удалена. Её можно вернуть в разделе «Вы», среди удалённых.
game-not-moved = Игра осталась на месте: { $reason }.
bad-setting = { $file }, строка { $line }: { $reason }
change-waits = Изменение будет сохранено в { $file }, как только это станет возможно: { $reason }.
edits-clashed = Файл { $file } изменили сразу в двух местах. Другая версия сохранена в { $copy }
file-reverted = Файл { $file } заменён более старой или короткой версией. Прежняя сохранена в { $copy }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = непредвиденная ошибка ({ $error })
cause-not-found = такого файла нет
cause-no-permission = нет прав доступа
cause-disk-full = на диске нет места
cause-disk-read-only = диск доступен только для чтения
cause-file-in-the-way = на месте папки находится файл
cause-folder = это папка или специальный файл
cause-bad-file-name = имя слишком длинное или недопустимое
cause-cut-short = данные обрываются
cause-cannot-write = не удаётся записать { $file }: { $reason }
cause-locked = файл занят другой копией 2048
cause-read-only = файл доступен только для чтения
cause-keeps-changing = файл постоянно меняет другая программа
cause-link-loop = ссылки замыкаются в круг
cause-both-unwritable = файл и его резервная копия защищены от записи или не читаются
cause-unreadable = файл не читается
cause-too-large = размер превышает предел в { $limit }
cause-not-text = это не текст в UTF-8 или UTF-16
cause-not-utf-8 = файл сохранён не в UTF-8, поэтому некоторые буквы не читаются
cause-newer = файл записан более новой версией 2048 (формат { $version })
cause-unknown-mode = здесь опечатка или нужна более новая версия 2048: { $reason }
cause-empty = внутри пусто
cause-no-version = версия не указана или неверна
cause-bad-version = версия должна быть целым числом от 1, без кавычек
cause-too-many-keys = ключей и значений намного больше, чем бывает в файле сохранения
cause-syntax = здесь что-то записано неверно
cause-line = строка { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } — не плитка: укажите 0 для пустой клетки или степень двойки от 2 до { $most }. # — стена, 8* — приколотая 8
cause-not-a-tile-at = ряд { $row }, клетка { $cell }: { $text } — не плитка этой игры, в ней есть { $numbers } и так далее
cause-only-shape = в { $rules } играют только на { $shape }
cause-impossible-clock = такая игра на время невозможна на этом поле или при этих правилах
cause-not-a-size = { $text } — не размер поля: укажите число от 3 до 8; РЯДЫxСТОЛБЦЫ, от 2 до 8 по каждой стороне и не меньше 8 клеток; или { $names }
cause-puzzle-syntax = задача — это поле и цель, например 2,0,2/0,#,0/4,0,0 make 8 at 1,3
cause-several-puzzles = здесь больше одной задачи
cause-no-such-cell = на поле { $shape } нет клетки { $text }: укажите ряд и место в ряду, считая с 1, например 2,3
cause-marked-wall = метка стоит на стене
cause-already-made = плитка { $tile } уже на поле
cause-too-few-tiles = из этих плиток не собрать { $tile }
cause-no-solution = никакие ходы не ведут к цели
cause-puzzle-too-large = нужно перебрать больше { $most } позиций
cause-puzzle-not-replay = в запись нельзя сохранить задачу: выберите .txt или .png
cause-bad-puzzle-move = ход { $text } в этой задаче невозможен
cause-bad-solution = { $text } — не задача со звёздами, ходами и временем
cause-row-count = на поле бывает от 2 до 8 рядов, как в 2,2,0/0,4,0/0,0,0, а здесь их { $count }. Слои куба разделяются знаками //
cause-ragged = { $first ->
    [one] в ряду 1 — { $first } клетка, а в ряду { $row } — { $cells }. Ряды должны быть одной длины или составлять соты (ряды из 3, 4, 5, 4 и 3 клеток)
    [few] в ряду 1 — { $first } клетки, а в ряду { $row } — { $cells }. Ряды должны быть одной длины или составлять соты (ряды из 3, 4, 5, 4 и 3 клеток)
   *[many] в ряду 1 — { $first } клеток, а в ряду { $row } — { $cells }. Ряды должны быть одной длины или составлять соты (ряды из 3, 4, 5, 4 и 3 клеток)
}
cause-layers = поле из слоёв, разделённых знаками //, должно составлять куб (3 слоя 3×3)
cause-empty-board = поле пусто: для игры нужна хотя бы одна плитка
cause-high-score = счёт { $score } слишком велик: предел — { $most }
cause-not-rules = { $text } — не набор правил: укажите { $names }
cause-not-a-direction = { $text } — не направление на этом поле: укажите { $names }
cause-too-many-undone = отменено больше ходов, чем сделано
cause-moves-differ = ходы не приводят к указанным полю и счёту
cause-garbled-tiles = данные о новых плитках искажены
cause-size-or-shape = нужно указать либо размер, либо форму
cause-shape-differs = поле — { $shape }, но указан другой размер или форма
cause-impossible-move = ход { $number } ({ $letter }) невозможен
cause-not-a-seed = { $text } — не зерно генератора
cause-best-size-or-shape = у рекорда нужно указать либо размер, либо форму
cause-position-over = в позиции { $board } нет ходов
cause-bad-position = позиция { $number } недопустима
cause-no-position = нет текущей позиции
cause-too-many-positions = число позиций в нём больше предела ({ $most })

## Causes: importing and exporting

cause-picture-not-game = это картинка, а не сохранённая игра
cause-cannot-import = не удаётся импортировать { $file }: { $reason }
cause-no-web-game = здесь только { $text }: на той странице не было начатой игры или это не классическая версия веб-игры
cause-not-a-game = это не экспортированная игра, не запись 2048verse, не поле, не сохранение GNOME 2048 и не gameState веб-игры
cause-two-boards = поле можно понять двояко: { $reason }
cause-flat-list = { $count ->
    [one] список из { $count } клетки даёт { $rows }×{ $columns } или { $columns }×{ $rows }
   *[other] список из { $count } клеток даёт { $rows }×{ $columns } или { $columns }×{ $rows }
}
cause-not-square = { $count ->
    [one] список из { $count } клетки не даёт квадрата от 3×3 до 8×8
   *[other] список из { $count } клеток не даёт квадрата от 3×3 до 8×8
}
cause-brackets = скобки непарные или не все ряды — списки
cause-list-gap = в списке пропуск, и неясно, считать ли его клеткой или рядом; впишите туда 0
cause-heading = первая строка может быть заголовком таблицы или пустым рядом; уберите её или впишите туда 0
cause-ruled-lines = строки между двумя линейками могут быть одним рядом или несколькими
cause-outer-separator = каждый ряд начинается или кончается разделителем, и неясно, есть ли там пустой столбец; впишите туда 0 или уберите разделитель
cause-blank-edge = последний ряд или столбец пуст, и неясно, входит ли он в поле; впишите туда 0 или уберите его
cause-dashes = вторая строка может быть линейкой или пустым рядом; впишите туда --- или 0
cause-line-count = { $rows ->
    [one] после размера нужны { $rows } ряд и счёт, а строк здесь — { $lines }
    [few] после размера нужны { $rows } ряда и счёт, а строк здесь — { $lines }
   *[many] после размера нужны { $rows } рядов и счёт, а строк здесь — { $lines }
}
cause-not-a-score = { $text } — не счёт
cause-size-differs = указан размер { $size }, а ряды дают { $shape }
cause-bad-game-state = gameState записан неверно
cause-cells-missing = клетки не заполняют поле { $side }×{ $side }
cause-too-many-moves = { $most ->
    [one] превышен предел в { $most } ход
    [few] превышен предел в { $most } хода
   *[many] превышен предел в { $most } ходов
}
cause-bad-opening = начальные плитки неверны: { $reason }
cause-one-missing = одной не хватает
cause-one-cell = обе стоят в одной клетке
cause-bad-move = ход { $number } неверен: { $reason }
cause-nothing-slides = в эту сторону ничего не сдвигается
cause-tile-on-tile = новая плитка попадает на другую
cause-tile-off-board = новая плитка оказывается за полем
cause-odd-tile = новая плитка — не 2 и не 4
cause-not-a-digit = знака { $text } в записях игр не бывает
cause-replay-mode = запись 2048verse хранит только игру по классическим правилам на прямоугольном поле
cause-replay-start = запись 2048verse должна начинаться с двух новых плиток, а эта игра началась иначе
cause-not-drawn = не удалось нарисовать картинку

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } не действует в разделе [{ $table }]: перенесите выше этой строки
cause-near-setting = настройки { $name } нет: может быть, { $key }?
cause-not-a-setting = настройки { $name } нет, поэтому она не действует
cause-must-be = для { $key } нужно указать { $allowed }
cause-allowed-name = имя в кавычках, например "midnight"
cause-key-reserved = для { $name } нельзя назначить { $key }: это служебная клавиша
cause-key-taken = для { $name } нельзя назначить { $key }: клавишу занимает { $other }
cause-allowed-volume = целое число от 0 (без звука) до 100
cause-allowed-switch = true или false
cause-allowed-percentage = целое число процентов от { $least } до { $most }
cause-allowed-key = клавишу в кавычках, например "z", "Space" или "F2", либо "default"
cause-allowed-words = одно из значений: { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = нет ни одной пригодной темы
cause-picture-not-theme = это картинка, а не тема; сделать тему из картинок можно кнопкой «Новая» в разделе «Темы»
cause-not-importable = это не тема для 2048. Импортировать можно файл или zip-архив темы для 2048, картинки, список цветов, цвета Alacritty и схему base16 или base24
cause-reserved-name = это имя зарезервировано; переименуйте файл
cause-theme-loop = темы наследуют друг друга по кругу: { $names }
cause-theme-chain = { $most ->
    [one] в цепочке наследования больше { $most } темы
   *[other] в цепочке наследования больше { $most } тем
}
cause-near-theme = темы { $text } нет: может быть, { $name }?
cause-not-a-theme = темы { $text } нет: укажите { $names } или другую из `iced-2048 theme list`
cause-not-a-color = { $text } — не цвет; укажите 3, 4, 6 или 8 шестнадцатеричных цифр, имя из CSS, rgb() или hsl()
cause-key-belongs = этот ключ должен быть в разделе [{ $table }]
cause-near-key = неизвестный ключ; может быть, { $key }?
cause-unknown-key = неизвестный ключ; допустимы { $keys }
cause-key-twice = этот ключ указан дважды
cause-not-a-table = запишите это как таблицу: [{ $key }]
cause-not-a-tile-key = это не плитка; укажите степень двойки: 2, 4, 8, 16 и так далее
cause-not-quoted = здесь нужен текст в кавычках
cause-long-line = { $most ->
    [one] здесь нужна одна строка не длиннее { $most } символа
   *[other] здесь нужна одна строка не длиннее { $most } символов
}
cause-not-in-range = здесь нужно число от { $least } до { $most }
cause-not-a-switch = здесь нужно true или false
cause-not-a-crop = кадр записывается так: { $example }
cause-terminal-color-missing = нет { $key }; цветам Alacritty нужны background, foreground и шесть обычных цветов
cause-too-many-colors = в списке может быть не больше { $most } цветов
cause-no-colors = там нет цветов. Скопируйте список вроде #264653, #e76f51, адрес с coolors или цвета Alacritty
cause-no-pictures = в этой папке нет картинок
cause-pictures-left-over = в теме есть место для { $most } картинок. Пропущено файлов: { $count }
cause-bare-color = возьмите цвет в кавычки, например { $example }: без них # начинает комментарий
cause-value-for-table = на месте таблицы стоит значение
cause-too-deep = слишком глубокая вложенность для цветовой схемы
cause-slot-missing = не хватает { $key }; в схеме нужны ключи от base00 до base0F
cause-tinted8 = это схема tinted8, а импортировать можно только base16 и base24
cause-no-theme-file = у темы { $name } нет файла
cause-name-taken = это имя снова занято; удалённая тема лежит в { $folder }
cause-extended = тему нельзя убрать: её наследует { $name }
cause-cannot-move = не удаётся переместить: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = не удаётся использовать картинку { $name }: { $reason }
cause-bad-font = не удаётся использовать шрифт { $name }: { $reason }
cause-outside = файл лежит вне папки темы
cause-no-file = файла { $file } нет
cause-not-a-font = это не шрифт TrueType или OpenType
cause-font-not-installed = шрифт с таким именем не установлен
cause-no-digits = в шрифте нет цифр от 0 до 9
cause-damaged = файл повреждён
cause-damaged-picture = картинка повреждена
cause-not-a-picture = это не файл PNG, JPEG, GIF или WebP
cause-picture-format = формат { $format } не поддерживается; сохраните картинку как JPEG или PNG
cause-too-many-pixels = размер в пикселях — { $size }, а предел — { $most } Мпикс
cause-too-much-memory = потребуется больше { $most } МиБ памяти
cause-no-memory = не хватает свободной памяти: нужно около { $mib } МиБ
cause-font-licence = авторы шрифта запрещают его передавать, поэтому в архиве только его название
cause-not-overwritten = это не архив zip, поэтому файл не перезаписан
cause-too-many-files = { $most ->
    [one] в архиве больше { $most } файла
   *[other] в архиве больше { $most } файлов
}
cause-damaged-or-too-many = { $most ->
    [one] архив повреждён или в нём больше { $most } файла
   *[other] архив повреждён или в нём больше { $most } файлов
}
cause-entry-outside = файл { $name } в архиве лежит вне его папки
cause-entry-link = файл { $name } в архиве — это ссылка
cause-entry-locked = файл { $name } в архиве защищён паролем
cause-compression = сжатие { $method } не поддерживается; распакуйте архив и импортируйте файл темы или упакуйте заново с Deflate
cause-unpacks-too-large = после распаковки размер превышает предел в { $limit }
cause-wrong-size = архив повреждён: размер одного из файлов не совпадает с заявленным
cause-zip-without-theme = в архиве нет темы, то есть файла .toml
cause-several-themes = в архиве несколько тем, например { $one } и { $other }; назовите архив по имени нужной
cause-one-theme-at-a-time = импортируйте темы по одной, например { $one } или { $other }
cause-not-a-zip = файл повреждён или это не архив zip
