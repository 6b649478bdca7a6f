//! One game from its start to its end: loading it, moving, resigning, where it is played, and its
//! board.

mod allowed_channels;
mod archiving;
mod board;
mod board_owners;
mod export;
mod finish;
pub(super) mod keys;
mod loaded;
mod location;
mod lookup;
mod missing_board;
mod own_board;
mod pings;
mod play;
mod resignation;
mod start;
mod taps;
mod thread;
mod thread_name;
mod turn;
mod view;

pub use allowed_channels::require_allowed;
pub use archiving::ThreadArchiving;
pub use board::{Board, OldMessage, park_game_post, report_held_up_game};
pub use export::{export, game_record};
pub use finish::{close_damaged, finish, finish_early};
pub use loaded::LoadedGame;
pub use location::{
    Brought, MovedNotice, bring_here, choose_location, is_occupied, location_by_settings,
    repost_here,
};
pub use lookup::{
    ended_game, game_here, has_game, load_own_game, open_games, open_games_of, own_game, undamaged,
    visible_game,
};
pub use missing_board::{MissingBoardNotice, board_obstacle, tell_players_later};
pub use own_board::{
    BoardLocation, board_location_here, check_own_boards, choose_board_location, without_own_board,
};
pub use play::{play, require_in_time};
pub use resignation::{may_resign, resign, resign_for};
pub use start::{
    Beginning, NewGame, NewGameAcrossServers, draw_seats, game_limit_across_servers, has_room,
    new_game_id, start_game, start_game_across_servers, start_game_from,
};
pub use taps::{note_taps_before_start, tap_answered};
pub use thread::{GameThread, do_without_thread, request_thread, request_thread_quietly};
pub use thread_name::{ThreadRenaming, rename_threads_of};
pub use turn::make_move;
pub use view::{GameView, check_move, view};
