# Machine-written. docs/dev/languages.md says how to correct it.

# Glossary
# Friendly, plain and brief; lower-case "ви"; the apostrophe is ’. A move's name is in «»; free-cells is in the accusative.
# tile: плитка
# cell: клітинка
# board: поле (the hexagon: стільник)
# move: хід
# merge, join: злиття, зливатися, з’єднувати
# row, column: ряд, стовпець
# score, points: рахунок, очки
# best (score): рекорд
# undo, redo: скасувати (скасування), повторити
# hint: підказка
# with help: з допомогою
# coach: тренер
# review: розбір
# replay: перегляд (a file: запис)
# run, race: забіг, перегони
# daily puzzle: гра дня
# streak: серія
# challenge code: код гри
# theme: тема
# lesson, practice: урок, практика
# corner: кут
# chain: ланцюжок
# boxed in: пастка
# best, good, inaccuracy, mistake, blunder: кращий (найкращий), добрий, неточність, помилка, промах

## Numbers, times and lists

percent = { $number }%
seconds = { $seconds } с
minutes = { $minutes } хв { $seconds } с
whole-minutes = { $minutes } хв
hours = { $hours } год { $minutes } хв
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $count ->
    [one] { $count } очко
    [few] { $count } очки
   *[many] { $count } очок
}
moves = { $count ->
    [one] { $count } хід
    [few] { $count } ходи
   *[many] { $count } ходів
}
games = { $count ->
    [one] { $count } гра
    [few] { $count } гри
   *[many] { $count } ігор
}
top-tile = макс. плитка { $tile }
gain = +{ $points }

## Commands

move-left = Вліво
move-right = Вправо
move-up = Вгору
move-down = Вниз
move-up-left = Вгору вліво
move-up-right = Вгору вправо
move-down-left = Вниз вліво
move-down-right = Вниз вправо
move-front = До себе
move-back = Вглиб
new-game = Нова гра
undo = Скасувати
redo = Повторити
hint = Підказка
calendar = Календар
own-game = До моєї гри
share = Поділитися
mute = Звук увімк./вимк.
autoplay = Автогра
review = Розбір
replay = Перегляд
next-theme = Наступна тема
themes = Теми
library = Ваші ігри
settings = Параметри
menu = Меню
about = Про гру
copy-code = Копіювати код гри
paste-code = Вставити гру чи код
save-picture = Зберегти знімок
export-game = Експорт гри
full-screen = На весь екран
quit = Вийти
confirm = Підтвердити
back = Назад
close = Закрити
next-control = Наступний елемент
faster = Швидше
slower = Повільніше
pause = Пуск або пауза
delete = Видалити
next-order = Інший порядок
next-filter = Інший фільтр
customise = Створити
open-folder = Відкрити теку тем
key-space = Пробіл
key-number-pad = Num { $digit }
version = Версія { $version }
about-app = Зсувайте плитки, з’єднуйте однакові й складіть 2048. Кожен хід зберігається, і ніщо не йде в мережу.
about-credits = Вільна програма за ліцензією MIT. Гру 2048 створив Габріеле Чіруллі. Шрифти: Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn і DSEG.

## The play screen

score = Рахунок
best = Рекорд
tutorial-slide = Натисніть стрілку або проведіть по полю. Усі плитки зсунуться.
tutorial-join = Однакові плитки зливаються. З’єднайте ці дві:
tutorial-joined = Вийшло { $tile }! Кожен хід додає плитку. З’єднуйте далі, аж до { $target }.
tutorial-goal = Кожен хід додає плитку. З’єднуйте однакові аж до { $target }.
welcome-help = Правила — у меню та за клавішею { $key }.
no-up-or-down = Тут немає ходів прямо вгору чи вниз. Клавіші: { $keys }.
layer-front = Передній шар
layer-back = Задній шар
keep-going = Грати далі
win-waits = Ви перемогли! Натисніть { $key }, щоб грати далі.
try-again = Ще раз
record-best = Це ваш рекорд!
new-best = Рекорд!
new-game-begun = Нова гра
earlier-game = Ви знову в минулій грі

## The coach

grade-best = Кращий
grade-good = Добрий
grade-inaccuracy = Неточність
grade-mistake = Помилка
grade-blunder = Промах
as-good = Не гірший
no-move = Не можна
risk = ризик { $percent }
risk-tip = { $count ->
    [one] Ризик програти за { $count } хід: { $percent }
    [few] Ризик програти за { $count } ходи: { $percent }
   *[many] Ризик програти за { $count } ходів: { $percent }
}
no-move-tip = У цей бік не зрушить жодна плитка
best-tip = Вибір тренера
as-good-tip = Тренер ледве відрізняє його від найкращого ходу
stop-autoplay = Спинити автогру
stop-autoplay-tip = Будь-яка клавіша ходу поверне вам керування
autoplay-warning = Щойно автогра зробить хід за вас, решта гри не йтиме в залік рекордів, навіть якщо скасувати її ходи.
autoplay-limit = { $count ->
    [one] Автогра зупиняється після { $count } ходу, щоб гра відкривалася швидко.
   *[other] Автогра зупиняється після { $count } ходів, щоб гра відкривалася швидко.
}
pace = { $count }/с
pace-max = Макс.
accuracy = Точність
only-move = Єдиний хід
verdict-forced = Ваш хід: «{ $played }». Інших ходів не було.
verdict-best = Ваш хід: «{ $played }». Тренер не бачить кращого.
verdict-good = Ваш хід: «{ $played }». Трохи краще було «{ $best }».
review-offer = Перегляньте гру або дайте тренерові оцінити ходи.
no-faults = Без помилок
no-faults-remark = Тренер зіграв би майже так само.
review-is-advice = Гра ще триває, тож оцінки вважатимуться допомогою.
grade-moves = Оцінити ходи
axis-safety = Безпека вашої позиції
axis-safe = Норма
axis-lost = Крах

