// The enums and plain values that cross to the shell. The build derives TypeScript types from this.

#include <emscripten/bind.h>

#include "app/game.hpp"

using namespace rockfall;

EMSCRIPTEN_BINDINGS(enums) {
  using emscripten::enum_;
  enum_<Direction>("Direction")
      .value("up", Direction::up)
      .value("right", Direction::right)
      .value("down", Direction::down)
      .value("left", Direction::left);
  enum_<Command>("Command")
      .value("confirm", Command::confirm)
      .value("back", Command::back)
      .value("map", Command::map)
      .value("pause", Command::pause)
      .value("suspend", Command::suspend)
      .value("restart", Command::restart)
      .value("askRestart", Command::ask_restart)
      .value("wait", Command::wait)
      .value("quit", Command::quit)
      .value("newArcade", Command::new_arcade)
      .value("resumeArcade", Command::resume_arcade)
      .value("caves", Command::caves)
      .value("settings", Command::settings)
      .value("zoomIn", Command::zoom_in)
      .value("zoomOut", Command::zoom_out)
      .value("holdRewind", Command::hold_rewind)
      .value("releaseRewind", Command::release_rewind)
      .value("hint", Command::hint)
      .value("watch", Command::watch)
      .value("nextSpeed", Command::next_speed)
      .value("race", Command::race)
      .value("forest", Command::forest)
      .value("daily", Command::daily)
      .value("expedition", Command::expedition)
      .value("generate", Command::generate);
  enum_<Origin>("Origin")
      .value("builtIn", Origin::built_in)
      .value("own", Origin::own)
      .value("daily", Origin::daily)
      .value("expedition", Origin::expedition)
      .value("generated", Origin::generated);
  enum_<Flow>("Flow")
      .value("live", Flow::live)
      .value("stopped", Flow::stopped)
      .value("rewinding", Flow::rewinding)
      .value("showing", Flow::showing);
  enum_<Screen>("Screen")
      .value("title", Screen::title)
      .value("playing", Screen::playing)
      .value("map", Screen::map)
      .value("dying", Screen::dying)
      .value("dead", Screen::dead)
      .value("cleared", Screen::cleared)
      .value("gameover", Screen::gameover)
      .value("won", Screen::won)
      .value("paused", Screen::paused)
      .value("caves", Screen::caves)
      .value("settings", Screen::settings)
      .value("restart", Screen::restart)
      .value("replay", Screen::replay)
      .value("forest", Screen::forest)
      .value("generating", Screen::generating);
  enum_<Tone>("Tone").value("plain", Tone::plain).value("good", Tone::good).value("bad", Tone::bad);
  enum_<Milestone>("Milestone")
      .value("start", Milestone::start)
      .value("win", Milestone::win)
      .value("death", Milestone::death);
  enum_<Trouble>("Trouble")
      .value("blocked", Trouble::blocked)
      .value("full", Trouble::full)
      .value("damaged", Trouble::damaged)
      .value("newer", Trouble::newer);
  enum_<Wave>("Wave")
      .value("square", Wave::square)
      .value("triangle", Wave::triangle)
      .value("sawtooth", Wave::sawtooth)
      .value("noise", Wave::noise);
  emscripten::register_optional<Milestone>();
  emscripten::register_optional<Trouble>();
}

EMSCRIPTEN_BINDINGS(values) {
  using emscripten::value_object;
  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  value_object<Pointer>("Pointer")
      .field("shown", &Pointer::shown)
      .field("x", &Pointer::x)
      .field("y", &Pointer::y)
      .field("degrees", &Pointer::degrees);
  value_object<Note>("Note")
      .field("wave", &Note::wave)
      .field("hz", &Note::hz)
      .field("endHz", &Note::end_hz)
      .field("startMs", &Note::start_ms)
      .field("lengthMs", &Note::length_ms)
      .field("gain", &Note::gain)
      .field("music", &Note::music);
  value_object<Advice>("Advice")
      .field("text", &Advice::text)
      .field("hasWay", &Advice::has_way)
      .field("hasWait", &Advice::has_wait)
      .field("hasNext", &Advice::has_next)
      .field("looksAhead", &Advice::looks_ahead)
      .field("canGoBack", &Advice::can_go_back);
  value_object<Playback>("Playback")
      .field("atMs", &Playback::at_ms)
      .field("lengthMs", &Playback::length_ms)
      .field("speedPercent", &Playback::speed_percent)
      .field("paused", &Playback::paused);
  value_object<Whereabouts>("Whereabouts")
      .field("seed", &Whereabouts::seed)
      .field("x", &Whereabouts::x)
      .field("y", &Whereabouts::y)
      .field("expedition", &Whereabouts::expedition)
      .field("diamonds", &Whereabouts::diamonds)
      .field("cavesCleared", &Whereabouts::caves_cleared)
      .field("nextCave", &Whereabouts::next_cave);
  value_object<Status>("Status")
      .field("screen", &Status::screen)
      .field("arcade", &Status::arcade)
      .field("caveId", &Status::cave_id)
      .field("caveName", &Status::cave_name)
      .field("level", &Status::level)
      .field("lastLevel", &Status::last_level)
      .field("origin", &Status::origin)
      .field("outdoors", &Status::outdoors)
      .field("whereabouts", &Status::whereabouts)
      .field("collected", &Status::collected)
      .field("need", &Status::need)
      .field("score", &Status::score)
      .field("lives", &Status::lives)
      .field("secondsLeft", &Status::seconds_left)
      .field("timed", &Status::timed)
      .field("lowTime", &Status::low_time)
      .field("turns", &Status::turns)
      .field("assisted", &Status::assisted)
      .field("portalOpen", &Status::portal_open)
      .field("pointer", &Status::pointer)
      .field("playerBand", &Status::player_band)
      .field("lost", &Status::lost)
      .field("flow", &Status::flow)
      .field("advice", &Status::advice)
      .field("playback", &Status::playback)
      .field("coaching", &Status::coaching)
      .field("bannerHeading", &Status::banner_heading)
      .field("banner", &Status::banner)
      .field("bannerTone", &Status::banner_tone)
      .field("canZoomIn", &Status::can_zoom_in)
      .field("canZoomOut", &Status::can_zoom_out)
      .field("progressRevision", &Status::progress_revision);
  value_object<Summary>("Summary")
      .field("hint", &Summary::hint)
      .field("causeOfDeath", &Summary::cause_of_death)
      .field("newRecord", &Summary::new_record)
      .field("timeTakenMs", &Summary::time_taken_ms)
      .field("continues", &Summary::continues)
      .field("arcadeLeft", &Summary::arcade_left)
      .field("highScore", &Summary::high_score)
      .field("assistedHighScore", &Summary::assisted_high_score)
      .field("streak", &Summary::streak)
      .field("dailyDifficulty", &Summary::daily_difficulty)
      .field("dailyResult", &Summary::daily_result);
  value_object<CaveCard>("CaveCard")
      .field("id", &CaveCard::id)
      .field("name", &CaveCard::name)
      .field("bestTimeMs", &CaveCard::best_time_ms)
      .field("bestScore", &CaveCard::best_score)
      .field("assistedTimeMs", &CaveCard::assisted_time_ms)
      .field("assistedScore", &CaveCard::assisted_score)
      .field("unfinished", &CaveCard::unfinished)
      .field("hasRun", &CaveCard::has_run);
}
