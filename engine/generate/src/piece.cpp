#include "piece.hpp"

namespace rockfall::generate {
namespace {

constexpr int slice_of_work = 400;
constexpr int most_slices_searching = 20;
constexpr int most_slices_tidying = 6;
/// The stage has a rim around the piece, where the portal stands.
constexpr Point rim{1, 1};
/// Long enough for any creature that is loose to reach a door.
constexpr int aftermath_ms = 8000;

}  // namespace

Point Piece::porch(Point door) const {
  for (const Direction direction : directions) {
    if (!sketch.size.contains(door + direction)) return door + direction;
  }
  return door;
}

void perform(std::span<const Action> steps, int delay_ms, Run& run, Events& events) {
  for (const Action& action : steps) {
    run.advance_to(std::int64_t{action.at_ms} + delay_ms, events);
    if (action.step) run.step(*action.step, events);
  }
}

// At a step to a beat, nobody can outrun a rock or shove one over a gap, so timing plays no part.
Audition::Audition(const Family& family, int depth, Dice& dice)
    : piece_{.family = &family, .sketch = draw(family.pattern, depth, dice)},
      depth_(depth),
      cave_(stage()),
      solver_(Run(cave_), {.pace_ms = family.brisk ? pace_ms : beat_ms}) {}

Cave Audition::stage() {
  const Sketch& sketch = piece_.sketch;
  piece_.entrance = sketch.find(way_in);
  piece_.exit = sketch.has(way_out) ? sketch.find(way_out) : piece_.entrance;
  for (const char glyph : sketch.glyphs) {
    if (glyph == '*' || glyph == 'S' || glyph == 'C') ++piece_.diamonds;
  }
  Sketch stage = sketch.part(Point{} - rim, {sketch.size.width + 2, sketch.size.height + 2});
  stage[piece_.entrance + rim] = player_glyph;
  stage[piece_.porch(piece_.exit) + rim] = 'X';
  Cave cave = stage.cave();
  cave.quota = piece_.diamonds;
  return cave;
}

Audition::Result Audition::advance() {
  const bool finished = solver_.expand(slice_of_work) != Verdict::searching;
  if (!solver_.has_win()) {
    const bool hopeless = finished || ++slices_searching_ > most_slices_searching;
    return hopeless ? Result::failed : Result::undecided;
  }
  // The solver begins as a greedy player, so what it wins at once is no puzzle.
  if (piece_.family->haphazard && slices_searching_ < depth_) return Result::failed;
  if (!finished && ++slices_tidying_ < most_slices_tidying) return Result::undecided;
  piece_.script = solver_.steps();
  return script_is_fit() ? Result::passed : Result::failed;
}

/// Nothing may get out of the piece, since on the stage there was nowhere for it to go.
bool Audition::script_is_fit() const {
  Run run(cave_);
  Events events;
  perform({piece_.script.data(), piece_.script.size() - 1}, 0, run, events);
  run.advance_to(run.now() + aftermath_ms, events);
  int pushes = 0;
  for (const Event& event : events.list()) {
    const bool in_the_door = event.at == cave_.start;
    if (in_the_door && (is_creature(event.tile) || is_loose(event.tile))) return false;
    if (event.kind == Event::Kind::pushed) ++pushes;
  }
  return run.board().playing() && (!piece_.family->haphazard || pushes >= depth_);
}

}  // namespace rockfall::generate