## Review

nothing-to-replay = Ще немає чого розбирати
nothing-to-replay-advice = Зробіть кілька ходів або виберіть одну з минулих ігор.
move-of = Хід { $place } з { $count }
move-number = Хід { $number }
end-of-game = Кінець гри
latest-position = Поточна позиція
step-back = Крок назад
step-on = Крок уперед
play-from-here = Грати звідси

## Boards, rules and the daily puzzle

mode = { $rules }, { $shape }
shape-hex = стільник
shape-cube = куб
board-hex = Стільник
board-cube = Куб
rules-classic = Класика
rules-quarter = Більше четвірок
rules-even = 2 і 4 порівну
rules-cascade = Каскад
rules-tally = Спринт
about-classic = Плитка зливається раз за хід. Оригінал.
about-cascade = Злиття йдуть каскадом, по 4 очки за кожне.
about-tally = Рахунок — сума плиток. Мета завершує гру.
streak = { $count ->
    [one] Серія: { $count } день
    [few] Серія: { $count } дні
   *[many] Серія: { $count } днів
}
no-streak = Серії ще немає
next-puzzle = Наступна через { $time }
today = Сьогодні
not-played = Не зіграно
previous-month = Попередній місяць
next-month = Наступний місяць
result-copied = Результат скопійовано. Надішліть його другові.
play = Грати
resume-game = Дограти · { $points }
rows = Ряди
columns = Стовпці

## Your games

by-date = За датою
by-score = За очками
by-top-tile = За плиткою
by-moves = За ходами
by-time = За часом
games-tab = Ігри
filter-all = Усі ігри
filter-unfinished = Розпочаті
filter-finished = Завершені
filter-won = Виграні
filter-unaided = Самостійні
filter-deleted = Видалені
all-modes = Усі режими
next-mode = Наступний режим
previous-mode = Попередній режим
resume = Дограти
open = Відкрити
restore = Відновити
deleted = Гру видалено
unreadable = не читається: { $count }
no-games-advice = Усі ігри зберігаються тут із першого ходу: догравайте й переглядайте.
state-current = триває
fact-date = Початок
fact-moves = Ходи
fact-time = Час гри
aid-undo = зі скасуванням
aid-advice = з підказками
aid-autoplay = автогра
aid-imported = імпорт
aid-setup = своя позиція

## Statistics

counting = Рахуємо…
no-statistics = У цьому режимі ще немає ігор
no-statistics-advice = Зіграйте в режимі «{ $mode }», і тут з’являться очки та перемоги.
best-score = Рекорд
win-rate = Частка перемог
score-over-time = Ваші очки
axis-points = Очки
axis-games = Один стовпчик — одна гра
axis-runs = Стовпчик — найкраща з кількох ігор
games-to-tile = { $games } з плиткою { $tile }

## Themes

follow-system = Як у системі
import = Імпорт
import-theme-tip = Додати тему, яку надіслав друг
theme-installed = Тема «{ $title }» тепер серед ваших.
themes-unwatched = Зміни в темах буде видно після перезапуску: { $reason }
share-short = Експорт
share-theme-tip = Зберегти тему «{ $title }» одним файлом для друга
group-featured = Добірка
group-colors = Інші
group-accessible = Чіткі
group-own = Ваші
no-own-themes = Власних тем ще немає
theme-deleted = Тему «{ $title }» видалено
theme-shared = Збережено як { $file }. Друг відкриє файл кнопкою «Імпорт» у розділі «Теми».
news-with-problem = { $news } { $reason }

## The names of the built-in themes

theme-daylight = День
theme-midnight = Опівніч
theme-classic = Класика
theme-aurora = Сяйво
theme-bubbles = Бульбашки
theme-letterpress = Друкарня
theme-arcade = Аркада
theme-cosmos = Космос
theme-lagoon = Лагуна
theme-sakura = Сакура
theme-ember = Жарина
theme-black = Чорна
theme-dynasty = Династія
theme-berry = Ягоди
theme-spectrum = Спектр
theme-candy = Цукерки
theme-high-contrast = Контрастна
theme-colorblind = Дальтонізм

## Theme studio

