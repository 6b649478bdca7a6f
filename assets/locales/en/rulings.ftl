### Voided games, and an organiser's rulings in a league.

## /ladder void and /ladder undo

void-question = **Void this game?** It will no longer count on any leaderboard or profile.
void-confirm = Void the game
void-league-unchanged = Its result in the league stays. Only `/league award` and `/league void` change that.
void-announced = It is announced in this channel, with your name.
void-announced-with-reason = It is announced in this channel, with your name and this reason: { $reason }
void-done = The game is void. If that was a mistake, `/ladder undo` takes it back.
void-undone = The game counts again.
void-notice = A game has been voided. It no longer counts on any leaderboard or profile.
void-notice-undone = { $name } has taken back the voiding of a game. It counts again.
void-refusal-not-void = That game is not void, so there is nothing to undo.
void-refusal-question-replaced = This question is out of date, and nothing was voided. Use `/ladder void` again.

## What changes for a finished game

void-ratings-undone = The game's rating changes are reversed: { $changes }.
void-ratings-restored = The game's rating changes count again: { $changes }.
void-past-season = These are the ratings of **season { $n }**, which has ended; the present season's do not change.
void-unrated-undone = The game was not rated, so no rating changes. Profiles leave it out.
void-unrated-restored = The game was not rated, so no rating changes. Profiles no longer leave it out.
void-result-edited = The message with its result is corrected.
void-result-posted-again = The message with its result cannot be edited, as the bot did not keep track of it. A corrected one is posted in the game's thread.
void-result-stays = The message with its result cannot be corrected, as the bot did not keep track of it. `/history` shows how the game counts.

## On a corrected result, and in /history

void-verdict = ~~{ $verdict }~~ This game has been voided.
void-awarded = The league's organiser has awarded this game to { $winner }.
void-by-organiser = The league's organiser has voided this game.
void-picture-ruling = By the organiser's ruling
void-mark = 🚫 **Voided** by { $name } on { $date }.
void-mark-ruling = Not rated: { $name } overruled its result on { $date }.
void-reason = { $mark } Reason: { $reason }

## The question before /league award, void and undo

league-ruling-award = Award { $game } to **{ $winner }**?
league-ruling-award-button = Award the game
league-ruling-void = Void { $game }?
league-ruling-void-button = Void the game
league-ruling-undo = Undo the ruling on { $game }?
league-ruling-undo-button = Undo the ruling
league-ruling-changed = ⚠️ Nothing has been done yet: the league has moved on since you asked. Please check again.
league-ruling-replaces = This replaces its present result: { $result }.
league-ruling-closes = The game is still being played. It is closed unrated, and can never be continued from this position.
league-ruling-not-played = The game has no result yet, and is not being played.
league-ruling-no-points = Neither player scores.
league-ruling-replay = The two play a new game in its place.
league-ruling-cannot-resume = The game was closed unfinished, and its hidden cards can be seen since then. So the two play a new game in its place.
league-ruling-restores = The result becomes: { $result }.
league-ruling-opens = The game opens as soon as there is room for it.
league-ruling-void-already = The game is void on the ladder already, so no rating changes.
league-ruling-stays-void = The game stays unrated, as an administrator voided it with `/ladder void`.
league-ruling-calls-off = Game { $game } was paired because of the ruling. It is called off, even if it has begun.
league-ruling-ends-league = This ends the league. The title goes to **{ $new }**.
league-ruling-reopens-league = The league reopens, and the title is undecided again. Until now it was held by **{ $old }**.
league-ruling-title-stays = The title stays with **{ $old }**.
league-ruling-title-moves = The title passes from **{ $old }** to **{ $new }**.
league-ruling-nobody = nobody
league-ruling-many-winners = { $n } players together
league-ruling-announced = It is announced in { $link }, with your name.
league-ruling-can-be-undone = `/league undo` takes a ruling back, as long as no replay or next knockout game that follows from it has a result.
