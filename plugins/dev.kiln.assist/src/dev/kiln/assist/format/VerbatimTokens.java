package dev.kiln.assist.format;

import dev.kiln.lang.lexer.RawToken;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the tokens whose white space means something, or that may not be code at all. */
final class VerbatimTokens {
  private VerbatimTokens() {}

  static BitSet of(List<RawToken> tokens) {
    BitSet verbatim = new BitSet();
    Set<String> quotingMacros = new HashSet<>();
    int disabledDepth = 0;
    int quotedDepth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      RawToken token = tokens.get(i);
      verbatim.set(i, token.inDirective() || disabledDepth > 0 || quotedDepth > 0);
      if (token.firstOnLine() && token.text().equals("#")) {
        disabledDepth =
            disabledDepthAfter(textAt(tokens, i + 1), textAt(tokens, i + 2), disabledDepth);
        if (textAt(tokens, i + 1).equals("define") && quotes(tokens, i + 3, quotingMacros)) {
          quotingMacros.add(textAt(tokens, i + 2));
        }
      } else if (!token.inDirective() && token.text().equals("(")) {
        quotedDepth += quotedDepth > 0 || quotingMacros.contains(textAt(tokens, i - 1)) ? 1 : 0;
      } else if (!token.inDirective() && token.text().equals(")") && quotedDepth > 0) {
        quotedDepth--;
        // Its opening parenthesis was laid out as code, so this one closes it.
        verbatim.set(i, quotedDepth > 0 || disabledDepth > 0);
      }
    }
    return verbatim;
  }

  private static int disabledDepthAfter(String directive, String condition, int depth) {
    if (depth == 0) {
      return directive.equals("if") && condition.equals("0") ? 1 : 0;
    } else if (directive.startsWith("if")) {
      return depth + 1;
    }
    return directive.equals("endif") || (depth == 1 && directive.startsWith("el"))
        ? depth - 1
        : depth;
  }

  private static boolean quotes(List<RawToken> tokens, int body, Set<String> quotingMacros) {
    for (int i = body; i < tokens.size() && !tokens.get(i).firstOnLine(); i++) {
      if (tokens.get(i).text().equals("#") || quotingMacros.contains(tokens.get(i).text())) {
        return true;
      }
    }
    return false;
  }

  private static String textAt(List<RawToken> tokens, int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
  }
}