my-theme = { $title } (моя)
copy-of = { $title } (копія)
theme-name = Назва
done = Готово
done-tip = Усі зміни вже збережено
tab-style = Стиль
stop-first = Малі
stop-middle = Середні
stop-last = Великі
add-middle = Додати третій колір
remove-middle = Лишити плиткам два кольори
remove = Прибрати
shuffle = Навмання
shade = Відтінок
hue = Тон
opacity = Непрозорість
color-field = Код кольору
not-a-color = Введіть колір, як-от #e85d75, teal чи rgb(40, 120, 200).
color-copied = Скопійовано: { $color }
part-page = Вікно
part-board = Поле
part-cell = Клітинки
part-panel = Очки
part-accent = Акцент
part-tile = Плитка { $tile }
fill = Колір
text = Текст
automatic = Авто
automatic-tip = Дібрати контрастний колір тексту
contrast = Контраст { $ratio }:1
picture = Картинка…
remove-picture = Прибрати картинку
corners = Кути
gap = Проміжок
outline = Контур довкола плиток
font = Шрифт плиток
font-standard = Типовий
font-rounded = Округлий
font-serif = Із засічками
font-digital = Табло
font-field = Пошук шрифту в системі
font-file = Файл…
no-such-font = Такого шрифту не встановлено.
backdrop = Тло
dim = Приглушити
preview-on = Зразок
shape-grid = Сітка
vision = Як це бачать дальтоніки
vision-typical = Вимк.
vision-no-green = Зелений
vision-no-red = Червоний
vision-no-blue = Синій
fix = Виправити
fix-all = Виправити все
faint-text = { $part }: текст блідий ({ $ratio }:1, а треба 4,5:1).
busy-backdrop = На цьому тлі текст важко читати.
alike-tiles = { $smaller } і { $larger }
alike-cell = { $tile } і порожня клітинка
alike = { $pair } схожі.
alike-no-green = { $pair } схожі для тих, хто не бачить зеленого.
alike-no-red = { $pair } схожі для тих, хто не бачить червоного.
alike-no-blue = { $pair } схожі для тих, хто не бачить синього.
share-theme = Зберегти для друга…
duplicated = Тепер ви редагуєте копію
theme-not-saved = Тема не зберігається: { $reason }
file-has-mistake = У файлі теми є помилка
file-has-mistake-advice = Виправте її в редакторі або натисніть «Скасувати», щоб відновити останню робочу версію.
choose-picture = Виберіть картинку
choose-font = Виберіть шрифт
files-fonts = Шрифти
files-zips = Архіви zip
edit = Змінити
edit-tip = Редагувати тему «{ $title }»
new-theme-title = Моя тема
save-copy = Зберегти копію
file-came-late = Файл не використано, бо його тему вже закрито.

## Racing and analysis

