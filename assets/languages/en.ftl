# The window's words. docs/languages.md says how to add a language.

## The language itself

language-name = English

## Numbers, dates and lists. $n is a message's first number, for choosing a plural or a month.

digit-group = { $high },{ $low }
decimal = { $whole }.{ $tenths }
percent = { $number }%
month = { $n ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
day = { $day } { month }
date = { day } { $year }
month-of-year = { $n ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
weekday = { $n ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
whole-minutes = { $minutes } min
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
key-note = ({ $key })
points = { $n ->
    [one] { $count } point
   *[other] { $count } points
}
moves = { $n ->
    [one] { $count } move
   *[other] { $count } moves
}
undos = { $n ->
    [one] { $count } undo
   *[other] { $count } undos
}
games = { $n ->
    [one] { $count } game
   *[other] { $count } games
}
top-tile = biggest tile { $tile }
gain = +{ $points }

## Commands

move-left = Left
move-right = Right
move-up = Up
move-down = Down
move-up-left = Up left
move-up-right = Up right
move-down-left = Down left
move-down-right = Down right
move-front = To the front
move-back = To the back
new-game = New Game
undo = Undo
redo = Redo
hint = Hint
daily = Daily
calendar = Calendar
own-game = Back to my game
share = Share
mute = Sound on or off
autoplay = Autoplay
review = Review
review-game = Review this game
replay-game = Replay this game
replay = Replay
next-theme = Next theme
themes = Themes
modes = Boards and rules
library = Your games
games-and-statistics = Your games and statistics
statistics = Statistics
settings = Settings
help = How to play
menu = Menu
share-menu = Share and import
about = About
copy-code = Copy challenge code
paste-code = Paste a game or code
save-picture = Save picture
export-game = Export game
import-game = Import game
full-screen = Full screen
quit = Quit
confirm = Confirm
back = Back
close = Close
next-control = Next control
faster = Faster
slower = Slower
pause = Play or pause
delete = Delete
next-order = Next order
next-filter = Next filter
customise = Customise
open-folder = Open themes folder
key-space = Space
key-number-pad = Num { $digit }
version = Version { $version }
about-app = Slide tiles, join equal ones and reach 2048. Every move is saved, and nothing ever goes online.
about-credits = Free software under the MIT licence. The game 2048 is by Gabriele Cirulli. The fonts are Inter, Noto Sans CJK, Lucide, Quicksand, Vollkorn and DSEG.

## The play screen

score = SCORE
best = BEST
tutorial-slide = Press an arrow key, or drag across the board. All the tiles slide.
tutorial-join = Equal tiles join. Slide these two together:
tutorial-joined = That made a { $tile }! Every move adds a tile. Keep joining to reach { $target }.
tutorial-goal = Every move adds a tile. Join equal ones to reach { $target }.
welcome-help = The rules are in the menu, and under { $key }.
guide-flat = Move with these keys, the number pad or a drag.
no-up-or-down = This board has no straight up or down. Use { $keys }.
guide-layers = { $back } slides tiles to the back and { $front } to the front, as the wheel does.
layer-front = Front layer
layer-back = Back layer
puzzle-of = Daily puzzle of { $day }
not-counted = autoplayed, not counted
you-win = You win!
game-over = Game over
keep-going = Keep going
win-waits = You have won! Press { $key } to keep going.
try-again = Try again
record-best = Your best score!
record-unaided = Your best without help!
best-is = Your best is { $score }
moves-in = { $moves } in { $time }
new-best = New best!
first-ever = Your first { $tile } on this board!
new-game-begun = New game
earlier-game = Back in your last game

## The coach

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
as-good = Also best
hint-is-help = A game with hints counts as played with help.
no-move = Blocked
risk = { $percent } risk
risk-tip = { $percent } chance of losing within { $count } moves
no-move-tip = No tile can go this way
best-tip = The coach's choice
as-good-tip = The coach can hardly tell it from the best move
cost-tip = The coach expects the game to go { $percent } less far
less-chance-tip = This move gives up about { $percent } of your chance of making { $tile }
less-score-tip = This move gives up about { $percent } of the points to come
stop-autoplay = Stop autoplay
stop-autoplay-tip = Any move key takes over
autoplay-warning = Once autoplay moves for you, nothing more in this game counts toward your records, even if you undo its moves.
autoplay-limit = Autoplay stops at { $count } moves, so that the game stays quick to open.
pace = { $count }/s
pace-max = Max
accuracy = Accuracy
accuracy-tip = 100% if every move is the best. Each fault lowers it, and a blunder most.
only-move = The only move
verdict-forced = You played { $played }. Nothing else would move.
verdict-best = You played { $played }. The coach sees nothing better.
verdict-good = You played { $played }. { $best } was a little better.
verdict-fault = You played { $played }, which gave up { $percent } of your chances. { $best } was better.
verdict-less-chance = { $played } gave up about { $percent } of your chance of making { $tile }. { $best } was better.
verdict-less-score = { $played } gave up about { $percent } of the points to come. { $best } was better.
review-offer = Watch the game, or have the coach grade every move.
reviewing = Reviewing…
no-faults = No mistakes
no-faults-remark = The coach would have played much as you did.
turning-points = { $n ->
    [one] One move mattered most
   *[other] { $count } moves mattered most
}
key-moments = The moves that mattered most
turning-points-remark = See what would have been better there.
review-is-advice = This game is not over, so grades would count as help.
went-wrong = Next big mistake
grade-moves = Grade the moves
safety = { $percent } safe
axis-safety = How safe your board was
axis-safe = Safe
axis-lost = Lost

## Review

nothing-to-replay = Nothing to review yet
nothing-to-replay-advice = Make a few moves, or choose one of your earlier games.
move-of = Move { $place } of { $count }
move-number = Move { $number }
end-of-game = End of the game
latest-position = The game so far
step-back = Step back
step-on = Step on
play-from-here = Play from here

## Boards, rules and the daily puzzle

mode = { $rules } { $shape }
shape-hex = hexagon
shape-cube = cube
board-classic = Classic
board-tiny = Tiny
board-roomy = Roomy
board-hex = Hexagon
board-cube = Cube
board-own = Any size
about-original = The game that everyone knows.
about-tiny = Nine cells. Quick, and hard.
about-roomy = Room to relax, and to make huge tiles.
about-own = Long, thin or huge: from 2 to 8 each way.
about-hex = 19 cells, and six ways to slide.
about-cube = Three layers. Tiles also slide to the front and the back.
rules-classic = Classic
rules-quarter = More fours
rules-even = Half fours
rules-cascade = Chain reaction
rules-tally = Sprint
about-classic = Each tile merges once a move. The original.
about-quarter = Classic, but one new tile in four is a 4.
about-even = Classic, but every other new tile is a 4.
about-cascade = Merges chain within a move, for 4 points each.
about-tally = Score the board's sum. The target ends the game.
daily-puzzle = Daily puzzle
about-daily = One classic 4×4 game a day, the same for all.
streak = { $count }-day streak
no-streak = No streak yet
daily-done = Daily done
daily-practice = A practice game
next-puzzle = Next puzzle in { $time }
today = Today
not-played = Not played
first-try-counts = The same for everyone. Your first try counts.
late-is-practice = A past day is practice, and adds nothing to your streak.
first-try = First try
first-try-kept = This is practice. Your first try is kept.
under-way = In progress
calendar-key = A finished day shows its biggest tile.
previous-month = Previous month
next-month = Next month
share-title = 2048 daily puzzle, { $date }
share-code = Paste this into 2048 to play it: { $code }
result-copied = Your result is copied. Paste it to a friend.
new-tiles = new
play = Play
play-mode = Play { $mode }
resume-game = Resume · { $points }
play-daily = Play today's puzzle
modes-caption = Each keeps its own game
modes-keys = ← → choose a board, ↑ ↓ the rules
more-modes = More sizes and rules
fewer-modes = Less
rows = Rows
columns = Columns
target = reach { $target }

## Your games

by-date = By date
by-score = By score
by-top-tile = By top tile
by-moves = By moves
by-time = By time
games-tab = Games
filter-all = All games
filter-unfinished = Unfinished
filter-finished = Finished
filter-won = Won
filter-unaided = Unaided
filter-deleted = Deleted
all-modes = All modes
next-mode = Next mode
previous-mode = Previous mode
resume = Resume
open = Open
restore = Restore
deleted = Game deleted
export = Export
unreadable = { $count } unreadable
no-games = No games yet
no-games-advice = Every game is kept here from its first move, to resume or replay.
no-match = No games match
no-match-advice = The buttons above show others.
state-won = won
state-current = playing now
state-over = over
state-unfinished = unfinished
fact-date = Started
fact-top-tile = Biggest tile
fact-moves = Moves
fact-time = Time played
fact-help = Help
no-help = None
aid-undo = with undo
aid-advice = with hints
aid-autoplay = autoplay
aid-practice = practice
aid-imported = imported
aid-setup = typed board

## Statistics

counting = Counting…
no-statistics = No games in this mode yet
no-statistics-advice = Play { $mode }, and its scores and wins are charted here.
best-score = Best score
best-unaided = On your own
no-aids = no undo, no hints
with-help = with help
on-your-own = on your own
in-any-game = with or without help
decided = { $count } won or lost
fewest-moves = Fewest moves
to-target = to { $target }
win-rate = Win rate
wins-and-losses = { $wins } won, { $losses } lost
score-over-time = Your scores
top-tiles = How far you got
axis-points = Points
axis-games = One bar for each game
axis-runs = Each bar is the best of several games
games-to-tile = { $games } got to { $tile }

## Themes

follow-system = Follow system
system-caption = Light or dark, like your desktop: { $light } or { $dark }.
contrast-caption = Uses { $theme }, as the desktop asks.
themes-caption = Enter or a click keeps a theme.
import = Import
import-theme-tip = Add a theme that a friend has sent
customise-tip = Make a new theme, starting from { $title }
theme-installed = { $title } is now among your themes
theme-problem = { $reason }
themes-unwatched = Edited themes will need a restart: { $reason }
no-file-manager = No file manager could show { $folder } ({ $reason }).
share-theme-tip = Save { $title } as one file for a friend
group-featured = Featured
group-colors = More
group-accessible = Accessible
group-own = Yours
no-own-themes = No themes of your own yet
no-own-themes-advice = Customise makes one from a photo or a few colours. Import adds a friend’s.
theme-deleted = { $title } was deleted
theme-shared = Saved as { $file }. Your friend opens it with Import, under Themes.
news-with-problem = { $news } { $reason }

## Theme studio

my-theme = My { $title }
copy-of = { $title } copy
theme-name = Name
done = Done
done-tip = Every change is already saved
tab-start = Palette
tab-details = Details
tab-style = Style
tab-check = Check
tab-share = Share
preview-hint = Click anything to change it. The arrows play.
every-tile-again = Show every tile again
from-photo = From a photo…
from-photo-tip = Takes its colours, and puts it behind the board
stop-first = Low tiles
stop-middle = Middle
stop-last = High tiles
add-middle = Add a third colour
remove-middle = Make the tiles from two colours
remove = Remove
shuffle = Surprise me
start-advice = All other colours are made from these. Change any one under Details.
shade = Shade
hue = Hue
opacity = Opacity
color-field = Colour code
not-a-color = Type a colour such as #e85d75, teal or rgb(40, 120, 200).
color-copied = Copied { $color }
part-page = Page
part-board = Board
part-cell = Cells
part-panel = Scores
part-accent = Accent
part-tile = Tile { $tile }
fill = Colour
text = Text
automatic = Auto
automatic-tip = Choose the text’s colour for contrast
contrast = Contrast { $ratio }:1
label-field = Label: a word or an emoji
picture = Picture…
picture-tip = Show a picture on this tile
remove-picture = Remove picture
corners = Corners
gap = Gap
outline = Outline round each tile
font = Font for the tiles
font-standard = Standard
font-rounded = Rounded
font-serif = Serif
font-digital = Digital
font-field = Search installed fonts
font-file = File…
no-such-font = No installed font has that name.
backdrop = Backdrop
dim = Dim
preview-on = Preview
shape-grid = Squares
vision = See it with colour blindness
vision-typical = Off
vision-no-green = Green
vision-no-red = Red
vision-no-blue = Blue
nothing-found = All text is clear, and the tiles are easy to tell apart.
found = Could be clearer: { $count }
fix = Fix
fix-all = Fix all
faint-text = { $part }: the text is faint ({ $ratio }:1, where 4.5:1 is clear).
busy-backdrop = Text is hard to read on the backdrop.
alike-tiles = { $smaller } and { $larger }
alike-cell = { $tile } and an empty cell
alike = { $pair } look alike.
alike-no-green = { $pair } look alike to green-blind players.
alike-no-red = { $pair } look alike to red-blind players.
alike-no-blue = { $pair } look alike to blue-blind players.
share-advice = One zip holds this theme with its pictures and its font. Your friend opens it with Import, under Themes.
share-theme = Save for a friend…
duplicate = Duplicate
duplicated = Now editing the copy
saved-in = Every change is saved in { $file }. You can edit that too.
theme-not-saved = The theme is not being saved: { $reason }
file-has-mistake = The theme’s file has a mistake
file-has-mistake-advice = Mend it in your editor, or press Undo to go back to the last version that worked.
choose-picture = Choose a picture
choose-font = Choose a font
files-fonts = Fonts
files-zips = Zip files
edit = Edit
edit-tip = Change { $title }
new-theme = New
new-theme-title = My theme
save-copy = Save a copy
file-came-late = The file was not used, because its theme is no longer open.
two-colors = Two colours

## Racing and analysis

study-menu = Race and analyse
race = Race the clock
stop-racing = Stop racing
clock = Clock
clock-hidden = Hidden
clock-shown = Shown
clock-race = Race
run-waits = Starts at your first move
no-run = Not a run
ends-run = { $action } would end the run.
time-to-beat = best
tile-in-time = { $tile } in { $time }
behind-best = { $time } on your best
record-time = Your best time!
fastest-run = Fastest run
least-play-time = Least play time
play-time-is = play time { $time }
real-pace = Real pace
pace-real = Real
files-replays = 2048verse replays
board-or-code = that could be a board or a challenge code; put 0x before a board, or the dashes in a code
analysis = Analysis board
analyse = Analyse
analysis-empty = Click a cell to put a tile there, or paste a board.
analysis-over = The game is over in this position.
analysis-is-advice = Your game in progress now counts as played with help.
place-tile = Place the new tile.
guide-analysis = Click, scroll or type to set a cell; right-click lowers it. Arrows or a drag play a move, and Space the best one.
guide-set-up = Arrows choose a cell. Type its number, or 0 to empty it. Enter goes back to playing.
guide-tile = Click an empty cell for a 2, or right-click for a 4. Or choose one with the arrows, and type 2 or 4.
cost = −{ $percent }
best-line = Best line
best-line-tip = For one draw of the new tiles. Click a move to play up to it.
start-position = Start
edited-position = Edited
other-branch = Another branch: { $branch }
branch-of = Branch { $place } of { $count }
previous-branch = Previous branch
next-branch = Next branch
arrows-do = Arrows
arrows-play = Play moves
arrows-set-up = Choose a cell
new-tile = New tile
tile-falls = Falls
tile-by-hand = By hand
other-tile = Another
other-tile-tip = The same move with another new tile, as a branch
empty-board = Clear to
my-position = From my game
my-position-tip = Its position. That counts as help for the game.
play-on-tip = A new game, which counts toward no record
copy-position = Copy position
paste-position = Paste
position-copied = Position copied
end-run = End the run
race-off = The race clock is hidden.
time-records = Time records
position-of = Position { $place } of { $count }
not-a-board = That is not a board, such as 2,0,0/0,4,0/0,0,16

## Exact play

solve-offer = Exact odds for every move take a minute and { $megabytes } MB of disk.
solve = Solve 3×3
solving = Solving 3×3: { $percent }
solved = 3×3 is solved. From now on, the coach is exact on it.
not-solved = 3×3 could not be solved: { $reason }
exact-chances = Exact: the chance of { $tile } with perfect play
exact-scores = Exact: the points to come with perfect play
exact-chance-tip = With perfect play, this move makes { $tile } in { $percent } of games
exact-score-tip = With perfect play, the rest of the game averages { $points } points after this move
exact-best-chance = Exact: your move, { $played }, makes { $tile } in { $own } of games.
exact-best-score = Exact: after your move, { $played }, the rest of the game averages { $own } points.
exact-less-chance = Exact: { $best } makes { $tile } in { $most } of games; your move, { $played }, in { $own }.
exact-less-score = Exact: the rest of the game averages { $most } points after { $best }; after your move, { $played }, { $own }.

## Reasons. $played is a move, such as Left.

two-sentences = { $first } { $next }
two-lines = { $first }{ "\u000A" }{ $next }
after-move = After { $played }
under-one-percent = under 1%
free-cells = { $n ->
    [one] { $count } free cell
   *[other] { $count } free cells
}
reason-none = No simple rule explains why { $played } is worse.
reason-none-chance = No simple rule explains it, but { $played } gives up about { $percent } of your chance of making { $tile }.
reason-dead-end = After { $played }, the risk of losing within { $count } moves is { $own }. After a better move it is { $least }.
reason-dead-end-here = After { $played }, a new tile on a + can end the game within { $count } moves. The risk is { $own }; after a better move, { $least }.
reason-leaves-corner = { $played } takes your { $tile } out of its corner, where a new tile can land.
reason-missed-return = { $played } misses the chance to put your { $tile } in a corner.
reason-boxed-in-here = After { $played }, a new tile on a + can leave you only { $forced }, out of your corner. The chance is { $chance }.
reason-boxed-in = After { $played }, a new tile can force your { $tile } out of its corner. The chance is { $chance }.
reason-must-lift = The board is too full to keep the big tiles still: { $played } leaves { $own }, where { $most } were possible.
reason-leaves-row = { $played } pulls your { $tile } out of the row that holds your biggest tile.
reason-missed-pair = { $played } splits up two { $tile } tiles that were ready to join.
reason-open-row = { $played } leaves a gap in the row that holds your biggest tile, so the row can slide.
reason-no-merge = { $played } leaves a crowded board on which no two tiles can join.
reason-buried-tile = { $played } leaves your { $tile } shut in by much bigger tiles, where it cannot join anything.
reason-staircase = { $played } leaves your { $tile } cut off from your biggest tile, with smaller tiles or gaps in the way.
reason-missed-setup = { $played } misses the chance to line up two { $tile } tiles.
reason-no-room = { $played } leaves only { $own }, where { $most } were possible.
merit-takes-corner = It puts your { $tile } in a corner.
merit-fills-row = It fills your row.
merit-joins = It joins two { $tile } tiles.
merit-lines-up = It lines up two { $tile } tiles.
merit-keeps-corner = It keeps your { $tile } in its corner.
kind-dead-end = Risking a dead end
kind-leaves-corner = Leaving the corner
kind-missed-return = Missing the corner
kind-boxed-in = Getting boxed in
kind-must-lift = Holding still too long
kind-leaves-row = Breaking up the row
kind-missed-pair = Splitting a pair
kind-open-row = Leaving the row open
kind-no-merge = Leaving nothing to join
kind-buried-tile = Burying a small tile
kind-staircase = Breaking the chain
kind-missed-setup = Not lining up a pair
kind-no-room = Leaving too little room
kind-other = Others

## Lessons. Their files in assets/lessons name these.

lesson-corner = Keep a corner
lesson-corner-rule = Keep your biggest tile in a corner, with the next biggest in its row. Never slide them away from there while another move will do.
lesson-row = Fill the row
lesson-row-rule = Fill the gaps in the row that holds your biggest tile, unless that shuts a small tile in. A full row cannot slide, so you can move both ways along it.
lesson-box = See the box coming
lesson-box-rule = If your tiles form a solid block with nothing to join, you are boxed in: the only move is out of the corner. Avoid a move after which one new tile could do that.
lesson-return = Get back to the corner
lesson-return-rule = When your biggest tile is out of its corner, take the first move that puts it back, before a new tile blocks the way. Any corner is better than none.
lesson-chain = Build a chain
lesson-chain-rule = Keep the big tiles in falling order, along your row and back along the next, so that one merge sets off another. Never shut a tile in among bigger ones.
lesson-crowded = A crowded board
lesson-crowded-rule = On a crowded board, always leave two tiles that can join. If only one cell will be free, that matters even more than the corner.
lesson-finish = Finish from 1024
lesson-finish-rule = Nothing new is needed: keep the corner, and build the chain beside the 1024. Then join it up from its small end.
note-two-keys = Two keys push toward your corner. Use them whenever they move something, and the big tiles stay where they are.
note-blocked = Here neither Left nor Down moves anything. Take the move that leaves the row with your biggest tile as it is.
note-any-corner = Any corner will do, as long as you keep to it. Which keys push toward this one?
note-column = Your big tiles can stand in a column too. Fill it.
note-forced-out = Sometimes nothing else moves, and you have to leave the corner. Then come straight back.
note-corner-taken = A small tile has taken your corner. Make it grow until it joins its neighbour, or move to another corner.
note-pair = When two links of the chain are equal, join them before they drift apart.
note-buried = A small tile with bigger ones all round it blocks its cell for a long time. Keep it within reach.
note-stray = The 128 is cut off from the 256. Which move brings it into the chain?
note-safe-gap = A block with one gap is safe only if a new 2 or 4 in that gap could join a neighbour.
note-tempting = It is tempting to join the two 128s at once. What shape would that leave?
note-arrows = The green arrows trace the chain: each tile waits to join the next. Start at its small end.
note-lift = Look at what each move leaves you. This time the corner is not what matters most.

## Learn

learn = Learn
lessons = Lessons
lessons-done = { $done } of { $count } done
lesson-number = Lesson { $number }
start = Start
your-own-play = Your own play
last-game = Your last game
last-game-note = Try again the moves that decided it
no-last-game = Finish a game to see what decided it
practice = Practice
practice-note = Five positions, each with one best move
practice-due = { $n ->
    [one] One of your mistakes is waiting
   *[other] { $count } of your mistakes are waiting
}
progress = Progress
progress-note = Which mistakes you make, and how often
guard = Warn me of blunders
guard-note = Holds a very bad move back once, and says why. Games then count as played with help. It is off in a race.
guard-again = Held back. Press { $played } again to play it.
your-move = Your move
make-tile = Play on until you make { $tile }
answer-is = The coach would play { $best }
answer-advice = Play it to go on.
show-me = Show me
take-back = Take it back
next = Next
wrong-move = { $played } is a mistake
why-not = Why not { $played }? { $reason }
same-move = That is what you played
right-move = Yes, { $played }!
playing-on = This is how the game could go on.
compare-boards = No simple rule explains why { $played } is worse. Compare the two boards.
made-tile = You made { $tile }!
made-tile-remark = Each merge set off the next. That is what a chain is for.
remember = Remember
lesson-done = Lesson done
lesson-done-remark = Try it in your next game, or go on.
course-done = You have done every lesson
course-done-remark = Practice makes the habits stick.
next-lesson = Next: { $title }
what-decided = What decided it?
looking-at-game = Looking at your game…
find-better = Find a better move than { $played }
moment-advice = This was move { $place } of { $count }, and you played { $played }. Play another move on this board.
decisive-move = The turning point was move { $number }: { $kind }.
reminder = Keep in mind: { $title }
one-habit = One habit to work on
habit-corner = From 32 on, your biggest tile was in a corner for { $percent } of the moves.
habit-faults = { $n ->
    [one] The habit below would have saved you a mistake in this game.
   *[other] The habit below would have saved you { $count } mistakes in this game.
}
no-habit = No habit stands out
no-habit-remark = The mistakes in this game have no simple reason in common.
take-lesson = Take the lesson
retake-lesson = Take the lesson again
full-review = Review every move
finding-position = Finding a position…
practice-generated = One move is clearly the best here. Which?
practice-own = You went wrong here in one of your games. The board is mirrored, so that you think it through afresh.
practice-again = You have seen this position before, another way round. Find a good move.
round-done = { $right } of { $count } at the first try
round-all-right = Your own mistakes come back a few more times, at longer and longer intervals.
round-missed = Those that you missed come back tomorrow, another way round.
another-round = Five more
studying-games = Looking at your games…
no-progress = No finished games yet
no-progress-advice = Play { $mode } to the end, and your mistakes are counted here.
last-games = { $n ->
    [one] your last game
   *[other] your last { $count } games
}
faults-in-moves = { $n ->
    [one] { $count } fault per 1,000 moves
   *[other] { $count } faults per 1,000 moves
}
trend-unknown = That counts inaccuracies, mistakes and blunders. After { $count } games you will see whether it is falling.
overall-falling = That is the newer half of these games. The older half had { $before }, so you are improving.
overall-steady = That is the newer half of these games. The older half had { $before }, which is no clear change.
overall-rising = That is the newer half of these games. The older half had only { $before }.
earlier-games = Older
later-games = Newer
kinds-advice = Per 1,000 moves. Choose one for its lesson.
in-corner = Biggest tile in a corner: { $percent } of moves
in-corner-before = { $now } (older games: { $before })
trend-falling = falling
trend-steady = no clear change
trend-rising = rising

## Settings

animation = Animation
appearance = Appearance
of-system = System
light = Light
dark = Dark
theme = Theme
sound = Sound
sound-on = Sound on
sound-off = Sound off
off = Off
window = Window
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
language = Language
interface-scale = Size of text and controls
undo-controls = Show the Undo button
hint-controls = Show the Hint button
keys = Keys
change-keys = Change keys
reset-keys = Reset all keys
keys-advice = Choose an action, then press its new key. The arrows always move.
press-a-key = Press the new key for “{ $action }”, or Esc to keep the old one.
key-taken = { $key } is already the key for “{ $action }”. Press another, or Esc.
key-reserved = { $key } is reserved. Press another key, or Esc.

## Help

help-goal = Slide all the tiles one way with a key, or drag across the board. Equal tiles that meet join into one of twice the value. Make a { $target } to win.
help-gives = gives
good-to-know = Good to know
help-saved = Every move is saved. Close the window whenever you like.
help-undo = Undo goes back as far as you want, even past a New Game.
help-corner = Many players keep their biggest tile in one corner.
help-review = Learn, in the menu, has short lessons and practice from your own games.
help-merge-once = A tile merges once a move.
help-merge-repeat = A merged tile merges again in the same move, if it can.
help-score-value = A merge scores the new tile's value.
help-score-merge = Every merge scores { $points }.
help-score-sum = Your score is the sum of the tiles on the board.
help-new-tiles = Each move adds a 2 or, { $percent }% of the time, a 4.
help-blocked = A move that slides nothing adds one too.
help-end = The game ends when no move is left, so you can play on after a win.
help-end-target = The game ends when you win, or when no move is left.

## Notices. A $reason comes from a parser or the system, in English.

dismiss = Dismiss
and-more = and { $count } more
not-saving = Progress is not being saved: { $reason }. You can play on, and saving resumes when it can.
no-backup = Your game is saved, but its backup is not: { $reason }.
busy = Waiting for your saved games. Keys that you press now will count, in order.
busy-saving = The disk is busy. You can play on, and your moves are saved as soon as it answers.
other-game = Another game, with { $points }, was saved from another window or a command. Both games are kept.
open-it = Open it
gnome-game = You have a game in GNOME 2048, with { $points }.
continue-it = Continue it
imported = Game imported
exported = Exported to { $file }
file-problem = { $reason }
code-copied = Copied { $code }. Whoever pastes it into 2048 starts this same game.
no-code = A game from a set-up position has no challenge code. Export it instead.
challenge-begun = Challenge started
nothing-started = Nothing was started: { $cause }.
not-a-code = that is not a board, a replay or a challenge code such as 1020-0EXR
mistyped-code = that challenge code is mistyped: check it against the original
newer-code = that challenge code is for a mode that needs a newer version of 2048
choose-game = Import a game
choose-theme = Import a theme or a base16 scheme
choose-export = Save as a game; or end the name in .vrs for 2048verse, or .png for a picture
no-dialog = No file dialog could be opened: xdg-desktop-portal is not running, and zenity is not installed. See iced-2048 --help for the same from a terminal.
dialog-ended = The file dialog ended, and no file was chosen.
dialog-failed = The file dialog failed: { $reason }
portal-stopped = The desktop’s portal stopped while its file dialog was open. Try again.
files-games = Games
files-themes = Themes and base16 schemes
files-pictures = Pictures
files-all = All files
clipboard-silent = Nothing was pasted: the program that holds the clipboard did not answer.
damaged-restored = A saved file was damaged ({ $reason }). The last good state is back from its backup copy. The damaged file is kept at { $file }
damaged-lost = A saved file was damaged ({ $reason }). It has no good backup. The damaged file is kept at { $file }
left-alone = { $file } was left untouched: { $reason }.
missing-game = The saved game { $file } is missing.
game-deleted = That game was deleted. The Deleted filter in Your games can restore it.
game-not-moved = The game stays where it was: { $reason }.
bad-setting = { $file }, line { $line }: { $reason }
setting-unsaved = The setting { $key } lasts only until you quit, because { $file } could not be written: { $reason }.
