package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.targets.Version;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a {@code #define} after the macro's name. */
final class MacroParser {
  static final String ID = "invalid-macro";
  static final String OPTIONAL = "__VA_OPT__";

  private final Recorder recorder;
  private final Token name;
  private final List<Token> line;
  private final Set<String> parameters = new LinkedHashSet<>();
  private boolean variadic;
  private int position;

  MacroParser(Recorder recorder, Token name, List<Token> line) {
    this.recorder = recorder;
    this.name = name;
    this.line = line;
  }

  Macro parse() {
    boolean functionLike =
        !line.isEmpty() && line.get(0).is("(") && !line.get(0).has(Token.SPACE_BEFORE);
    if (functionLike) {
      readParameters();
    }
    List<Token> written = line.subList(position, line.size());
    checkBody(written, functionLike);
    List<Token> body = new ArrayList<>(written.size());
    for (Token token : written) {
      body.add(
          token
              .relativeTo(name)
              .with(Token.SPACE_BEFORE, token.has(Token.SPACE_BEFORE) && !body.isEmpty()));
    }
    int end = line.isEmpty() ? name.end : line.get(line.size() - 1).end;
    String text = recorder.state.input().file.text();
    String definition = text.substring(recorder.base() + name.start, recorder.base() + end);
    return new Macro(definition, name.text, functionLike, List.copyOf(parameters), variadic, body);
  }

  /** The index after the parenthesis that closes {@code __VA_OPT__(}, or -1. */
  static int endOfOptional(List<Token> body, int start) {
    int depth = 0;
    for (int at = start + 1; at < body.size() && body.get(start + 1).is("("); at++) {
      depth += body.get(at).is("(") ? 1 : body.get(at).is(")") ? -1 : 0;
      if (body.get(at).is(OPTIONAL)) {
        return -1;
      } else if (depth == 0) {
        return at + 1;
      }
    }
    return -1;
  }

  private void readParameters() {
    position = 1;
    Token token = take();
    boolean more = !token.is(")");
    while (more) {
      if (!token.isIdentifier() && !token.is("...")) {
        throw new Refusal(ID, "expected the name of a parameter", token);
      }
      if (!parameters.add(token.is("...") ? "__VA_ARGS__" : token.text)) {
        throw new Refusal(ID, "the macro already has a parameter '" + token.text + "'", token);
      }
      token = token.is("...") ? token : take();
      if (token.is("...")) {
        markVariadic(token);
        token = take();
      }
      more = !token.is(")");
      if (more && (variadic || !token.is(","))) {
        throw new Refusal(ID, "expected " + (variadic ? "')'" : "',' or ')'"), token);
      }
      token = more ? take() : token;
    }
  }

  private void markVariadic(Token dots) {
    variadic = true;
    if (!recorder.state.target.atLeast(Version.CL3_0)) {
      String message =
          "OpenCL C has no variadic macros before 3.0, and some drivers reject '" + name.text + "'";
      recorder.report(Complaint.of("variadic-macro", Severity.WARNING, message, dots));
    }
  }

  private Token take() {
    if (position == line.size()) {
      throw new Refusal(ID, "the macro's parameters have no closing ')'", line.get(position - 1));
    }
    return line.get(position++);
  }

  private void checkBody(List<Token> body, boolean functionLike) {
    for (int i = 0; i < body.size(); i++) {
      Token token = body.get(i);
      String next = i + 1 < body.size() ? body.get(i + 1).text : "";
      if (token.is("##") && (i == 0 || i == body.size() - 1)) {
        throw new Refusal(ID, "'##' needs a token on each side", token);
      }
      boolean optionalFollows = variadic && next.equals(OPTIONAL);
      if (token.is("#") && functionLike && !parameters.contains(next) && !optionalFollows) {
        throw new Refusal(ID, "'#' must be followed by a parameter of the macro", token);
      }
      if (variadic && token.is(OPTIONAL) && endOfOptional(body, i) < 0) {
        throw new Refusal(ID, "expected one '(' and its ')' after '" + OPTIONAL + "'", token);
      }
    }
  }
}