time-to-beat = рекорд
tile-in-time = { $tile } за { $time }
behind-best = { $time } до рекорду
record-time = Рекорд часу!
least-play-time = Найменший час
real-pace = Справжній темп
pace-real = 1:1
files-replays = Записи 2048verse
board-or-code = це може бути і поле, і код гри; поставте 0x перед полем або дефіси в коді
analysis-empty = Кладіть плитки кліком або вставте поле.
analysis-over = У цій позиції гру завершено.
place-tile = Покладіть нову плитку.
guide-tile = Клік у порожній клітинці кладе 2, правий — 4. Або виберіть її стрілками і введіть 2 чи 4.
best-line = Варіант
best-line-tip = Найкращий варіант для одного розкладу нових плиток. Клацніть хід, щоб дійти до нього.
start-position = Старт
edited-position = Змінено
other-branch = Інша гілка: { $branch }
branch-of = Гілка { $place } з { $count }
previous-branch = Попередня гілка
next-branch = Наступна гілка
other-tile-tip = Той самий хід з іншою новою плиткою, окремою гілкою
empty-board = Очистити
my-position = З моєї гри
my-position-tip = Узяти її позицію. Для гри це вважається допомогою.
play-on-tip = Нова гра, що не йде в залік рекордів
copy-position = Копіювати
paste-position = Вставити
position-copied = Позицію скопійовано
time-records = Рекорди часу
position-of = Позиція { $place } з { $count }
not-a-board = Це не поле. Приклад: 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Точний розрахунок ходів займе хвилину і { $megabytes } МБ на диску.
solve = Обчислити 3×3
solving = Обчислення 3×3: { $percent }
solved = Поле 3×3 обчислено. Відтепер тренер на ньому точний.
not-solved = Не вдалося обчислити 3×3: { $reason }
exact-chances = Точно: шанс скласти { $tile } за ідеальної гри
exact-scores = Точно: майбутні очки за ідеальної гри
exact-chance-tip = За ідеальної гри цей хід веде до { $tile } у { $percent } ігор
exact-score-tip = { $points ->
    [one] За ідеальної гри після цього ходу ви наберете в середньому ще { $points } очко
    [few] За ідеальної гри після цього ходу ви наберете в середньому ще { $points } очки
   *[many] За ідеальної гри після цього ходу ви наберете в середньому ще { $points } очок
}
exact-best-chance = Точно: ваш хід «{ $played }» дає { $tile } у { $own } ігор.
exact-best-score = { $own ->
    [one] Точно: після вашого ходу «{ $played }» попереду в середньому { $own } очко.
    [few] Точно: після вашого ходу «{ $played }» попереду в середньому { $own } очки.
   *[many] Точно: після вашого ходу «{ $played }» попереду в середньому { $own } очок.
}
exact-less-chance = Точно: хід «{ $best }» дає { $tile } у { $most } ігор, а ваш, «{ $played }», — у { $own }.
exact-less-score = { $most ->
    [one] Точно: після ходу «{ $best }» попереду в середньому { $most } очко, а після вашого, «{ $played }», — { $own }.
    [few] Точно: після ходу «{ $best }» попереду в середньому { $most } очки, а після вашого, «{ $played }», — { $own }.
   *[many] Точно: після ходу «{ $best }» попереду в середньому { $most } очок, а після вашого, «{ $played }», — { $own }.
}

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = Після «{ $played }»
under-one-percent = менше 1%
free-cells = { $count ->
    [one] { $count } вільну клітинку
    [few] { $count } вільні клітинки
   *[many] { $count } вільних клітинок
}
reason-none = Просте правило не пояснить, чим гірший хід «{ $played }».
reason-dead-end = { $count ->
    [one] Після ходу «{ $played }» ризик програти за { $count } хід — { $own }. Після кращого — { $least }.
    [few] Після ходу «{ $played }» ризик програти за { $count } ходи — { $own }. Після кращого — { $least }.
   *[many] Після ходу «{ $played }» ризик програти за { $count } ходів — { $own }. Після кращого — { $least }.
}
reason-dead-end-here = { $count ->
    [one] Після «{ $played }» нова плитка на «+» загрожує поразкою за { $count } хід. Ризик — { $own }, після кращого ходу — { $least }.
    [few] Після «{ $played }» нова плитка на «+» загрожує поразкою за { $count } ходи. Ризик — { $own }, після кращого ходу — { $least }.
   *[many] Після «{ $played }» нова плитка на «+» загрожує поразкою за { $count } ходів. Ризик — { $own }, після кращого ходу — { $least }.
}
reason-leaves-corner = Хід «{ $played }» виводить { $tile } з кута, і там може випасти нова плитка.
reason-missed-return = Хід «{ $played }» марнує нагоду поставити { $tile } у кут.
reason-boxed-in-here = Після «{ $played }» нова плитка на «+» може лишити тільки хід «{ $forced }», геть із кута. Ризик — { $chance }.
reason-boxed-in = Після «{ $played }» нова плитка може витіснити { $tile } з кута. Ризик — { $chance }.
reason-leaves-row = Хід «{ $played }» виводить { $tile } з ряду найбільшої плитки.
reason-missed-pair = Хід «{ $played }» розводить дві плитки { $tile }, готові злитися.
reason-open-row = Хід «{ $played }» лишає прогалину в ряду найбільшої плитки, тож ряд може зсунутися.
reason-no-merge = Після ходу «{ $played }» на полі тісно й немає чого з’єднати.
reason-buried-tile = Хід «{ $played }» замикає { $tile } серед значно більших плиток, де ні з чим злитися.
reason-staircase = Хід «{ $played }» відрізає { $tile } від найбільшої плитки: між ними менші плитки чи прогалини.
reason-missed-setup = Хід «{ $played }» марнує нагоду звести дві плитки { $tile }.
reason-no-room = Хід «{ $played }» лишає тільки { $own }, а інший — { $most }.
merit-takes-corner = Він ставить { $tile } у кут.
merit-fills-row = Він заповнює ряд.
merit-joins = Він з’єднує дві плитки { $tile }.
merit-lines-up = Він зводить дві плитки { $tile }.
merit-keeps-corner = Він лишає { $tile } у куті.
kind-dead-end = Ризик безвиході
kind-leaves-corner = Вихід із кута
kind-missed-return = Незайнятий кут
kind-boxed-in = Пастка
kind-leaves-row = Розбитий ряд
kind-missed-pair = Розбита пара
kind-open-row = Незаповнений ряд
kind-no-merge = Немає чого з’єднати
kind-buried-tile = Замкнена мала плитка
kind-staircase = Розрив ланцюжка
kind-missed-setup = Незведена пара
kind-no-room = Замало місця
kind-other = Інше

## Lessons. Their files in assets/lessons name these.

lesson-corner = Тримайте кут
lesson-corner-rule = Тримайте найбільшу плитку в куті, а наступні за величиною — в її ряду. Не зрушуйте їх звідти, доки є інший хід.
lesson-row = Заповніть ряд
lesson-row-rule = Заповнюйте прогалини в ряду найбільшої плитки, якщо це не замкне малу. Повний ряд не зсувається, тож уздовж нього можна ходити в обидва боки.
lesson-box = Помічайте пастку
lesson-box-rule = Суцільний блок плиток, де немає чого з’єднати, — це пастка: ходити можна лише з кута. Уникайте ходів, після яких її може зачинити одна нова плитка.
lesson-return = Поверніться в кут
lesson-return-rule = Якщо найбільша плитка вийшла з кута, поверніть її за першої нагоди, доки шлях не перекрила нова. Краще будь-який кут, ніж жодного.
lesson-chain = Будуйте ланцюжок
lesson-chain-rule = Шикуйте великі плитки за спаданням: уздовж ряду й назад сусіднім, щоб одне злиття тягло за собою інше. Не замикайте плитку серед більших.
lesson-crowded = Тісне поле
lesson-crowded-rule = На тісному полі завжди лишайте дві плитки, що можуть злитися. Якщо вільною буде лише одна клітинка, це важливіше навіть за кут.
lesson-finish = Від 1024 до кінця
lesson-finish-rule = Нічого нового: тримайте кут і будуйте ланцюжок біля 1024. Потім з’єднайте його, почавши з найменшої плитки.
note-two-keys = До вашого кута ведуть дві клавіші. Тисніть їх, доки вони щось рухають, і великі плитки лишаться на місці.
note-blocked = Тут ні «Вліво», ні «Вниз» нічого не зрушать. Знайдіть хід, що не зачепить ряд найбільшої плитки.
note-any-corner = Згодиться будь-який кут, якщо його триматися. Які клавіші ведуть до цього?
note-column = Великі плитки можна тримати й у стовпці. Заповніть його.
note-forced-out = Часом інших ходів немає, і кут доводиться покинути. Тоді одразу повертайтеся.
note-corner-taken = Ваш кут зайняла мала плитка. Збільшуйте її, доки не зіллється із сусідньою, або змініть кут.
note-pair = Коли дві ланки ланцюжка однакові, з’єднайте їх, доки вони не розійшлися.
note-buried = Мала плитка серед більших надовго займає клітинку. Лишайте до неї підхід.
note-stray = Плитку 128 відрізано від 256. Який хід долучить її до ланцюжка?
note-safe-gap = Блок з однією прогалиною безпечний, лише коли нова 2 чи 4 в ній зіллється із сусідньою.
note-tempting = Кортить одразу з’єднати дві плитки 128. Але яка фігура тоді вийде?
note-arrows = Зелені стрілки — це ланцюжок: кожна плитка чекає злиття з наступною. Почніть із найменшої.
note-lift = Погляньте, що лишиться після кожного ходу. Цього разу кут — не головне.

