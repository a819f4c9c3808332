package dev.kiln.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.kiln.build.DiagnosticMerger;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.RunReport;
import dev.kiln.run.data.Comparison;
import java.util.List;
import java.util.Locale;

/** Runs' reports for scripts. Elements are strings, since JSON has no NaN and no 64-bit integer. */
record RunJson(Terminal terminal) {
  private static final Gson GSON = new Gson();

  static String nameOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  JsonObject of(List<RunReport> reports) {
    JsonObject json = new JsonObject();
    json.add(
        "diagnostics",
        new DiagnosticPrinter(terminal)
            .toJson(
                DiagnosticMerger.distinct(
                    reports.stream().flatMap(report -> report.diagnostics().stream()))));
    JsonArray runs = new JsonArray();
    reports.forEach(report -> runs.add(of(report, reports.get(0))));
    json.add("runs", runs);
    return json;
  }

  private JsonObject of(RunReport report, RunReport first) {
    JsonObject json = new JsonObject();
    json.addProperty("device", report.device().label());
    json.addProperty("status", nameOf(report.status()));
    json.addProperty("message", report.message());
    json.addProperty("printed", report.printed());
    RunReport.Results results = report.results();
    if (results != null) {
      json.add("timings", GSON.toJsonTree(results.timings()));
      json.add("expectations", toJson(results.expectations()));
      json.add("saved", GSON.toJsonTree(results.saved().stream().map(terminal::display).toList()));
      if (report != first) {
        json.add("differences", toJson(report.compareWith(first, Cancellation.NEVER)));
      }
    }
    return json;
  }

  private static JsonArray toJson(List<Comparison> comparisons) {
    JsonArray array = new JsonArray();
    for (Comparison comparison : comparisons) {
      JsonObject json = new JsonObject();
      json.addProperty("of", comparison.actual().name());
      json.addProperty("passed", comparison.passed());
      json.addProperty("count", comparison.actual().count());
      json.addProperty("mismatchCount", comparison.mismatchCount());
      json.add("mismatches", GSON.toJsonTree(comparison.first()));
      array.add(json);
    }
    return array;
  }
}
