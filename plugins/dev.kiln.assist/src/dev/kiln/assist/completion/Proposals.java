package dev.kiln.assist.completion;

import dev.kiln.assist.hover.Description;
import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Collects the proposals that match what has been typed. Those that start with it come first, and
 * otherwise the order of offering holds. The first offer of a name hides later ones.
 */
final class Proposals {
  private enum Match {
    PREFIX,
    PREFIX_IN_OTHER_CASE,
    WORDS,
    NONE
  }

  private static final int CASE_BIT = 'a' ^ 'A';

  private final Span typed;
  private final String prefix;
  private final String asLaterWord;
  private final Set<String> offered = new HashSet<>();
  private final Map<Match, List<Proposal>> byMatch = new TreeMap<>();

  Proposals(Span typed) {
    this.typed = typed;
    this.prefix = typed.text();
    this.asLaterWord = "_" + prefix;
  }

  String prefix() {
    return prefix;
  }

  /** Whether a name would be kept; ask before working out its detail. */
  boolean wants(String name) {
    return !name.isEmpty() && match(name) != Match.NONE && !offered.contains(name);
  }

  void offer(NameKind kind, String name, String detail, String about) {
    offer(kind, name, detail, Snippet.plain(name), () -> Description.ofProse(about));
  }

  void offer(
      NameKind kind,
      String name,
      String detail,
      Snippet insertion,
      Supplier<Description> description) {
    Match match = match(name);
    if (match != Match.NONE && (kind == NameKind.TEMPLATE || offered.add(name))) {
      byMatch
          .computeIfAbsent(match, key -> new ArrayList<>())
          .add(new Proposal(kind, name, detail, typed, insertion, description));
    }
  }

  /** A call, unless its parenthesis is already there. */
  Snippet call(String name, boolean hasParameters) {
    String text = typed.file().text();
    int next = Subjects.wordAt(typed.file(), typed.end()).end();
    while (next < text.length() && text.charAt(next) == ' ') {
      next++;
    }
    return text.startsWith("(", next) ? Snippet.plain(name) : Snippet.call(name, hasParameters);
  }

  List<Proposal> list() {
    return byMatch.values().stream().flatMap(List::stream).toList();
  }

  private Match match(String name) {
    if (name.startsWith(prefix)) {
      // Reserved names would crowd out the rest.
      return name.startsWith("_") && prefix.isEmpty() ? Match.WORDS : Match.PREFIX;
    } else if (name.regionMatches(true, 0, prefix, 0, prefix.length())) {
      return Match.PREFIX_IN_OTHER_CASE;
    }
    return prefix.length() > 1 && matchesWords(name) ? Match.WORDS : Match.NONE;
  }

  private static boolean startsWord(String name, int index) {
    return index == 0
        || name.charAt(index - 1) == '_'
        || (Character.isUpperCase(name.charAt(index))
            && Character.isLowerCase(name.charAt(index - 1)));
  }

  /** Whether what was typed is made of the beginnings of the name's words: ggi, or global_id. */
  private boolean matchesWords(String name) {
    int matched = 0;
    boolean inRun = false;
    for (int i = 0; i < name.length() && matched < prefix.length(); i++) {
      char c = name.charAt(i);
      inRun =
          (c | CASE_BIT) == (prefix.charAt(matched) | CASE_BIT) && (inRun || startsWord(name, i));
      matched += inRun ? 1 : 0;
    }
    return matched == prefix.length() || name.contains(asLaterWord);
  }
}
