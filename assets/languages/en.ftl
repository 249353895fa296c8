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
seconds = { $seconds } s
minutes = { $minutes } min { $seconds } s
hours = { $hours } h { $minutes } min
list = { $first }, { $next }
dotted = { $first } · { $next }
with-key = { $label } ({ $key })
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
days = { $n ->
    [one] { $count } day
   *[other] { $count } days
}
top-tile = top { $tile }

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
autoplay = Autoplay
review = Review
replay = Replay
next-theme = Next theme
themes = Themes
modes = Modes
library = Library
statistics = Statistics
settings = Settings
help = Help
menu = Menu
copy-code = Copy code
paste-code = Paste code
save-picture = Save picture
export-game = Export game
import-game = Import game
full-screen = Full screen
quit = Quit
confirm = Confirm
back = Back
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

## The play screen

score = SCORE
best = BEST
welcome = Join equal tiles with the arrow keys to reach { $target }.
welcome-help = { $key } shows how to play.
guide-flat = Move with these keys, the number pad or a swipe.
guide-layers = { $back } slides tiles to the back and { $front } to the front, as the wheel does.
layer-front = Front
layer-back = Back
puzzle-of = daily puzzle of { $day }
not-counted = autoplayed, not counted
you-win = You win!
game-over = Game over
keep-going = Keep going
try-again = Try again
record-best = A record: your best score
record-unaided = A record: your unaided best

## The coach

grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
as-good = As good
no-move = No move
cost = −{ $percent }
risk = { $percent } risk
risk-tip = { $percent } chance of losing within { $count } moves
no-move-tip = No tile can go this way
best-tip = The coach's choice
cost-tip = Gives away { $percent } of the game's prospects
stop-autoplay = Stop autoplay
stop-autoplay-tip = Any move key takes over
autoplay-warning = Once autoplay moves for you, nothing more in this game counts toward your records, even if you undo its moves.
autoplay-limit = Autoplay stops at { $count } moves, so that the game stays quick to open.
pace = { $count }/s
pace-max = Max
accuracy = Accuracy
only-move = The only move
better = { $cost } · Better:
turning-point = { $place } of { $count } ·
reviewing = Reviewing…
no-faults = No move was a fault.
graph-caption = The graph shows the board's health.
review-tip = Have the coach grade every move
review-is-advice = a review counts as help until the game is over
went-wrong = Where it went wrong
went-wrong-tip = The next of the moves that cost most

## Replay

nothing-to-replay = Nothing to replay yet
nothing-to-replay-advice = Make a few moves, or choose another game in the library.
move-of = Move { $place } of { $count }
step-back = Step back
step-on = Step on
play-from-here = Play from here
play-from-here-tip = Start a new game at this move

## Modes and rules

mode = { $rules } { $shape }
shape-hex = hexagon
shape-cube = cube
about-hex = 19 cells, and six ways to slide.
about-cube = Three layers. Tiles also slide to the front and the back.
rules-classic = classic
rules-quarter = quarter
rules-even = even
rules-cascade = cascade
rules-tally = tally
about-classic = Each tile merges once a move. The original.
about-quarter = Classic, but one new tile in four is a 4.
about-even = Classic, but every other new tile is a 4.
about-cascade = Merges chain within a move, for 4 points each.
about-tally = Score the board's sum. The target ends the game.
daily-puzzle = daily puzzle
about-daily = One classic 4×4 game a day, the same for all.
streak = Streak: { $days }
no-streak = No streak yet
new-tiles = new
play-mode = Play { $mode }
play-daily = Play today's puzzle
modes-caption = Each mode keeps its own game in progress.
more-modes = More sizes and rules
fewer-modes = Less
rows = Rows
columns = Columns
target = Goal: { $target }

## The library