## Learn

learn = Навчання
lessons = Уроки
lessons-done = Пройдено { $done } з { $count }
lesson-number = Урок { $number }
start = Почати
last-game = Остання гра
last-game-note = Переграйте її вирішальні ходи
no-last-game = Завершіть гру й дізнайтеся, що її вирішило
practice = Практика
practice-note = П’ять позицій, у кожній один найкращий хід
practice-due = { $count ->
    [1] Одна ваша помилка чекає на виправлення
    [one] { $count } ваша помилка чекає на виправлення
    [few] { $count } ваші помилки чекають на виправлення
   *[many] { $count } ваших помилок чекає на виправлення
}
progress = Прогрес
guard = Захист від промахів
guard-again = Хід затримано. Певні? Ще раз «{ $played }».
your-move = Ваш хід
make-tile = Грайте, доки не складете { $tile }
answer-is = Хід тренера: «{ $best }»
answer-advice = Зробіть цей хід.
show-me = Показати
take-back = Скасувати хід
next = Далі
wrong-move = «{ $played }» — помилка
why-not = Чому не «{ $played }»? { $reason }
same-move = Саме так ви й зіграли
right-move = Так, «{ $played }»!
playing-on = Ось як гра могла б піти далі.
compare-boards = Просте правило не пояснить, чим гірший хід «{ $played }». Порівняйте два поля.
made-tile = Ви склали { $tile }!
made-tile-remark = Одне злиття вело до іншого. У цьому й суть ланцюжка.
remember = Пам’ятайте
lesson-done = Урок пройдено
lesson-done-remark = Спробуйте це у грі або рушайте далі.
course-done = Усі уроки пройдено
course-done-remark = Практика закріпить звички.
next-lesson = Далі: { $title }
what-decided = Що вирішило гру?
looking-at-game = Вивчаємо вашу гру…
find-better = Знайдіть хід, кращий за «{ $played }»
reminder = Пам’ятайте: «{ $title }»
no-habit = Явних звичок немає
no-habit-remark = Помилки в цій грі не мають простої спільної причини.
take-lesson = Пройти урок
practice-generated = Один хід тут явно найкращий. Який?
practice-own = Тут ви помилилися в одній зі своїх ігор. Поле віддзеркалено, щоб ви обміркували все наново.
practice-again = Ви вже бачили цю позицію, повернуту інакше. Знайдіть добрий хід.
round-done = { $right } з { $count } з першої спроби
round-all-right = Ваші помилки повернуться ще кілька разів, дедалі рідше.
round-missed = Нерозв’язані позиції чекатимуть завтра, повернуті інакше.
another-round = Ще п’ять
studying-games = Вивчаємо ваші ігри…

## Settings

animation = Анімація
appearance = Вигляд
of-system = Авто
light = Світлий
dark = Темний
theme = Тема
sound = Звук
sound-on = Звук увімкнено
sound-off = Звук вимкнено
off = Вимк.
volume-off = Вимк.
speed-slow = Повільно
speed-normal = Помірно
speed-fast = Швидко
language = Мова
machine-written = Переклади машинні. Як їх виправити, описано в посібнику.
interface-scale = Розмір тексту й кнопок
undo-controls = Кнопка «Скасувати»
hint-controls = Кнопка «Підказка»
keys = Клавіші
change-keys = Зміна клавіш
reset-keys = Скинути всі
keys-advice = Виберіть дію й натисніть нову клавішу. Стрілки ходять завжди.
press-a-key = Натисніть нову клавішу для дії «{ $action }» або Esc, щоб не міняти.
key-taken = Клавішу { $key } вже має дія «{ $action }». Натисніть іншу або Esc.
key-reserved = Клавіша { $key } службова. Натисніть іншу або Esc.

## Help

good-to-know = Варто знати
help-saved = Кожен хід зберігається. Закривайте вікно будь-коли.
help-undo = Скасувати можна скільки завгодно ходів і навіть нову гру.
help-corner = Багато хто тримає найбільшу плитку в одному куті.
help-merge-once = Плитка зливається раз за хід.
help-merge-repeat = Злита плитка може злитися знову за той самий хід.
help-score-value = Злиття дає очки за номіналом нової плитки.
help-score-merge = Кожне злиття дає { $points }.
help-score-sum = Ваш рахунок — сума плиток на полі.
help-new-tiles = Кожен хід додає 2, а в { $percent }% випадків — 4.
help-blocked = Хід без зсуву теж додає плитку.
help-end = Гра триває, доки є ходи, тож після перемоги можна грати далі.
help-end-target = Гра триває до перемоги або доки є ходи.

