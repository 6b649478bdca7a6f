### The list that `/games` shows.

games-title = Your open games: { $n }
games-none = You have no open games. Start one with `/duel start`.
games-line = **{ $number }. { $status }** against { $opponent } in { $link }
    { $details } Started { $started }.
games-details = Move { $n }. { $terms }
games-your-move = Your move
games-their-move = Waiting
games-no-board = The clock is stopped until the board can be shown. You can bring the game here.
games-blocked = The clock is stopped, as the player on turn cannot use that channel. You can bring the game here.
games-proposal = ⏸️ A proposal about a pause awaits your answer.
games-choose = Open a game
games-previous-page = Previous
games-next-page = Next
games-next = Next game: { $opponent }
games-which = Your game against **{ $opponent }** in { $link }.
games-bring-here = Bring it here
games-brought = The game goes on here.
games-brought-to-thread = The game goes on in a new thread of this channel, where its board will appear.
games-already-here = The game is here already. Its board is on its way to the bottom of the channel.

games-invitations = Invitations
games-invitation = - { $who } in { $link }. { $terms } Expires { $expires }.
games-invitation-from = **From { $name }**
games-invitation-to = To { $name }
games-invitation-open-seat = Your open seat
games-more-invitations = And { $n } more.
