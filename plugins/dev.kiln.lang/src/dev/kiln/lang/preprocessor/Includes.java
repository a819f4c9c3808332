package dev.kiln.lang.preprocessor;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Obeys {@code #include} and answers {@code __has_include}. */
final class Includes {
  private final Recorder recorder;
  private final State state;

  Includes(Recorder recorder) {
    this.recorder = recorder;
    this.state = recorder.state;
  }

  /** A file included between declarations gets chunks of its own; any other joins this one. */
  void include(Token word, List<Token> line) {
    IncludeFinder.Request request = request(word, line);
    if (request == null) {
      Token at = line.isEmpty() ? word : line.get(0);
      throw new Refusal(Directives.INVALID, "expected \"FILE\" or <FILE> after #include", at);
    }
    if (recorder.output.isBetweenDeclarations()) {
      recorder.trailingInclude = request;
      return;
    }
    IncludeFinder.Result result = state.finder.find(request);
    recorder.inclusions.add(new Chunk.Inclusion(request, result, false));
    recorder.reusable &= result.file() == null || !state.readOnce.contains(result.file().path());
    state.include(request, result);
  }

  boolean exists(Token word, List<Token> argument) {
    IncludeFinder.Request request = request(word, argument);
    if (request == null) {
      String message = "expected \"FILE\" or <FILE> in " + word.text;
      recorder.report(Complaint.error(Directives.INVALID, message, word));
      return false;
    }
    IncludeFinder.Result result = state.finder.find(request);
    recorder.inclusions.add(new Chunk.Inclusion(request, result, true));
    return result.failure() == null;
  }

  private IncludeFinder.@Nullable Request request(Token word, List<Token> line) {
    boolean spelledOut = !line.isEmpty() && !line.get(0).isIdentifier();
    List<Token> tokens = spelledOut ? line : Expander.over(recorder, line).rest();
    if (tokens.isEmpty()) {
      return null;
    }
    Token first = tokens.get(0);
    String name = first.isWholeString() ? first.text.substring(1, first.text.length() - 1) : "";
    for (int i = 1; first.is("<") && name.isEmpty() && i < tokens.size(); i++) {
      name = tokens.get(i).is(">") ? Token.join(tokens.subList(1, i)) : "";
    }
    if (name.isEmpty()) {
      return null;
    }
    Input input = state.input();
    boolean next = word.text.endsWith("_next");
    recorder.reusable &= !next;
    Path path = input.file.path();
    Path beside = first.is("<") || next || !path.isAbsolute() ? null : path;
    return new IncludeFinder.Request(
        name, beside, next ? input.folder + 1 : 0, line.get(0), line.get(line.size() - 1));
  }
}
