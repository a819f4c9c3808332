package dev.kiln.lang.parser;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.preprocessor.Tokens;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/**
 * A declaration's tokens as the parser is shown them: classified, and perhaps repaired. Positions
 * in a view differ from token indices once a repair has added or removed tokens.
 */
final class View {
  /** What a position holds. */
  private static final byte WRITTEN = 0;

  private static final byte RETYPED = 1;
  private static final byte INSERTED = 2;

  final Tokens tokens;
  final int[] types;
  private final int[] indices;
  private final byte[] origins;

  private View(Tokens tokens, int[] types, int[] indices, byte[] origins) {
    this.tokens = tokens;
    this.types = types;
    this.indices = indices;
    this.origins = origins;
  }

  /** Classifies tokens, and asks about each distinct name once. */
  static View of(Tokens tokens, boolean hasPipes, Predicate<String> isType) {
    int[] types = new int[tokens.size()];
    int[] indices = new int[types.length];
    Map<String, Integer> words = new HashMap<>();
    words.put("pipe", hasPipes ? TokenTypes.of("pipe") : classifyName("pipe", isType));
    int size = 0;
    for (int i = 0; i < types.length; i++) {
      String text = tokens.text(i);
      int type =
          switch (tokens.kind(i)) {
            case IDENTIFIER -> {
              Integer known = words.get(text);
              if (known == null) {
                int keyword = TokenTypes.of(text);
                known = keyword == TokenTypes.STRAY ? classifyName(text, isType) : keyword;
                words.put(text, known);
              }
              yield isInlineAssembly(tokens, i) ? TokenTypes.of("__asm__") : known;
            }
            case NUMBER -> TokenTypes.NUMBER;
            case STRING -> tokens.isUnterminated(i) ? TokenTypes.STRAY : TokenTypes.STRING;
            case CHARACTER -> tokens.isUnterminated(i) ? TokenTypes.STRAY : TokenTypes.CHARACTER;
            default -> TokenTypes.of(text);
          };
      if (type != TokenTypes.IDENTIFIER || !text.equals("__extension__")) {
        types[size] = type;
        indices[size++] = i;
      }
    }
    return new View(
        tokens, size < types.length ? Arrays.copyOf(types, size) : types, indices, new byte[size]);
  }

  private static int classifyName(String name, Predicate<String> isType) {
    return isType.test(name) ? TokenTypes.TYPE_NAME : TokenTypes.IDENTIFIER;
  }

  /** NVIDIA's compiler takes {@code asm}, which is an ordinary name to the others. */
  private static boolean isInlineAssembly(Tokens tokens, int at) {
    return tokens.text(at).equals("asm")
        && at + 2 < tokens.size()
        && (Keywords.canonical(tokens.text(at + 1)).equals("volatile")
            || (tokens.text(at + 1).equals("(") && tokens.kind(at + 2) == TokenKind.STRING));
  }

  int size() {
    return types.length;
  }

  int type(int position) {
    return position >= 0 && position < types.length ? types[position] : TokenTypes.END;
  }

  boolean is(int position, String keywordOrPunctuator) {
    return TokenTypes.spelling(type(position)).equals(keywordOrPunctuator);
  }

  /** The index of the token; for an inserted one, or the end, that of the token before. */
  int index(int position) {
    return types.length == 0 ? 0 : indices[Math.max(0, Math.min(position, types.length - 1))];
  }

  /** The first position with a token's index. */
  int positionOf(int index) {
    int position = Arrays.binarySearch(indices, 0, types.length, index);
    while (position > 0 && indices[position - 1] == index) {
      position--;
    }
    return position;
  }

  /** The position after the brace that closes the one at a position, or else the size. */
  int endOfBraces(int opener) {
    int depth = 1;
    int position = opener + 1;
    for (; depth > 0 && position < size(); position++) {
      depth += is(position, "{") ? 1 : is(position, "}") ? -1 : 0;
    }
    return position;
  }

  /** The token as written; empty if it was inserted or lies outside. */
  String text(int position) {
    boolean exists = type(position) != TokenTypes.END && origins[position] != INSERTED;
    return exists ? tokens.text(indices[position]) : "";
  }

  boolean isFirstOnLine(int position) {
    return position >= size() || tokens.isFirstOnLine(index(position));
  }

  /** Whether a repair chose the token's type, which no scope may then change. */
  boolean isFixed(int position) {
    return origins[position] != WRITTEN;
  }

  View retyped(int position, int type) {
    View copy = new View(tokens, types.clone(), indices, origins.clone());
    copy.types[position] = type;
    copy.origins[position] = RETYPED;
    return copy;
  }

  /** With other tokens in the place of those from {@code from} up to {@code to}. */
  View replaced(int from, int to, int... inserted) {
    int size = size() - (to - from) + inserted.length;
    View copy = new View(tokens, new int[size], new int[size], new byte[size]);
    copyTo(copy, 0, 0, from);
    for (int i = 0; i < inserted.length; i++) {
      copy.types[from + i] = inserted[i];
      copy.indices[from + i] = index(from == to || i > 0 ? to - 1 : from);
      copy.origins[from + i] = INSERTED;
    }
    copyTo(copy, to, from + inserted.length, size() - to);
    return copy;
  }

  private void copyTo(View copy, int from, int to, int length) {
    System.arraycopy(types, from, copy.types, to, length);
    System.arraycopy(indices, from, copy.indices, to, length);
    System.arraycopy(origins, from, copy.origins, to, length);
  }
}