## For a screen reader. These are only spoken, so they are brief but need not fit anywhere.

board = Поле
layer-middle = Середній шар
empty-cell = порожньо
place = ряд { $row }, стовпець { $column }
place-in-row = ряд { $row }, клітинка { $cell }
said-row = Ряд { $number }: { $cells }.
said-column = Стовпець { $number }: { $cells }.
said-no-row = На цьому полі немає ряду { $number }.
said-no-column = На цьому полі немає стовпця { $number }.
said-no-board = На цьому екрані немає поля.
said-edge = Край поля.
said-word = { $text }.
said-made = Складено: { $tiles }.
said-new-tile = Нова плитка { $tile }: { $place }.
said-blocked = { $way }: ходу немає.
said-undone = Скасовано.
said-score = Рахунок { $score }. Рекорд { $best }.
said-graded = { $way }: { $grade }.
said-offer = Натисніть { $key }, щоб вибрати «{ $action }».
said-button = Є кнопка «{ $action }», до неї можна перейти клавішами Shift+Tab.
said-selected = Вибрано.
said-landing = Знак плюс: { $place }.
said-active = Використовується
said-rules = Правила
reader-keys = { $board } читає поле, { $row } і далі — ряд, { $column } і далі — стовпець, а { $screen } — рахунок або екран. { $explore } переходить між клітинками, а Tab — до кнопок.
with-arrows = { $modifier } зі стрілкою

## Notices. A $reason is one of the causes below.

dismiss = Сховати
and-more = і ще { $count }
not-saving = Гра не зберігається: { $reason }. Можна грати далі: збереження відновиться за першої змоги.
no-backup = Гру збережено, а її резервну копію — ні: { $reason }.
busy = Чекаємо на збережені ігри. Натиснуті зараз клавіші спрацюють по черзі.
busy-saving = Диск зайнятий. Можна грати далі: ходи збережуться, щойно він відповість.
other-game = З іншого вікна чи командою збережено ще одну гру ({ $points }). Обидві гри лишаються.
open-it = Відкрити
gnome-game = У вас є гра в GNOME 2048 ({ $points }).
continue-it = Продовжити
imported = Гру імпортовано
exported = Експортовано до { $file }
code-copied = Код { $code } скопійовано. Хто вставить його у 2048, почне цю саму гру.
no-code = Гра із заданої позиції не має коду. Натомість експортуйте її.
challenge-begun = Гру за кодом розпочато
nothing-started = Гру не розпочато: { $cause }.
not-a-code = це не поле, не запис і не код гри на зразок 1020-0EXR
mistyped-code = у коді гри є помилка: звірте його з оригіналом
newer-code = режим із цього коду потребує новішої версії 2048
choose-game = Імпорт гри
no-dialog = Не вдалося відкрити вікно вибору файлу: xdg-desktop-portal не запущено, а zenity не встановлено. Як зробити те саме в терміналі, підкаже iced-2048 --help.
files-games = Ігри
files-pictures = Зображення
files-all = Усі файли
damaged-restored = Збережений файл пошкоджено ({ $reason }). Останній справний стан відновлено з резервної копії. Пошкоджений файл лежить у { $file }
damaged-lost = Збережений файл пошкоджено ({ $reason }). Справної резервної копії немає. Пошкоджений файл лежить у { $file }
left-alone = Файл { $file } залишено без змін: { $reason }.
missing-game = Збереженої гри { $file } не знайдено.
game-not-moved = Гра лишається на місці: { $reason }.
bad-setting = { $file }, рядок { $line }: { $reason }

## Causes: files. Each goes into a notice, after a colon or in brackets. "It" is the file.

cause-unexpected = неочікувана помилка ({ $error })
cause-not-found = такого файлу немає
cause-no-permission = доступ заборонено
cause-disk-full = на диску немає місця
cause-disk-read-only = диск доступний лише для читання
cause-file-in-the-way = на місці теки стоїть файл
cause-folder = це тека або спеціальний файл
cause-bad-file-name = назва задовга або неприпустима
cause-cut-short = дані обірвано
cause-cannot-write = не вдається записати { $file }: { $reason }
cause-locked = файл зайнятий іншою копією 2048
cause-read-only = файл доступний лише для читання
cause-link-loop = посилання ведуть по колу
cause-both-unwritable = файл і його резервна копія захищені від запису або не читаються
cause-unreadable = файл не читається
cause-too-large = розмір перевищує межу в { $limit }
cause-not-text = це не текст у UTF-8 чи UTF-16
cause-newer = файл записано новішою версією 2048 (формат { $version })
cause-unknown-mode = тут помилка в написанні або потрібна новіша версія 2048: { $reason }
cause-empty = усередині порожньо
cause-no-version = версію не вказано або вона хибна
cause-too-many-keys = ключів і значень значно більше, ніж буває у збереженому файлі
cause-syntax = тут щось записано неправильно
cause-line = рядок { $line }
cause-at = { $place }: { $reason }

## Causes: games

