package dev.kiln.lang.preprocessor;

import java.util.List;

/**
 * What a {@code #define} says. It does not know where it stands, and equals any macro defined by
 * the same text, so work that used it holds wherever the definition moves or is repeated.
 */
public final class Macro {
  private final String definition;
  private final String name;
  private final boolean functionLike;
  private final List<String> parameters;
  private final boolean variadic;

  /** The replacement, with offsets into the definition. */
  final Token[] body;

  /** For each token of the body, the parameter that it names, or -1. */
  final int[] parameterIndices;

  Macro(
      String definition,
      String name,
      boolean functionLike,
      List<String> parameters,
      boolean variadic,
      List<Token> body) {
    this.definition = definition;
    this.name = name;
    this.functionLike = functionLike;
    this.parameters = List.copyOf(parameters);
    this.variadic = variadic;
    this.body = body.toArray(new Token[0]);
    this.parameterIndices = new int[this.body.length];
    for (int i = 0; i < this.body.length; i++) {
      parameterIndices[i] = parameters.indexOf(this.body[i].text);
    }
  }

  public String name() {
    return name;
  }

  /** The text of the directive, from the macro's name to its last token. */
  public String definition() {
    return definition;
  }

  public boolean isFunctionLike() {
    return functionLike;
  }

  /** A variadic macro's last parameter is {@code __VA_ARGS__}, unless it has a name. */
  public List<String> parameters() {
    return parameters;
  }

  public boolean isVariadic() {
    return variadic;
  }

  /** The replacement on one line, without comments. */
  public String replacement() {
    StringBuilder text = new StringBuilder();
    for (Token token : body) {
      text.append(token.has(Token.SPACE_BEFORE) && !text.isEmpty() ? " " : "").append(token.text);
    }
    return text.toString();
  }

  /** Whether defining one over the other is allowed (C99 6.10.3). */
  boolean meansTheSameAs(Macro other) {
    return functionLike == other.functionLike
        && parameters.equals(other.parameters)
        && replacement().equals(other.replacement());
  }

  @Override
  public boolean equals(Object other) {
    return this == other || (other instanceof Macro macro && definition.equals(macro.definition));
  }

  @Override
  public int hashCode() {
    return definition.hashCode();
  }
}
