package dev.kiln.lang.preprocessor;

import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import dev.kiln.lang.targets.Extension;
import dev.kiln.lang.targets.Target;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Obeys {@code #pragma} and {@code _Pragma}. As in any compiler, unknown pragmas are ignored. */
final class Pragmas {
  private static final String INVALID = "invalid-pragma";
  private static final Set<String> BEHAVIOURS = Set.of("enable", "disable", "begin", "end");

  private final Recorder recorder;
  private final State state;

  Pragmas(Recorder recorder) {
    this.recorder = recorder;
    this.state = recorder.state;
  }

  void obeyOperator(Token operator, List<Token> argument) {
    if (argument.size() != 1 || !argument.get(0).isWholeString()) {
      recorder.spoil(Complaint.error(INVALID, "_Pragma takes one string", operator));
      return;
    }
    List<Token> line = new ArrayList<>();
    for (RawToken token : Lexer.tokenize(argument.get(0).unquoted())) {
      if (!token.kind().isComment()) {
        line.add(argument.get(0).replacedBy(token.kind(), token.text()));
      }
    }
    obey(line);
  }

  void obey(List<Token> line) {
    switch (word(line, 0)) {
      case "once" -> {
        state.readOnce.add(state.input().file.path());
        recorder.marksFileOnce = true;
        recorder.reusable &= state.input() == recorder.origin;
      }
      case "OPENCL" -> {
        if (word(line, 1).equals("EXTENSION")) {
          obeyExtension(line);
        }
      }
      case "unroll", "nounroll" ->
          recorder.loopPragma =
              new LoopPragma(
                  line.get(0), Expander.over(recorder, line.subList(1, line.size())).rest());
      case "push_macro", "pop_macro" -> {
        if (line.size() > 2 && line.get(2).isWholeString()) {
          moveMacro(line.get(0), line.get(2));
        }
      }
      case "pack" -> pack(Expander.over(recorder, line.subList(1, line.size())).rest());
      case "GCC" -> {
        if (word(line, 1).equals("error") && line.size() > 2) {
          String message = Token.join(line.subList(2, line.size()));
          recorder.report(Complaint.error("error-directive", message, line.get(1)));
        }
      }
      default -> {}
    }
  }

  /** Takes {@code (n)}, {@code ()}, {@code (push)}, {@code (push, n)} and {@code (pop)}. */
  private void pack(List<Token> line) {
    List<Integer> packings = new ArrayList<>(state.mode.packings());
    if (word(line, 1).equals("push") && packings.size() < InputLimits.PREPROCESSOR_NESTING) {
      packings.add(0, packings.get(0));
    } else if (word(line, 1).equals("pop") && packings.size() > 1) {
      packings.remove(0);
    } else if (word(line, 1).equals(")")) {
      packings.set(0, 0);
    }
    String alignment = word(line, Math.max(0, line.size() - 2));
    if (alignment.matches("0|1|2|4|8|16")) {
      packings.set(0, Integer.parseInt(alignment));
    }
    recorder.setMode(new Mode(state.mode.extensions(), List.copyOf(packings)));
  }

  private void moveMacro(Token word, Token quotedName) {
    recorder.reusable = false;
    Token name = quotedName.replacedBy(TokenKind.IDENTIFIER, quotedName.unquoted());
    Deque<Optional<Macro>> stack =
        state.pushedMacros.computeIfAbsent(name.text, unused -> new ArrayDeque<>());
    if (word.is("push_macro")) {
      stack.push(Optional.ofNullable(recorder.macro(name.text)));
    } else if (!stack.isEmpty()) {
      recorder.define(name, stack.pop().orElse(null));
    }
  }

  private void obeyExtension(List<Token> line) {
    String name = word(line, 2);
    String behaviour = word(line, 4);
    if (!word(line, 3).equals(":") || !BEHAVIOURS.contains(behaviour)) {
      String message = "this is ignored; write '#pragma OPENCL EXTENSION name : enable'";
      recorder.report(
          Complaint.of("ignored-pragma", Severity.WARNING, message, line.get(0))
              .through(line.get(line.size() - 1)));
      return;
    }
    Set<String> enabled = new HashSet<>(state.mode.extensions());
    if (behaviour.equals("disable")) {
      enabled.removeIf(extension -> name.equals("all") || extension.equals(name));
    } else if (behaviour.equals("enable") && !name.equals("all")) {
      checkExtension(line.get(2));
      enabled.add(name);
    }
    recorder.setMode(new Mode(Set.copyOf(enabled), state.mode.packings()));
  }

  private void checkExtension(Token name) {
    Target target = state.target;
    Extension known = Extension.named(name.text).orElse(null);
    if (known != null && known.kind() == Extension.Kind.API_ONLY) {
      String message = name.text + " extends only the host's API, so enabling it does nothing";
      recorder.report(Complaint.of("api-only-extension", Severity.NOTE, message, name));
    } else if (known == null && !target.has(name.text) && recorder.macro(name.text) == null) {
      List<String> names = Extension.known().stream().map(Extension::name).toList();
      String near = NearNames.nearest(name.text, names, any -> true);
      String message =
          "there is no extension '"
              + name.text
              + "', so this enables nothing"
              + (near == null ? "" : "; did you mean '" + near + "'?");
      recorder.report(
          Complaint.of("unknown-extension", Severity.WARNING, message, name).mendedBy(near));
    } else if (known != null && target.device() != null && target.atLeast(known.since())) {
      target
          .firstLacking(name.text)
          .map(device -> device.label() + " does not have " + name.text)
          .ifPresent(
              message ->
                  recorder.report(
                      Complaint.of("unsupported-extension", Severity.WARNING, message, name)));
    }
  }

  private static String word(List<Token> line, int index) {
    return index < line.size() ? line.get(index).text : "";
  }
}
