package dev.kiln.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import dev.kiln.lang.diagnostic.Diagnostic;
import java.util.Collection;
import picocli.CommandLine.Option;

/** The choice between text for people and JSON for scripts. */
final class OutputMixin {
  @Option(names = "--json", description = "Print one JSON object instead of text.")
  private boolean json;

  boolean isJson() {
    return json;
  }

  /** Prints diagnostics as the command's whole output, and gives the status that they call for. */
  ExitStatus report(Terminal terminal, Collection<Diagnostic> diagnostics) {
    DiagnosticPrinter printer = new DiagnosticPrinter(terminal);
    if (json) {
      JsonObject result = new JsonObject();
      result.add("diagnostics", printer.toJson(diagnostics));
      printJson(terminal, result);
    } else {
      diagnostics.forEach(printer::print);
    }
    return Failures.statusOf(diagnostics);
  }

  /** Prints a tree of JSON, or of records, lists and maps. */
  static void printJson(Terminal terminal, Object value) {
    new GsonBuilder()
        .setPrettyPrinting()
        .disableHtmlEscaping()
        .create()
        .toJson(value, terminal.out());
    terminal.out().println();
  }
}
