package dev.kiln.lang.checks.parallel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The present term of each variable, with a log by which a branch's changes can be taken back. */
final class Values {
  private record Change(Object key, @Nullable Term before) {}

  private final Map<Object, Term> terms = new HashMap<>();
  private final List<Change> log = new ArrayList<>();

  boolean has(Object key) {
    return terms.containsKey(key);
  }

  Term get(Object key) {
    return terms.getOrDefault(key, Terms.UNSURE);
  }

  void set(Object key, Term term) {
    log.add(new Change(key, terms.put(key, term)));
  }

  int mark() {
    return log.size();
  }

  /** What existed at the mark and has been set since, with its present terms. */
  Map<Object, Term> changedSince(int mark) {
    Map<Object, Term> changed = new LinkedHashMap<>();
    Set<Object> seen = new HashSet<>();
    for (Change change : log.subList(mark, log.size())) {
      if (seen.add(change.key()) && change.before() != null) {
        changed.put(change.key(), get(change.key()));
      }
    }
    return changed;
  }

  /** Restores the terms at the mark, and gives those that it took back. */
  Map<Object, Term> rewind(int mark) {
    Map<Object, Term> changed = changedSince(mark);
    while (log.size() > mark) {
      Change change = log.remove(log.size() - 1);
      if (change.before() == null) {
        terms.remove(change.key());
      } else {
        terms.put(change.key(), change.before());
      }
    }
    return changed;
  }
}
