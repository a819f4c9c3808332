package dev.kiln.assist.completion;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Scope;
import dev.kiln.assist.names.TextBefore;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.targets.Extension;
import dev.kiln.lang.targets.Target;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Offers what can follow a {@code #}: directives, macros, pragmas and extensions. */
final class DirectiveProposals {
  private static final List<String> DIRECTIVES =
      List.of(
          "include", "define", "if", "ifdef", "ifndef", "elif", "else", "endif", "pragma", "undef",
          "error", "warning", "line");
  private static final Set<String> TESTS_MACROS = Set.of("if", "ifdef", "ifndef", "elif", "undef");

  private DirectiveProposals() {}

  /** Offers nothing and gives false in a macro's body, which is code. */
  static boolean offer(TextBefore before, Scope scope, Proposals proposals) {
    List<String> words = before.directive().stream().skip(1).map(RawToken::text).toList();
    String line = String.join(" ", words);
    if (words.size() > 1 && words.get(0).equals("define")) {
      words.stream()
          .skip(3)
          .takeWhile(word -> words.get(2).equals("(") && !word.equals(")"))
          .filter(word -> Character.isJavaIdentifierStart(word.charAt(0)))
          .forEach(word -> proposals.offer(NameKind.PARAMETER, word, "", ""));
      return false;
    }
    if (!words.isEmpty() && TESTS_MACROS.contains(words.get(0))) {
      new NameProposals(scope, proposals).offerMacros();
    }
    if (line.equals("pragma OPENCL EXTENSION")) {
      offerExtensions(scope.file().analysis().target(), proposals);
    }
    keywordsAfter(line).forEach(word -> proposals.offer(NameKind.KEYWORD, word, "", ""));
    return true;
  }

  private static List<String> keywordsAfter(String line) {
    return switch (line) {
      case "" -> DIRECTIVES;
      case "if", "elif" -> List.of("defined");
      case "pragma" -> List.of("OPENCL", "unroll", "once");
      case "pragma OPENCL" -> List.of("EXTENSION", "FP_CONTRACT");
      case "pragma OPENCL FP_CONTRACT" -> List.of("ON", "OFF", "DEFAULT");
      default ->
          line.startsWith("pragma OPENCL EXTENSION") && line.endsWith(":")
              ? List.of("enable", "disable")
              : List.of();
    };
  }

  private static void offerExtensions(Target target, Proposals proposals) {
    Extension.known().stream()
        .filter(extension -> extension.kind() != Extension.Kind.API_ONLY)
        .map(Extension::name)
        .sorted(Comparator.comparing(name -> !target.has(name)))
        .forEach(
            name ->
                proposals.offer(
                    NameKind.EXTENSION, name, target.has(name) ? "" : "not on this target", ""));
  }
}