cause-not-a-tile = { $text } — не плитка: вкажіть 0 для порожньої клітинки або степінь двійки від 2 до { $most }
cause-not-a-size = { $text } — не розмір поля: вкажіть число від 3 до 8; РЯДИxСТОВПЦІ, від 2 до 8 з кожного боку й щонайменше 8 клітинок; або { $names }
cause-row-count = поле має від 2 до 8 рядів, як у 2,2,0/0,4,0/0,0,0, а тут їх { $count }. Шари куба розділяють знаками //
cause-ragged = { $first ->
    [one] ряд 1 має { $first } клітинку, а ряд { $row } — { $cells }. Ряди мають бути однакової довжини або утворювати стільник (ряди з 3, 4, 5, 4 і 3 клітинок)
    [few] ряд 1 має { $first } клітинки, а ряд { $row } — { $cells }. Ряди мають бути однакової довжини або утворювати стільник (ряди з 3, 4, 5, 4 і 3 клітинок)
   *[many] ряд 1 має { $first } клітинок, а ряд { $row } — { $cells }. Ряди мають бути однакової довжини або утворювати стільник (ряди з 3, 4, 5, 4 і 3 клітинок)
}
cause-layers = поле із шарів, розділених знаками //, має утворювати куб (3 шари 3×3)
cause-empty-board = поле порожнє: для гри потрібна хоча б одна плитка
cause-high-score = рахунок { $score } завеликий: межа — { $most }
cause-not-rules = { $text } — не набір правил: вкажіть { $names }
cause-not-a-direction = { $text } — не напрямок на цьому полі: вкажіть { $names }
cause-too-many-undone = скасовано більше ходів, ніж зроблено
cause-moves-differ = ходи не ведуть до вказаних поля та рахунку
cause-garbled-tiles = дані про нові плитки спотворено
cause-size-or-shape = треба вказати або розмір, або форму
cause-shape-differs = поле — { $shape }, але вказано інший розмір чи форму
cause-impossible-move = хід { $number } ({ $letter }) неможливий
cause-not-a-seed = { $text } — не зерно генератора
cause-best-size-or-shape = для рекорду треба вказати або розмір, або форму
cause-position-over = у позиції { $board } немає ходів
cause-bad-position = позиція { $number } неприпустима
cause-no-position = бракує поточної позиції

## Causes: importing and exporting

cause-picture-not-game = це картинка, а не збережена гра
cause-cannot-import = не вдається імпортувати { $file }: { $reason }
cause-no-web-game = тут лише { $text }: на тій сторінці не було розпочатої гри або це не класична версія вебгри
cause-not-a-game = це не експортована гра, не запис 2048verse, не поле, не збереження GNOME 2048 і не gameState вебгри
cause-two-boards = поле можна зрозуміти двояко: { $reason }
cause-flat-list = { $count ->
    [one] список із { $count } клітинки дає { $rows }×{ $columns } або { $columns }×{ $rows }
   *[other] список із { $count } клітинок дає { $rows }×{ $columns } або { $columns }×{ $rows }
}
cause-not-square = { $count ->
    [one] список із { $count } клітинки не утворює квадрата від 3×3 до 8×8
   *[other] список із { $count } клітинок не утворює квадрата від 3×3 до 8×8
}
cause-brackets = дужки непарні або не всі ряди є списками
cause-list-gap = у списку є пропуск, і незрозуміло, чи вважати його клітинкою або рядом; впишіть туди 0
cause-heading = перший рядок може бути заголовком таблиці або порожнім рядом; приберіть його або впишіть туди 0
cause-ruled-lines = рядки між двома лініями можуть бути одним рядом або кількома
cause-outer-separator = кожен ряд починається чи закінчується роздільником, і незрозуміло, чи є там порожній стовпець; впишіть туди 0 або приберіть роздільник
cause-blank-edge = останній ряд чи стовпець порожній, і незрозуміло, чи належить він до поля; впишіть туди 0 або приберіть його
cause-dashes = другий рядок може бути лінією або порожнім рядом; впишіть туди --- або 0
cause-line-count = { $rows ->
    [one] після розміру мають іти { $rows } ряд і рахунок, а рядків тут — { $lines }
    [few] після розміру мають іти { $rows } ряди і рахунок, а рядків тут — { $lines }
   *[many] після розміру мають іти { $rows } рядів і рахунок, а рядків тут — { $lines }
}
cause-not-a-score = { $text } — не рахунок
cause-size-differs = вказано розмір { $size }, а ряди утворюють { $shape }
cause-bad-game-state = gameState записано неправильно
cause-cells-missing = клітинки не заповнюють поле { $side }×{ $side }
cause-too-many-moves = { $most ->
    [one] перевищено межу в { $most } хід
    [few] перевищено межу в { $most } ходи
   *[many] перевищено межу в { $most } ходів
}
cause-bad-opening = початкові плитки хибні: { $reason }
cause-one-missing = однієї бракує
cause-one-cell = обидві стоять в одній клітинці
cause-bad-move = хід { $number } хибний: { $reason }
cause-nothing-slides = у цей бік ніщо не зсувається
cause-tile-on-tile = нова плитка потрапляє на іншу
cause-tile-off-board = нова плитка опиняється поза полем
cause-odd-tile = нова плитка — не 2 і не 4
cause-not-a-digit = знака { $text } у записах ігор не буває
cause-replay-mode = запис 2048verse вміщує лише гру за класичними правилами на прямокутному полі
cause-replay-start = запис 2048verse має починатися з двох нових плиток, а ця гра почалася інакше
cause-not-drawn = не вдалося намалювати картинку

