#pragma once

#include <cstdint>

namespace rockfall {

/// A command that means nothing on the present screen does nothing.
enum class Command : std::uint8_t {
  confirm,  ///< Goes on in the obvious way: start, continue, resume, retry, next cave.
  back,     ///< Closes what is open; in play, pauses.
  map,
  pause,    ///< Pauses or resumes.
  suspend,  ///< Pauses, and never resumes: the player is not there.
  restart,
  ask_restart,  ///< Restarts, but asks first if there is anything to lose.
  wait,
  skip,  ///< To the next cave, cleared or not.
  quit,  ///< To the title screen.
  new_arcade,
  arcade,  ///< The unfinished game, or else a new one.
  caves,
  modes,
  settings,
  zoom_in,
  zoom_out,
  hold_rewind,
  release_rewind,
  hint,
  watch,  ///< The attempt that has just ended, a link's run, or the editor's proof.
  next_speed,
  race,  ///< Plays against the run that is being watched, or a link's.
  forest,
  daily,
  expedition,  ///< Sets out, or from one of its caves goes back to it.
  generate,

  editor,
  test,       ///< From the editor into its cave, and back.
  edit_copy,  ///< Of the cave being played.
  edit_empty,
  edit_generated,
  details,
  drafts,
  pen_down,
  eraser_down,
  pen_up,
  cancel_stroke,
  undo,
  redo,
};

}  // namespace rockfall
