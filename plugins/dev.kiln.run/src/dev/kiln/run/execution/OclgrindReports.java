package dev.kiln.run.execution;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.Span;
import dev.kiln.run.lowering.LoweredRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns Oclgrind's reports into diagnostics. A report is a line at the margin, then details
 * indented by a tab, with an "At line" for each access. It reports every work-item, so reports of
 * one kind on one line become one diagnostic; a race gives one on each of its two lines.
 */
final class OclgrindReports {
  private static final Pattern REPORT = Pattern.compile("(?m)^(\\S.*)\\R((?:\\t.*+\\R?)++)");
  private static final Pattern PLACE =
      Pattern.compile("(?m)^\\tAt line (\\d{1,9})(?: \\(column (\\d{1,9})\\))? of (.*):$");
  private static final Pattern KERNEL = Pattern.compile("\\tKernel:\\s*(\\S+)");
  private static final Pattern WORK_ITEM = Pattern.compile("Global(\\([\\d,]+\\))");
  private static final Pattern ADDRESS =
      Pattern.compile(" (?:at|to|from) (\\w+) memory address 0x(\\p{XDigit}{1,16})");
  private static final Pattern DIVERGENCE = Pattern.compile("\\t(Only \\d+ out of .*)");

  private record Key(String kind, Path file, int line) {}

  private static final class Finding {
    private final Diagnostic first;
    private final Map<String, Note> otherLines = new LinkedHashMap<>();
    private int count;

    Finding(Diagnostic first) {
      this.first = first;
    }
  }

  private final PreparedRun prepared;
  private final Map<Key, Finding> findings = new LinkedHashMap<>();

  OclgrindReports(PreparedRun prepared) {
    this.prepared = prepared;
  }

  List<Diagnostic> read(String output) {
    REPORT.matcher(output).results().forEach(report -> add(report.group(1), report.group(2)));
    String device = prepared.request().device().label();
    return findings.values().stream()
        .map(
            finding ->
                new Diagnostic(
                    finding.first.id(),
                    Severity.ERROR,
                    finding.first.message()
                        + (finding.count > 1 ? "; reported " + finding.count + " times" : ""),
                    finding.first.span(),
                    List.copyOf(finding.otherLines.values()),
                    List.of(),
                    List.of(device)))
        .sorted(
            Comparator.comparing((Diagnostic found) -> found.span().path())
                .thenComparingInt(found -> found.span().start()))
        .toList();
  }

  private void add(String title, String details) {
    Matcher kernel = KERNEL.matcher(details);
    if (!kernel.find()) {
      return;
    }
    List<Span> places = new ArrayList<>();
    for (Matcher place = PLACE.matcher(details); place.find(); ) {
      int column = place.group(2) == null ? 0 : Integer.parseInt(place.group(2));
      prepared
          .input()
          .locate(place.group(3), Integer.parseInt(place.group(1)), column)
          .ifPresent(places::add);
    }
    if (places.isEmpty()) {
      places.add(kernelName(kernel.group(1)));
    }
    String id = idOf(title);
    String kind = id.equals("data-race") ? id : ADDRESS.matcher(title).replaceFirst(" $1");
    String message = describe(title, details, kernel.group(1));
    List<Key> counted = new ArrayList<>();
    for (Span span : places) {
      Key key = new Key(kind, span.path(), span.line());
      Finding finding =
          findings.computeIfAbsent(
              key, unused -> new Finding(Diagnostic.of(id, Severity.ERROR, message, span)));
      finding.count += counted.contains(key) ? 0 : 1;
      counted.add(key);
      places.stream()
          .filter(other -> other.line() != span.line() || !other.path().equals(span.path()))
          .forEach(
              other ->
                  finding.otherLines.putIfAbsent(
                      other.path() + ":" + other.line(),
                      new Note("the other access is here", other)));
    }
  }

  private static String idOf(String title) {
    String words = title.toLowerCase(Locale.ROOT);
    if (words.contains("data race")) {
      return "data-race";
    } else if (words.contains("divergence")) {
      return "work-group-divergence";
    } else if (words.contains("uninitiali")) {
      return "uninitialized-value";
    }
    return words.matches("invalid (read|write|memory).*|unaligned.*|index .*")
        ? "invalid-access"
        : "oclgrind-report";
  }

  private static String describe(String title, String details, String kernel) {
    // An address is a buffer's number in 16 bits, then an offset.
    String what =
        ADDRESS
            .matcher(title)
            .replaceFirst(
                address ->
                    " in %s memory, at byte %d"
                        .formatted(
                            address.group(1),
                            Long.parseUnsignedLong(address.group(2), 16) << 16 >> 16));
    Matcher divergence = DIVERGENCE.matcher(details);
    List<String> workItems =
        WORK_ITEM.matcher(details).results().map(item -> item.group(1)).toList();
    String who =
        workItems.isEmpty()
            ? ""
            : (workItems.size() > 1 ? ", by work-items " : ", by work-item ")
                + String.join(" and ", workItems);
    return what.substring(0, 1).toLowerCase(Locale.ROOT)
        + what.substring(1)
        + (divergence.find() ? ": " + divergence.group(1).toLowerCase(Locale.ROOT) : who)
        + " of '"
        + kernel
        + "'";
  }

  private Span kernelName(String kernel) {
    List<LoweredRun.Step> steps = prepared.lowered().steps();
    return steps.stream()
        .filter(step -> step.call().signature().name().equals(kernel))
        .findFirst()
        .orElse(steps.get(0))
        .call()
        .signature()
        .span();
  }
}
