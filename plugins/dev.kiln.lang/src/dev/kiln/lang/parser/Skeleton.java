package dev.kiln.lang.parser;

import java.util.List;

/** Shortens a long function for trial parses, so that a repair's cost follows its statement. */
final class Skeleton {
  private static final int SEMICOLON = TokenTypes.of(";");
  private static final int OPEN_BRACE = TokenTypes.of("{");
  private static final int CLOSE_BRACE = TokenTypes.of("}");
  private static final int TYPEDEF = TokenTypes.of("typedef");

  private Skeleton() {}

  /** The view without the finished statements that start each block around the error. */
  static View of(View view, Surroundings around) {
    View result = view;
    int limit = around.start();
    List<Integer> braces = around.openBraces();
    for (int i = braces.size() - 1; i >= 0; i--) {
      int from = braces.get(i) + 1;
      int to = lastFreshStart(view, from, limit);
      result = to > from ? result.replaced(from, to) : result;
      limit = braces.get(i);
    }
    return result;
  }

  /** The last position in a block where a statement starts that needs none before it. */
  private static int lastFreshStart(View view, int from, int limit) {
    int fresh = from;
    int depth = 0;
    for (int at = from; at < limit && view.types[at] != TYPEDEF; at++) {
      int type = view.types[at];
      depth += type == OPEN_BRACE || view.is(at, "(") ? 1 : 0;
      depth -= type == CLOSE_BRACE || view.is(at, ")") ? 1 : 0;
      if (depth == 0
          && type == SEMICOLON
          && !view.is(at + 1, "else")
          && !view.is(at + 1, "while")) {
        // The statement just before the error stays, since the error may belong to it.
        fresh = at + 1 < limit ? at + 1 : fresh;
      }
    }
    return fresh;
  }
}
