// Everything that the shell can see of the engine. The build derives TypeScript types from this.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "app/machine.hpp"

namespace {

using namespace rockfall;
using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
EMSCRIPTEN_DECLARE_VAL_TYPE(Notes);

/// A view into wasm memory, to be used at once: growth of the memory empties it.
Bytes view_of(const Image& image) {
  const auto bytes = std::as_bytes(image.pixels());
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return Bytes(val(emscripten::typed_memory_view(bytes.size(), first)));
}

/// A copy, 20 by 20, and empty for an unknown name.
Bytes sprite_pixels(const std::string& name) {
  const auto sprite = sprite_named(name);
  return Bytes(view_of(sprite ? sprite->resampled(tile_px) : Image()).call<val>("slice"));
}

Notes take_notes(Machine& machine, double audio_now_ms) {
  std::vector<Note> notes;
  machine.game().take_notes(audio_now_ms, notes);
  return Notes(notes.empty() ? val::undefined() : val::array(notes));
}

void bind_enums() {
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
      .value("quit", Command::quit)
      .value("zoomIn", Command::zoom_in)
      .value("zoomOut", Command::zoom_out);
  enum_<Screen>("Screen")
      .value("title", Screen::title)
      .value("playing", Screen::playing)
      .value("paused", Screen::paused)
      .value("map", Screen::map)
      .value("dying", Screen::dying)
      .value("dead", Screen::dead)
      .value("cleared", Screen::cleared)
      .value("gameover", Screen::gameover)
      .value("won", Screen::won);
  enum_<Tone>("Tone").value("plain", Tone::plain).value("good", Tone::good).value("bad", Tone::bad);
  enum_<Milestone>("Milestone")
      .value("start", Milestone::start)
      .value("win", Milestone::win)
      .value("death", Milestone::death);
  enum_<Wave>("Wave")
      .value("square", Wave::square)
      .value("triangle", Wave::triangle)
      .value("sawtooth", Wave::sawtooth)
      .value("noise", Wave::noise);
}

void bind_values() {
  using emscripten::value_object;
  emscripten::register_type<Bytes>("Uint8Array<ArrayBuffer>");
  emscripten::register_type<Notes>("Note[] | undefined");
  emscripten::register_optional<Milestone>();
  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  value_object<Note>("Note")
      .field("wave", &Note::wave)
      .field("hz", &Note::hz)
      .field("endHz", &Note::end_hz)
      .field("startMs", &Note::start_ms)
      .field("lengthMs", &Note::length_ms)
      .field("gain", &Note::gain)
      .field("music", &Note::music);
  value_object<Status>("Status")
      .field("screen", &Status::screen)
      .field("arcade", &Status::arcade)
      .field("caveId", &Status::cave_id)
      .field("caveName", &Status::cave_name)
      .field("hint", &Status::hint)
      .field("level", &Status::level)
      .field("lastLevel", &Status::last_level)
      .field("collected", &Status::collected)
      .field("need", &Status::need)
      .field("score", &Status::score)
      .field("timeBonus", &Status::time_bonus)
      .field("lives", &Status::lives)
      .field("secondsLeft", &Status::seconds_left)
      .field("lowTime", &Status::low_time)
      .field("portalOpen", &Status::portal_open)
      .field("lost", &Status::lost)
      .field("causeOfDeath", &Status::cause_of_death)
      .field("bannerHeading", &Status::banner_heading)
      .field("banner", &Status::banner)
      .field("bannerTone", &Status::banner_tone)
      .field("canZoomIn", &Status::can_zoom_in)
      .field("canZoomOut", &Status::can_zoom_out);
}

// clang-format off
void bind_machine() {
  emscripten::class_<Machine>("Machine")
      .constructor()
      // In
      .function("press(direction, time)", +[](Machine& m, Direction way, double time) { m.at(time).press(way); })
      .function("release(direction, time)", +[](Machine& m, Direction way, double time) { m.at(time).release(way); })
      .function("command(command, time)", +[](Machine& m, Command command, double time) { m.at(time).command(command); })
      .function("openLevel(id)", +[](Machine& m, const std::string& id) { return m.game().open_level(id); })
      .function("panMap(x, y)", +[](Machine& m, double x, double y) { m.game().pan_map({x, y}); })
      .function("resize(width, height, ratio)", +[](Machine& m, int width, int height, double ratio) { m.game().resize({{width, height}, ratio}); })
      .function("setReducedMotion(reduced)", +[](Machine& m, bool reduced) { m.game().set_reduced_motion(reduced); })
      .function("invalidate", +[](Machine& m) { m.game().invalidate(); })
      .function("frame(time)", &Machine::frame)
      // Out. A number crosses far faster than an object, so what every frame needs comes singly.
      .function("animating", +[](Machine& m) { return m.game().animating(); })
      .function("pixels", +[](Machine& m) { return view_of(m.game().frame().image); })
      .function("pixelsAcross", +[](Machine& m) { return m.game().frame().image.size().width; })
      .function("scale", +[](Machine& m) { return m.game().frame().scale; })
      .function("shiftX", +[](Machine& m) { return m.game().frame().shift.x; })
      .function("shiftY", +[](Machine& m) { return m.game().frame().shift.y; })
      .function("status", +[](Machine& m) { return m.game().status(); })
      .function("player", +[](Machine& m) { return m.game().run().board().player(); })
      .function("timeLeftMs", +[](Machine& m) { return m.game().run().time_left_ms(); })
      .function("takeMilestone", +[](Machine& m) { return m.game().take_milestone(); })
      .function("takeNotes(audioNowMs)", &take_notes)
      .function("dropNotes", +[](Machine& m) { m.game().drop_notes(); });
}
// clang-format on

}  // namespace

EMSCRIPTEN_BINDINGS(rockfall) {
  bind_enums();
  bind_values();
  bind_machine();
  emscripten::function("spritePixels(name)", &sprite_pixels);
  emscripten::constant("tilePx", tile_px);
  emscripten::constant("changedPixels", changed::pixels);
  emscripten::constant("changedStatus", changed::status);
}