## Causes: settings.toml. Its keys and values, such as "default", stay in English.

cause-under-table = { $key } не діє в розділі [{ $table }]: перенесіть вище за цей рядок
cause-near-setting = параметра { $name } немає: можливо, { $key }?
cause-not-a-setting = параметра { $name } немає, тож він не діє
cause-must-be = для { $key } треба вказати { $allowed }
cause-allowed-name = назву в лапках, як-от "midnight"
cause-key-reserved = для { $name } не можна призначити { $key }: це службова клавіша
cause-key-taken = для { $name } не можна призначити { $key }: клавішу вже має { $other }
cause-allowed-volume = ціле число від 0 (без звуку) до 100
cause-allowed-switch = true або false
cause-allowed-percentage = ціле число відсотків від { $least } до { $most }
cause-allowed-key = клавішу в лапках, як-от "z", "Space" чи "F2", або "default"
cause-allowed-words = одне зі значень: { $words }

## Causes: themes. A "key" is a name in the file, not on the keyboard.

cause-no-theme = немає жодної придатної теми
cause-reserved-name = цю назву зарезервовано; перейменуйте файл
cause-theme-loop = теми успадковують одна одну по колу: { $names }
cause-theme-chain = { $most ->
    [one] ланцюжок успадкування має понад { $most } тему
    [few] ланцюжок успадкування має понад { $most } теми
   *[many] ланцюжок успадкування має понад { $most } тем
}
cause-near-theme = теми { $text } немає: можливо, { $name }?
cause-not-a-theme = теми { $text } немає: вкажіть { $names } або іншу з `iced-2048 theme list`
cause-not-a-color = { $text } — не колір; вкажіть 3, 4, 6 чи 8 шістнадцяткових цифр, назву з CSS, rgb() або hsl()
cause-key-belongs = цей ключ має бути в розділі [{ $table }]
cause-near-key = невідомий ключ; можливо, { $key }?
cause-unknown-key = невідомий ключ; можна вказати { $keys }
cause-key-twice = цей ключ указано двічі
cause-not-a-table = запишіть це як таблицю: [{ $key }]
cause-not-a-tile-key = це не плитка; вкажіть степінь двійки: 2, 4, 8, 16 і так далі
cause-not-quoted = тут має бути текст у лапках
cause-long-line = { $most ->
    [one] тут має бути один рядок, не довший за { $most } символ
    [few] тут має бути один рядок, не довший за { $most } символи
   *[many] тут має бути один рядок, не довший за { $most } символів
}
cause-bare-color = візьміть колір у лапки, як-от { $example }: без них # починає коментар
cause-value-for-table = на місці таблиці стоїть значення
cause-too-deep = завелика вкладеність як на схему кольорів
cause-slot-missing = бракує { $key }; схемі потрібні ключі від base00 до base0F
cause-tinted8 = це схема tinted8, а імпортувати можна лише base16 і base24
cause-no-theme-file = тема { $name } не має файлу
cause-name-taken = цю назву знову зайнято; видалена тема лежить у { $folder }
cause-extended = тема має лишитися, бо її успадковує { $name }
cause-cannot-move = не вдається перемістити: { $reason }

## Causes: pictures, fonts and zips

cause-bad-picture = не вдається використати картинку { $name }: { $reason }
cause-bad-font = не вдається використати шрифт { $name }: { $reason }
cause-outside = файл лежить поза текою теми
cause-no-file = файлу { $file } немає
cause-not-a-font = це не шрифт TrueType чи OpenType
cause-font-not-installed = шрифту з такою назвою не встановлено
cause-no-digits = у шрифті бракує цифр від 0 до 9
cause-damaged = файл пошкоджено
cause-damaged-picture = картинку пошкоджено
cause-not-a-picture = це не файл PNG, JPEG, GIF чи WebP
cause-too-many-pixels = розмір у пікселях — { $size }, а межа — { $most } Мпікс
cause-too-much-memory = знадобилося б понад { $most } МіБ пам’яті
cause-font-licence = автори шрифту забороняють його передавати, тож в архіві є лише його назва
cause-not-overwritten = це не архів zip, тож файл не перезаписано
cause-too-many-files = { $most ->
    [one] архів містить понад { $most } файл
    [few] архів містить понад { $most } файли
   *[many] архів містить понад { $most } файлів
}
cause-damaged-or-too-many = { $most ->
    [one] архів пошкоджено або він містить понад { $most } файл
    [few] архів пошкоджено або він містить понад { $most } файли
   *[many] архів пошкоджено або він містить понад { $most } файлів
}
cause-entry-outside = архів містить файл { $name }, що лежить поза його текою
cause-entry-link = архів містить файл { $name }, що є посиланням
cause-entry-locked = архів містить файл { $name }, що потребує пароля
cause-unpacks-too-large = після розпакування розмір перевищує межу в { $limit }
cause-wrong-size = архів пошкоджено: розмір одного з файлів не збігається із заявленим
cause-zip-without-theme = в архіві немає теми, тобто файлу .toml
cause-several-themes = в архіві кілька тем, як-от { $one } і { $other }; назвіть архів так, як потрібну тему
cause-not-a-zip = файл пошкоджено або це не архів zip
