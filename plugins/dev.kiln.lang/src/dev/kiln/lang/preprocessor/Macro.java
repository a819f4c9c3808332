package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.Fingerprints;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

  final long fingerprint;

  private final boolean[] plain;

  Macro(
      String definition,
      String name,
      boolean functionLike,
      List<String> parameters,
      boolean variadic,
      List<Token> body) {
    this.definition = definition;
    this.fingerprint = Fingerprints.of(Fingerprints.of(0, name), definition);
    this.name = name;
    this.functionLike = functionLike;
    this.parameters = List.copyOf(parameters);
    this.variadic = variadic;
    this.body = body.toArray(new Token[0]);
    this.parameterIndices = new int[this.body.length];
    this.plain = new boolean[this.body.length];
    Map<String, Integer> indices = new HashMap<>();
    parameters.forEach(parameter -> indices.put(parameter, indices.size()));
    for (int i = 0; i < this.body.length; i++) {
      String text = this.body[i].text;
      parameterIndices[i] = indices.getOrDefault(text, -1);
      plain[i] =
          parameterIndices[i] < 0 && !text.startsWith("#") && !text.equals(MacroParser.OPTIONAL);
    }
  }

  /** One whose value the preprocessor works out. It has no definition. */
  static Macro dynamic(String name, boolean takesArgument) {
    List<String> parameters = takesArgument ? List.of("__VA_ARGS__") : List.of();
    return new Macro("", name, takesArgument, parameters, takesArgument, List.of());
  }

  boolean isDynamic() {
    return definition.isEmpty();
  }

  /** Whether a token of the body stands for itself, being no parameter and no operator. */
  boolean isPlain(int index) {
    return plain[index];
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
    return Token.join(Arrays.asList(body));
  }

  /** Whether defining one over the other is allowed (C99 6.10.3). */
  boolean meansTheSameAs(Macro other) {
    return !isDynamic()
        && functionLike == other.functionLike
        && parameters.equals(other.parameters)
        && replacement().equals(other.replacement());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Macro macro
            && definition.equals(macro.definition)
            && name.equals(macro.name));
  }

  @Override
  public int hashCode() {
    return definition.hashCode();
  }
}
