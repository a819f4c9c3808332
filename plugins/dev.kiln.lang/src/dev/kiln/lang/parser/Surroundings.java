package dev.kiln.lang.parser;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The statement in which a syntax error lies, judged by punctuation alone.
 *
 * @param start the position after the semicolon or brace before it
 * @param at the first token that fits no rule
 * @param end the position of the semicolon or brace that ends it, or the view's size
 * @param closers what would close the parentheses and square brackets that are open at the error
 * @param openBraces the positions of the braces that are open at the error, outermost first
 */
record Surroundings(int start, int at, int end, List<String> closers, List<Integer> openBraces) {

  static Surroundings of(View view, int at) {
    Deque<String> open = new ArrayDeque<>();
    List<Integer> braces = new ArrayList<>();
    List<String> closers = List.of();
    int start = 0;
    int semicolonsOfLoop = 0;
    for (int position = 0; ; position++) {
      if (position == at) {
        closers = List.copyOf(open);
      }
      String text = TokenTypes.spelling(view.type(position));
      boolean ends = position >= view.size() || text.equals("{") || text.equals("}");
      switch (text) {
        case "for" -> semicolonsOfLoop = 2;
        case "(" -> open.push(")");
        case "[" -> open.push("]");
        case ")", "]" -> open.poll();
        case ";" -> ends = open.isEmpty() || semicolonsOfLoop-- <= 0;
        default -> {}
      }
      if (ends && position >= at) {
        return new Surroundings(start, at, position, closers, braces);
      } else if (ends) {
        start = position + 1;
        semicolonsOfLoop = 0;
        open.clear();
        if (text.equals("{")) {
          braces.add(position);
        } else if (text.equals("}") && !braces.isEmpty()) {
          braces.remove(braces.size() - 1);
        }
      }
    }
  }

  boolean isAtFileScope() {
    return openBraces.isEmpty();
  }
}
