package dev.kiln.run.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A language's fixed text. A line {@code @@ NAME...} starts a helper that is kept only if the
 * program uses one of those names, and a bare {@code @@} returns to text that is always kept.
 */
final class Template {
  private static final Pattern HOLE = Pattern.compile("@([A-Z]+)@");
  private static final Pattern WORD = Pattern.compile("\\w+");

  private final List<Section> sections = new ArrayList<>();

  private record Section(List<String> names, String text) {}

  Template(HostLanguage language) {
    String resource = language.name().toLowerCase(Locale.ROOT) + ".template";
    try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(resource))) {
      String text = "\n" + new String(in.readAllBytes(), UTF_8).replace("\r", "");
      for (String part : text.split("(?m)^@@", -1)) {
        int lineEnd = part.indexOf('\n');
        sections.add(new Section(wordsOf(part.substring(0, lineEnd)), part.substring(lineEnd + 1)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> wordsOf(String text) {
    return WORD.matcher(text).results().map(word -> word.group()).toList();
  }

  /**
   * Names that the program's own must avoid: the helpers, and whatever looks like a type or a
   * constant.
   */
  Set<String> reservedNames() {
    Set<String> names = new HashSet<>();
    for (Section section : sections) {
      names.addAll(section.names);
      String code = section.text.replaceAll("(?s)/\\*.*?\\*/|\"\"\".*?\"\"\"|(?m:(//|# ).*?$)", "");
      wordsOf(code).stream()
          .filter(word -> word.length() > 1 && Character.isUpperCase(word.charAt(0)))
          .forEach(names::add);
    }
    return names;
  }

  String fill(Map<String, String> holes, String code) {
    Set<String> used = new HashSet<>(wordsOf(code));
    for (int known = 0; known < used.size(); ) {
      known = used.size();
      sections.stream()
          .filter(section -> !Collections.disjoint(section.names, used))
          .toList()
          .forEach(section -> used.addAll(wordsOf(section.text)));
    }
    String text =
        sections.stream()
            .filter(
                section -> section.names.isEmpty() || !Collections.disjoint(section.names, used))
            .map(Section::text)
            .collect(Collectors.joining());
    return HOLE.matcher(text)
        .replaceAll(
            hole -> Matcher.quoteReplacement(Objects.requireNonNull(holes.get(hole.group(1)))));
  }
}
