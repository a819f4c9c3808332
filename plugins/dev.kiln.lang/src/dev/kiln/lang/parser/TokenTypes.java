package dev.kiln.lang.parser;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.xtext.parser.antlr.internal.InternalOpenClParser;
import java.util.HashMap;
import java.util.Map;

/** The generated parser's numbers for the kinds of token. */
final class TokenTypes {
  static final int END = -1;

  /** Of a token that the grammar has no use for. */
  static final int STRAY = InternalOpenClParser.RULE_TOKEN_INDEX;

  static final int IDENTIFIER = InternalOpenClParser.RULE_IDENTIFIER;
  static final int TYPE_NAME = InternalOpenClParser.RULE_TYPE_NAME;
  static final int CALLED_TYPE_NAME = InternalOpenClParser.RULE_CALLED_TYPE_NAME;
  static final int DAMAGED = InternalOpenClParser.RULE_DAMAGED;
  static final int NUMBER = InternalOpenClParser.RULE_NUMBER;
  static final int CHARACTER = InternalOpenClParser.RULE_CHARACTER;
  static final int STRING = InternalOpenClParser.RULE_STRING;

  private static final String[] SPELLINGS = new String[InternalOpenClParser.tokenNames.length];
  private static final Map<String, Integer> BY_SPELLING = new HashMap<>();

  static {
    for (int type = 0; type < SPELLINGS.length; type++) {
      String name = InternalOpenClParser.tokenNames[type];
      SPELLINGS[type] = name.startsWith("'") ? name.substring(1, name.length() - 1).intern() : "";
      BY_SPELLING.put(SPELLINGS[type], type);
    }
    for (String spelling : Keywords.otherSpellings()) {
      BY_SPELLING.put(spelling, of(Keywords.canonical(spelling)));
    }
    BY_SPELLING.put("", DAMAGED);
  }

  private TokenTypes() {}

  /** The type of a keyword or punctuator; {@link #STRAY} for anything else. */
  static int of(String spelling) {
    return BY_SPELLING.getOrDefault(spelling, STRAY);
  }

  /** The grammar's spelling of a keyword or punctuator; empty for any other type. */
  static String spelling(int type) {
    return type == END ? "" : SPELLINGS[type];
  }
}