by-date = By date
by-score = By score
by-top-tile = By top tile
by-moves = By moves
by-time = By time
filter-all = All games
filter-unfinished = Unfinished
filter-finished = Finished
filter-won = Won
filter-unaided = Unaided
filter-deleted = Deleted
all-modes = All modes
next-mode = Next mode
previous-mode = Previous mode
bring-back = Bring back the deleted game
undoes-delete = { $key } undoes a delete, or use the Deleted filter
resume = Resume
restore = Restore
export = Export
unreadable = { $count } unreadable
no-games = No games yet
no-games-advice = Every game is kept here from its first move, to resume or replay.
no-match = No games match
no-match-advice = The buttons above show others.
state-won = won
state-over = over
state-unfinished = unfinished
aid-undo = undo
aid-advice = advice
aid-autoplay = autoplay
aid-practice = practice
aid-retry = retry
aid-imported = imported
aid-setup = typed board

## Statistics

counting = Counting…
no-statistics = No games in this mode yet
no-statistics-advice = Play { $mode }, and its scores and wins are charted here.
statistics-caption = { $games }
    { "*" } and hollow bars had help
aided-figure = { $figure } *
best-score = Best
unaided-best = Unaided best
fewest-moves = Fewest moves to { $target }
least-time = Least time to { $target }
win-rate = Win rate
wins-and-losses = { $percent }% ({ $wins } won, { $losses } lost)
no-results = no finished game yet
score-over-time = Score over time
up-to = up to { $score }
best-per-bar = best per bar
top-tiles = Top tiles
games-with-each = a game and its retries count once

## Themes

follow-system = Follow system
system-caption = Uses { $light } or { $dark }: the light and the dark theme that you last kept.
contrast-caption = Uses { $theme }, as the desktop asks.
themes-caption = Enter or a click keeps a theme. Escape goes back.
import = Import
import-theme-tip = A theme file, or a base16 or base24 scheme
open-folder-tip = Files there appear here at once
customise-tip = Copy this theme to a file that you can edit
theme-copied = Edit { $file }, and the window changes each time you save.
theme-installed = Installed as { $file }
theme-problem = { $reason }
themes-unwatched = Edited themes will need a restart: { $reason }
no-file-manager = No file manager could show { $folder } ({ $reason }).

## Settings

settings-caption = Changes apply at once.
animation = Animation
speed-system = System
speed-off = Off
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
language = Language
system-language = System
interface-scale = Size of text and controls
shown-controls = Buttons above the board
undo-controls = Undo and redo
hint-controls = Hint and autoplay
keys = Keys
change-keys = Change keys
reset-keys = Reset all keys
keys-advice = Choose an action, then press its new key. The arrows always move.
press-a-key = Press the new key for “{ $action }”, or Esc to keep the old one.
key-taken = { $key } is already the key for “{ $action }”. Press another, or Esc.
key-reserved = { $key } is reserved. Press another key, or Esc.

## Help

how-to-play = How to play
help-goal = Slide all the tiles one way with a key or a swipe. Equal tiles that meet join into one of twice the value. Make a { $target } to win.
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
imported = The game is imported, and the game before it is kept.
exported = Exported to { $file }
file-problem = { $reason }
code-copied = Copied { $code }. Whoever pastes it into 2048 starts this same game.
no-code = A game from a set-up position has no challenge code. Export it instead.
challenge-begun = The challenge has begun, and the game before it is kept.
nothing-started = Nothing was started: { $cause }.
not-a-code = that is not a challenge code, which is 8 to 20 letters and digits such as 1020-0EXR
mistyped-code = that challenge code is mistyped: check it against the original
newer-code = that challenge code is for a mode that needs a newer version of 2048
choose-game = Import a game
choose-theme = Import a theme or a base16 scheme
choose-export = Save as a game, or as a picture if the name ends in .png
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
game-deleted = That game was deleted. The library's Deleted filter can restore it.
game-not-moved = The game stays where it was: { $reason }.
bad-setting = { $file }, line { $line }: { $reason }
setting-unsaved = The setting { $key } lasts only until you quit, because { $file } could not be written: { $reason }.
