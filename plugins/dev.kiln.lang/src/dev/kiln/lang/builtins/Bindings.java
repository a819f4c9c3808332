package dev.kiln.lang.builtins;

import org.jspecify.annotations.Nullable;

/** The values that capital letters stand for in the table of builtins. */
final class Bindings {
  static final Bindings NONE = new Bindings(new String['Z' - 'A' + 1]);

  private final @Nullable String[] values;

  private Bindings(@Nullable String[] values) {
    this.values = values;
  }

  /** Binds letters such as {@code T/U} to a tuple; null if one already has another value. */
  @Nullable Bindings with(String letters, String tuple) {
    @Nullable String[] more = values.clone();
    int start = 0;
    for (int i = 0; i < letters.length(); i += 2) {
      int slash = tuple.indexOf('/', start);
      String written = tuple.substring(start, slash < 0 ? tuple.length() : slash);
      String value = written.equals("-") ? "" : written;
      String earlier = more[letters.charAt(i) - 'A'];
      if (earlier != null && !earlier.equals(value)) {
        return null;
      }
      more[letters.charAt(i) - 'A'] = value;
      start = slash + 1;
    }
    return new Bindings(more);
  }

  String substitute(String template) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < template.length(); i++) {
      char c = template.charAt(i);
      String value = c >= 'A' && c <= 'Z' ? values[c - 'A'] : null;
      if (value == null) {
        text.append(c);
      } else {
        text.append(value);
      }
    }
    return text.toString();
  }

  /** In prose a letter stands in braces, and its value's underscores are spaces. */
  String substituteInProse(String prose) {
    String text = prose;
    for (int i = 0; i < values.length; i++) {
      String value = values[i];
      if (value != null) {
        text = text.replace("{" + (char) ('A' + i) + "}", asWords(value));
      }
    }
    return text;
  }

  private static String asWords(String value) {
    return value.endsWith("_t") ? value : value.replace('_', ' ');
  }
}
