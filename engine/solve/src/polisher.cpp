#include "polisher.hpp"

namespace rockfall::solve {

void Polisher::begin(std::vector<Move> moves) {
  variation_ = std::move(moves);
  try_out();
}

void Polisher::try_out() {
  walker_.run() = start_;
  walker_.steps().clear();
  played_ = 0;
}

bool Polisher::advance() {
  if (walker_.busy()) {
    walker_.advance();
    return true;
  }
  const Board& board = walker_.run().board();
  if (board.outcome() == Outcome::won) {
    best_steps_ = walker_.steps();
    return false;
  }
  const Move move = variation_[played_++];
  Area target;
  target.add(move.cell());
  if (is_standing(move.aim) || walker_.router().find(board, target)) walker_.begin(move);
  return true;
}

}  // namespace rockfall::solve
