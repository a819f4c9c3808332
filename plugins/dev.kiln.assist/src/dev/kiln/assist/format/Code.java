package dev.kiln.assist.format;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The tokens that the formatter lays out as code, and what can be told of each from its neighbours.
 */
final class Code {
  private static final int LONGEST_COMPACT_BLOCK = 60;
  private static final Set<String> TYPE_WORDS = typeWords();
  private static final Pattern BUILTIN_TYPE =
      Pattern.compile(
          "(u?(char|short|int|long)|half|float|double)(2|3|4|8|16)?|\\w+_t|atomic_(u?(int|long)|float|double|flag)");

  private final SourceFile file;
  private final List<RawToken> tokens = new ArrayList<>();
  private final int[] openers;
  private final BitSet keywords = new BitSet();
  private final BitSet typeWords = new BitSet();

  Code(SourceFile file, List<RawToken> all, BitSet verbatim) {
    this.file = file;
    for (int i = 0; i < all.size(); i++) {
      if (!verbatim.get(i) && !all.get(i).kind().isComment()) {
        tokens.add(all.get(i));
      }
    }
    openers = new int[tokens.size()];
    Deque<Integer> open = new ArrayDeque<>();
    Map<String, Boolean> namesType = new HashMap<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (isWord(i)) {
        keywords.set(i, Keywords.isKeyword(text(i)));
        typeWords.set(i, namesType.computeIfAbsent(text(i), Code::namesType));
      } else if (is(i, "(")) {
        open.push(i);
      } else if (is(i, ")")) {
        openers[i] = open.isEmpty() ? -1 : open.pop();
      }
    }
  }

  int size() {
    return tokens.size();
  }

  RawToken token(int index) {
    return tokens.get(index);
  }

  /** Empty beyond either end. */
  String text(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
  }

  boolean is(int index, String text) {
    return text(index).equals(text);
  }

  boolean endsLine(int index) {
    return index + 1 == size() || token(index + 1).firstOnLine();
  }

  /** The width of the white space that follows a token, which is not the last. */
  int gapAfter(int index) {
    return token(index + 1).start() - token(index).end();
  }

  /** An identifier or a keyword. */
  boolean isWord(int index) {
    return index >= 0 && index < tokens.size() && tokens.get(index).kind() == TokenKind.IDENTIFIER;
  }

  boolean isName(int index) {
    return isWord(index) && !keywords.get(index);
  }

  /** Whether it can only be a part of a type. */
  boolean isTypeWord(int index) {
    return index >= 0 && typeWords.get(index);
  }

  /** For a closing parenthesis, its partner; else -1. */
  int openerOf(int index) {
    return is(index, ")") ? openers[index] : -1;
  }

  /** Whether a closing parenthesis ends a group that no name, keyword or subscript leads. */
  boolean endsGroup(int index) {
    int open = openerOf(index);
    return open >= 0 && !is(open - 1, "]") && (!isWord(open - 1) || is(open - 1, "return"));
  }

  boolean endsCast(int index) {
    return endsGroup(index)
        && (is(index - 1, "*") || (isTypeWord(openerOf(index) + 1) && isWord(index - 1)));
  }

  /** Whether a block opens and closes on one line, with one statement at most. */
  boolean opensCompactBlock(int open) {
    int line = file.lineOf(token(open).start());
    int depth = 0;
    int statements = 0;
    for (int i = open; i < Math.min(size(), open + LONGEST_COMPACT_BLOCK) && statements < 2; i++) {
      depth += is(i, "{") ? 1 : is(i, "}") ? -1 : 0;
      statements += is(i, ";") ? 1 : 0;
      if (depth == 0) {
        return file.lineOf(token(i).start()) == line;
      }
    }
    return false;
  }

  private static boolean namesType(String word) {
    return TYPE_WORDS.contains(Keywords.canonical(word)) || BUILTIN_TYPE.matcher(word).matches();
  }

  private static Set<String> typeWords() {
    return Stream.of(
            Keywords.TYPES,
            Keywords.ADDRESS_SPACES,
            Keywords.ACCESS_QUALIFIERS,
            Set.of(
                "const",
                "volatile",
                "restrict",
                "struct",
                "union",
                "enum",
                "static",
                "inline",
                "extern",
                "typedef"))
        .flatMap(Set::stream)
        .collect(Collectors.toUnmodifiableSet());
  }
}
