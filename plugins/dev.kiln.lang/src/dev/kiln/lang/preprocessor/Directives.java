package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.lexer.TokenKind;
import java.util.List;

/** Obeys one directive, whose {@code #} the lexer has just read. */
final class Directives {
  static final String INVALID = "invalid-directive";
  static final String REDEFINED = "macro-redefined";

  private static final List<String> COMMON =
      List.of(
          "define", "undef", "include", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma",
          "error", "warning", "line");

  private final Recorder recorder;
  private final boolean inArguments;

  Directives(Recorder recorder, boolean inArguments) {
    this.recorder = recorder;
    this.inArguments = inArguments;
  }

  void obey() {
    Input input = recorder.state.input();
    Token hash = recorder.token();
    recorder.grow(Recorder.CHUNK_WEIGHT, hash);
    Token word = recorder.nextOnLine();
    try {
      if (word != null) {
        obey(hash, word);
      }
    } catch (Refusal refusal) {
      if (refusal.isFatal()) {
        throw refusal;
      }
      recorder.report(refusal.complaint);
    }
    if (recorder.state.input() == input) {
      recorder.restOfLine();
    }
  }

  private void obey(Token hash, Token word) {
    switch (word.text) {
      case "define" -> define(macroName(recorder, word));
      case "undef" -> {
        Token name = macroName(recorder, word);
        recorder.mentioned(name);
        recorder.define(name, null);
      }
      case "include", "include_next", "import" -> {
        if (inArguments) {
          throw new Refusal(INVALID, "#include cannot stand among a macro's arguments", word);
        }
        new Includes(recorder).include(word, recorder.restOfLine());
      }
      case "if", "ifdef", "ifndef" -> new Conditionals(recorder).open(word);
      case "elif", "elifdef", "elifndef", "else", "endif" -> new Conditionals(recorder).close(word);
      case "pragma" -> new Pragmas(recorder).obey(recorder.restOfLine());
      case "error" -> relay("error-directive", Severity.ERROR, hash, word);
      case "warning" -> relay("warning-directive", Severity.WARNING, hash, word);
      case "line" -> setLine(word, Expander.over(recorder, recorder.restOfLine()).rest());
      case "ident", "sccs" -> {}
      default -> obeyUnnamed(word);
    }
  }

  /** Reads the name that a directive is about. */
  static Token macroName(Recorder recorder, Token directive) {
    Token name = recorder.nextOnLine();
    if (name == null || !name.isIdentifier()) {
      String message = "expected the name of a macro after #" + directive.text;
      throw new Refusal(INVALID, message, name == null ? directive : name);
    }
    return name;
  }

  private void define(Token name) {
    if (name.is("defined")) {
      throw new Refusal(MacroParser.ID, "'defined' cannot be the name of a macro", name);
    }
    Macro macro = new MacroParser(recorder, name, recorder.restOfLine()).parse();
    Macro previous = recorder.macro(name.text);
    if (previous != null && !previous.meansTheSameAs(macro)) {
      String message = "macro '" + name.text + "' is already defined with another value";
      recorder.report(Complaint.of(REDEFINED, Severity.WARNING, message, name).about(previous));
    }
    recorder.define(name, macro);
  }

  private void relay(String id, Severity severity, Token hash, Token word) {
    List<Token> line = recorder.restOfLine();
    String message = ("#" + word.text + " " + Token.join(line)).strip();
    Token last = line.isEmpty() ? word : line.get(line.size() - 1);
    recorder.report(Complaint.of(id, severity, message, hash).through(last));
  }

  private void obeyUnnamed(Token word) {
    if (word.kind() == TokenKind.NUMBER) {
      List<Token> marker = recorder.restOfLine();
      marker.add(0, word);
      setLine(word, marker);
      return;
    }
    String near = NearNames.nearest(word.text, COMMON, any -> true);
    String message =
        "there is no directive #"
            + word.text
            + (near == null ? "" : "; did you mean #" + near + "?");
    recorder.report(Complaint.error(INVALID, message, word).mendedBy(near));
  }

  /** Only {@code __LINE__} and {@code __FILE__} follow it; diagnostics keep their true places. */
  private void setLine(Token word, List<Token> line) {
    if (line.isEmpty() || !line.get(0).text.matches("[0-9]{1,9}")) {
      throw new Refusal(INVALID, "expected a line number", line.isEmpty() ? word : line.get(0));
    }
    if (line.size() > 1 && !line.get(1).isWholeString()) {
      throw new Refusal(INVALID, "expected a file's name in quotes", line.get(1));
    }
    recorder.reusable = false;
    Input input = recorder.state.input();
    input.lineShift = Integer.parseInt(line.get(0).text) - input.file.lineOf(input.offset()) - 1;
    if (line.size() > 1) {
      input.presumedName = line.get(1).unquoted();
    }
  }
}
