package dev.kiln.project;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What one quick pass over a file tells of the files that it could include. Conditions are not
 * evaluated, so the answer holds for every set of defines.
 *
 * @param includes the text after each {@code #include}, and in each {@code __has_include}
 * @param nextIncludes the text after each {@code #include_next}
 * @param macros the texts of each macro that could be, or be part of, a file's name
 */
record Directives(
    List<String> includes, List<String> nextIncludes, Map<String, List<String>> macros) {
  static final Directives NONE = new Directives(List.of(), List.of(), Map.of());

  private static final Pattern INCLUDE =
      Pattern.compile("\\s*(include|include_next|import)\\b\\s*(\"[^\"]*\"|<[^>]*>|.+)");
  private static final Pattern HAS_INCLUDE =
      Pattern.compile("__has_include(_next)?\\s*\\(\\s*(\"[^\"]*\"|<[^>]*>|\\w+)");
  private static final Pattern SPLICE = Pattern.compile("\\\\\\R");

  private static final Pattern NAMING_MACRO =
      Pattern.compile(
          "\\s*+define\\s++(\\w++)(?:\\([^)]*+\\))?+\\s*+"
              + "(\"[^\"]*+\"|[A-Za-z_.<][\\w./<>()-]*+(?: ?\\([^;]*\\))?)\\s*+(?:/[/*].*)?");

  static Directives scan(String text) {
    Directives found = new Directives(new ArrayList<>(), new ArrayList<>(), new HashMap<>());
    boolean atLineStart = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\r') {
        atLineStart = true;
      } else if (c == '/' && text.startsWith("*", i + 1)) {
        int end = text.indexOf("*/", i + 2);
        i = end < 0 ? text.length() : end + 1;
      } else if (c == '/' && text.startsWith("/", i + 1)) {
        i = lineEnd(text, i) - 1;
      } else if (c == '"') {
        i = stringEnd(text, i);
      } else if (c > ' ') {
        if (c == '#' && atLineStart) {
          found.add(withoutSplices(text.substring(i + 1, lineEnd(text, i))));
        }
        atLineStart = false;
      }
    }
    return found;
  }

  private void add(String directive) {
    Matcher include = INCLUDE.matcher(directive);
    if (include.lookingAt()) {
      (include.group(1).equals("include_next") ? nextIncludes : includes).add(include.group(2));
      return;
    }
    if (directive.contains("__has_include")) {
      HAS_INCLUDE
          .matcher(directive)
          .results()
          .forEach(test -> (test.group(1) == null ? includes : nextIncludes).add(test.group(2)));
    }
    Matcher macro = NAMING_MACRO.matcher(directive);
    if (macro.matches()) {
      macros.computeIfAbsent(macro.group(1), name -> new ArrayList<>()).add(macro.group(2));
    }
  }

  private static String withoutSplices(String line) {
    return line.indexOf('\\') < 0 ? line : SPLICE.matcher(line).replaceAll("");
  }

  /** A backslash before a line's break joins the next line to it. */
  private static int lineEnd(String text, int from) {
    int end = from;
    for (char c; end < text.length() && (c = text.charAt(end)) != '\n' && c != '\r'; ) {
      boolean splices =
          c == '\\' && end + 1 < text.length() && "\r\n".indexOf(text.charAt(end + 1)) >= 0;
      end += !splices ? 1 : text.startsWith("\r\n", end + 1) ? 3 : 2;
    }
    return end;
  }

  /** The last character of the string, which ends with its line at the latest. */
  private static int stringEnd(String text, int quote) {
    for (int i = quote + 1; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"') {
        return i;
      } else if (c == '\n' || c == '\r') {
        return i - 1;
      } else if (c == '\\') {
        i++;
      }
    }
    return text.length();
  }
}
